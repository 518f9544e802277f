"""The forms that lead to a table: a quick match, a challenge, or a table of one's own."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.content import Content

from games import game_info
from games.engine.game import Options
from games.engine.log import Setup
from games.engine.unranked import Unranked
from saves.accounts import Player
from saves.database import Refused
from saves.ratings import Rating, Ratings, rated_games
from saves.settings import LONGEST_NAME
from saves.tables import Table
from saves.tables.status import DAY, Terms
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.online.invitation import about_opponent
from tui.online.table_services import TableServices
from tui.online.table_words import clock_choices, rating_words
from tui.screens.context import PlayerContext
from tui.screens.dialogs import FetchedDialog, Form
from tui.screens.game_ui import GameUi, TableSetup
from tui.screens.prompt import StorePrompt

MOST_OFFERED = 8
"""How many of the players who are connected a challenge offers by name."""
RATED = {True: "Yes", False: "No"}


def shared_game(context: PlayerContext, game: str, options: Options) -> Setup:
    return replace(context.fresh_game(game, options), unranked=Unranked.SHARED_TABLE)


class _TableForm(Form):
    """A form with a clock, over a line or two about what has been chosen."""

    def __init__(self, services: TableServices, heading: str, chosen: Mapping[str, object]) -> None:
        usual = {"clock": services.limits.turn_seconds, "rated": not services.is_guest}
        super().__init__(heading, {**usual, **chosen})
        self.services = services
        self._remark = Caption(lambda: Content(self.remark()), classes="remark")

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._remark

    def show_afresh(self) -> None:
        self.menu.restyle()
        self._remark.refresh()

    def remark(self) -> str:
        if self.services.is_guest:
            return "A guest's games are not rated."
        if self.chosen["clock"] >= DAY:
            return "Come and go as you like. To run out of time is to lose."
        return "A bot plays a turn that you miss."

    def clock_row(self) -> Item:
        clocks = clock_choices(self.services.limits.turn_seconds, self.services.is_guest)
        return self.row("Clock", "clock", clocks)

    def rated_rows(self) -> list[Item]:
        return [] if self.services.is_guest else [self.row("Rated", "rated", RATED)]

    def game_row(self) -> Item:
        return self.row("Game", "game", {it: game_info(it).title for it in rated_games()})

    def table_setup(self) -> TableSetup:
        setup = self.arcade.ui_of(self.chosen["game"]).table
        assert setup
        return setup

    def duel(self) -> Setup:
        """Set up the chosen game for two."""
        table = self.table_setup()
        options = {**table.usual_options, **table.duel_options}
        return shared_game(self.context, self.chosen["game"], options)


class QuickMatch(_TableForm):
    START = "Find an opponent"

    def __init__(self, services: TableServices, game: str | None = None) -> None:
        super().__init__(services, "Quick match", {"game": game or rated_games()[-1]})
        self._game = game
        self._seeking: list[Table] = []
        self._ratings: Mapping[str, Rating] | None = None

    def on_mount(self) -> None:
        self.fill_in(self._read, self._take)

    def _read(self) -> tuple[list[Table], Mapping[str, Rating]]:
        own = self.services.profile
        return self.services.tables.seeking(own.id), Ratings(own.database).of(own.id)

    def _take(self, found: tuple[list[Table], Mapping[str, Rating]]) -> None:
        """Turn to what the longest waiter wants, so that Enter is enough to play them."""
        self._seeking, self._ratings = found
        clocks = clock_choices(self.services.limits.turn_seconds, is_guest=True)
        for it in self._seeking:
            if self._game in (None, it.setup.game) and it.terms.turn_seconds in clocks:
                self.chosen |= {"game": it.setup.game, "clock": it.terms.turn_seconds}
                break
        self.show_afresh()

    def rows(self) -> Sequence[Item]:
        return [self.game_row(), self.clock_row()]

    def remark(self) -> str:
        wanted = self.chosen["game"], self.chosen["clock"]
        if self._ratings is None:
            return ""
        if any((it.setup.game, it.terms.turn_seconds) == wanted for it in self._seeking):
            words = "Someone is waiting for this game now."
        elif self.chosen["clock"] >= DAY:
            return super().remark()
        elif self.services.is_guest:
            words = super().remark()
        else:
            rating = rating_words(self._ratings, self.chosen["game"])
            words = f"Your rating: {rating}{' (provisional)' * rating.endswith('?')}"
        return f"{words}\n{self.table_setup().about_duel}"

    def start(self) -> None:
        seek = self.services.matchmaking.quick_match
        self.services.go_to_table(partial(seek, self.duel(), self.chosen["clock"]))


class Challenge(_TableForm):
    START = "Send the challenge"

    def __init__(self, services: TableServices, opponent: Player, game: str | None = None) -> None:
        super().__init__(
            services, f"Challenge {opponent.name}", {"game": game or rated_games()[-1]}
        )
        self.opponent = opponent
        self._about: Mapping[str, str] = {}

    def on_mount(self) -> None:
        self.fill_in(self._read, self._take)

    def _read(self) -> tuple[bool, Mapping[str, str]]:
        is_here = self.services.matchmaking.is_here(self.opponent.profile)
        return is_here, about_opponent(self.services, self.opponent)

    def _take(self, found: tuple[bool, Mapping[str, str]]) -> None:
        is_here, self._about = found
        if not (is_here or self.services.is_guest):
            self.chosen["clock"] = 3 * DAY
        self.show_afresh()

    def rows(self) -> Sequence[Item]:
        return [self.game_row(), self.clock_row(), *self.rated_rows()]

    def remark(self) -> str:
        return self._about.get(self.chosen["game"], "")

    def start(self) -> None:
        terms = self.duel(), self.chosen["clock"], self.chosen["rated"]
        send = partial(self.services.matchmaking.challenge, self.opponent.profile, *terms)
        self.services.go_to_table(send)


class WhomToChallenge(FetchedDialog):
    def __init__(self, services: TableServices) -> None:
        super().__init__("Challenge a player")
        self.services = services

    def items(self) -> Sequence[Item]:
        players = self.services.matchmaking.others_here(MOST_OFFERED)
        here = [Item(it.name, partial(self._challenge, it)) for it in players]
        if here:
            here[0] = here[0]._replace(heading="Here now", after_gap=True)
        return [Item("Type a name", self._ask), *here, Item("Back", self.back, after_gap=True)]

    def _ask(self) -> None:
        self.app.switch_screen(
            StorePrompt(self.heading, "Type their name.", LONGEST_NAME, self._find, self._challenge)
        )

    def _find(self, name: str) -> Player:
        if not (player := self.services.matchmaking.named(name)):
            raise Refused("Nobody has that name.")
        if player.profile == self.services.profile.id:
            raise Refused("That is you.")
        return player

    def _challenge(self, player: Player) -> None:
        self.app.switch_screen(Challenge(self.services, player))


class NewTable(_TableForm):
    START = "Open the table"

    def __init__(self, services: TableServices, ui: GameUi) -> None:
        assert ui.table
        chosen = {"listed": True, **ui.table.usual_options}
        super().__init__(services, f"{ui.info.title} table", chosen)
        self.game, self.setup = ui.info.id, ui.table
        self.seats = ui.spec.seats
        self.chosen["rated"] &= self.seats.are_rated

    def rows(self) -> Sequence[Item]:
        return [
            self.row("Who can join", "listed", {True: "Anyone", False: "By code only"}),
            *(self.row(row.label, row.name, row.values) for row in self.setup.rows),
            self.clock_row(),
            *(self.rated_rows() if self.seats.are_rated else ()),
        ]

    def remark(self) -> str:
        if self.chosen["rated"] and self.chosen["clock"] < DAY:
            return "It is rated if people with accounts take every seat."
        return super().remark()

    def start(self) -> None:
        options = {name: self.chosen[name] for name in self.setup.usual_options}
        game = shared_game(self.context, self.game, options)
        open_table = partial(
            self.services.tables.open,
            self.context.profile.id,
            game,
            size=self.seats.count(game.options),
            is_listed=self.chosen["listed"],
            terms=Terms("open", self.chosen["clock"], self.chosen["rated"]),
        )
        self.services.go_to_table(open_table)
