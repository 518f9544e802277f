"""The end of a game: its score, its place on the leaderboard, and what next."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content

from games import daily_of
from games.engine.game import clock_words
from games.engine.run import AnyRun
from tui.kit.look.lettering import arcade_logo
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.replays.listing import watch
from tui.screens.scores import open_scores
from tui.screens.standing import games_streak, is_todays_daily, standing_words
from tui.screens.summary import summary_item


class Ending(NamedTuple):
    """What the dialog at the end of a game says."""

    heading: str
    banner: str
    """Up to five letters or figures, drawn large."""
    summary: str
    items: Sequence[Item] = ()
    """What the game offers besides playing again."""
    later_items: Sequence[Item] = ()
    """What it offers after that."""
    shared: str = ""
    """What a daily's Copy summary says, if not the summary's first line."""


def usual_ending(run: AnyRun) -> Ending:
    status = run.status
    facts = [run.game.info.words_for(status.score), status.progress]
    if run.keeps_time:
        facts.append(clock_words(run.tick))
    return Ending("Game over", str(status.score), ", ".join(facts))


class GameOver(MenuDialog):
    def __init__(self, ui: GameUi, match: Match, ending: Ending) -> None:
        super().__init__(ending.heading)
        self.ui, self.match, self.slot, self.ending = ui, match, match.slot, ending
        self._standing = ""
        self._caption = Caption(
            lambda: Content.assemble(ending.summary, "\n", (self._standing, "$mint")), "words"
        )

    def body(self) -> ComposeResult:
        yield Art(arcade_logo(self.ending.banner, "card"), classes="big-score")
        yield self._caption
        yield self.menu

    def on_mount(self) -> None:
        self.attempt(lambda: self.fetch(self._read_standing, self._show_standing))

    def _read_standing(self) -> str:
        standing = self.match.standing() or standing_words(
            self.context.profile, self.slot, bool(self.context.online)
        )
        setup = self.slot.run.setup
        if is_todays_daily(setup):
            standing = f"{standing}\n{games_streak(self.context.profile, setup.game)}".rstrip()
        return standing

    def _show_standing(self, standing: str) -> None:
        self._standing = standing
        self._caption.refresh(layout=True)

    def items(self) -> Sequence[Item]:
        scores = Item("Scores", lambda: open_scores(self, self.ui))
        return [
            *self.ending.items,
            *self.next_steps(),
            *self.ending.later_items,
            *([scores] if self.match.seat is None else []),
            Item("Watch the replay", lambda: watch(self, self.slot.uid)),
            *self.summary_items(),
            *self._guests_items(),
            self._way_out(),
        ]

    def _guests_items(self) -> list[Item]:
        if not (prompt := self.context.account_prompt):
            return []
        return [Item("Choose a name", lambda: self.app.push_screen(prompt()), "to be ranked")]

    def next_steps(self) -> Sequence[Item]:
        return self.match.next_steps() or [Item("Play again", self._play_again)]

    def summary_items(self) -> list[Item]:
        run = self.slot.run
        if not (daily := daily_of(run.setup)):
            return []
        name = f"{self.ui.spec.daily_names[daily.mode].lower()} of {daily.date}"
        shared = self.ending.shared or self.ending.summary.partition("\n")[0]
        lines = [shared + f" ({run.unranked})" * bool(run.unranked)]
        return [summary_item(self, self.slot, name, lambda: lines)]

    def _play_again(self) -> None:
        self.arcade.play(self.context.another_like(self.slot.run.setup))

    def _way_out(self) -> Item:
        to_title = partial(self.arcade.go_to_title, self.ui.info.id)
        return self.match.way_out() or Item("Title screen", to_title)

    def back(self) -> None:
        self._way_out().choose()
