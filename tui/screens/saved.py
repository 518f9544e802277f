"""The suspended games of one kind, to continue or to throw away."""

from collections.abc import Sequence
from functools import partial

from games import daily_of, game_info, is_superseded
from games.engine.game import clock_words
from saves.suspended import Suspended
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import Confirm, MenuDialog
from tui.screens.game_ui import GameUi
from tui.screens.standing import result_words


class SavedGames(MenuDialog):
    def __init__(self, ui: GameUi) -> None:
        super().__init__("Saved games", "A new game never replaces one of these.")
        self.ui = ui

    def items(self) -> Sequence[Item]:
        suspended, info = self.context.profile.suspended, self.ui.info
        items = list(map(self._item, suspended.all(info.id)))
        # Where wins are counted, to look at a deal and leave it is a loss.
        untouched = [] if info.counts_wins else suspended.never_played(info.id)
        untouched = [game for game in untouched if not _is_first_try(self, game)]
        sweep = Item(
            f"Discard the {len(untouched)} with no move made", partial(self._sweep, untouched)
        )
        back = Item("Back", self.back)
        first, *last = [sweep, back] if len(untouched) > 1 else [back]
        return [*items, first._replace(after_gap=True), *last]

    def _sweep(self, games: list[Suspended]) -> None:
        discard = self.context.profile.suspended.discard
        self.wait_for(lambda: list(map(discard, games)), lambda _: self.menu.restyle())

    def _item(self, game: Suspended) -> Item:
        setup = self.context.profile.spoiled.applied_to(game.setup)
        kind = setup.unranked or ("daily" if setup.daily else "")
        if (daily := daily_of(setup)) and is_superseded(daily):
            kind += f" v{daily.generator}"
        clock = "" if self.ui.info.turn_based else f"  {clock_words(game.tick):>5}"
        return Item(
            f"{game.setup.date}  {kind}",
            lambda: self.app.push_screen(SavedGame(game)),
            result_words(game) + clock,
        )


class SavedGame(MenuDialog):
    def __init__(self, game: Suspended) -> None:
        super().__init__("Saved game", f"Begun on {game.setup.date}. At {result_words(game)}.")
        self.game = game

    def items(self) -> Sequence[Item]:
        return [
            Item("Continue", partial(self.arcade.resume, self.game)),
            Item("Discard", self._ask_to_discard),
            Item("Back", self.back),
        ]

    def _ask_to_discard(self) -> None:
        arcade, work = self.arcade, partial(self.context.profile.suspended.discard, self.game)
        discard = partial(arcade.wait_for, work, lambda _: arcade.restyle())
        counts = game_info(self.game.setup.game).counts_wins
        words = f"It will be gone for good, and {'count as a loss' if counts else 'score nothing'}."
        if _is_first_try(self, self.game):
            words += " It is your first try at this daily, and stays used up."
        self.app.switch_screen(Confirm("Discard this game?", words, "Discard", discard))


def _is_first_try(screen: MenuDialog, game: Suspended) -> bool:
    return screen.context.profile.first_tries.is_under_way(game.setup, game.uid)
