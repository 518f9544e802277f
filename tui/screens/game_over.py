"""The end of a game: its score, its place in the table, and what next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from textual.app import ComposeResult
from textual.content import Content

from tui.look.chrome import LOGO_RAMP, chrome
from tui.look.depth import Look
from tui.look.lettering import logo
from tui.look.picture import Picture
from tui.replays.listing import watch
from tui.screens.choice import Choice
from tui.screens.scores import Scores
from tui.widgets.art import Art
from tui.widgets.menu import Item

if TYPE_CHECKING:
    from tui.screens.play import PlayScreen


class Ending(NamedTuple):
    heading: str
    banner: str
    """Up to five letters or figures, drawn large."""
    summary: str
    items: Sequence[Item] = ()
    """What the game offers besides playing again."""


class GameOver(Choice):
    def __init__(self, play: "PlayScreen[Any]") -> None:
        self.ending = play.ending()
        super().__init__(self.ending.heading)
        self.play_again = play.play_again
        self.cabinet, self.slot, self.run = play.cabinet, play.slot, play.run

    def body(self) -> ComposeResult:
        self.words = Content.assemble(self.ending.summary, "\n", (self._standing(), "$mint"))
        yield Art(self._big_score, classes="big-score")
        yield from super().body()

    def items(self) -> Sequence[Item]:
        return [
            *self.ending.items,
            Item("Play again", self.play_again),
            Item("Scores", lambda: self.app.push_screen(Scores(self.cabinet))),
            Item("Watch the replay", lambda: watch(self, self.slot.uid)),
            Item("Title screen", self.back),
        ]

    def back(self) -> None:
        self.arcade.go_to_title(self.cabinet.info.id)

    def _big_score(self, look: Look, columns: int, rows: int) -> Picture:
        return logo(
            self.ending.banner, chrome(look), columns, rows, LOGO_RAMP, "logo-shadow", "card"
        )

    def _standing(self) -> str:
        status = self.run.status
        if self.run.unranked:
            return f"Unranked: {self.run.unranked}"
        if status.table is None:
            return "Only a win is ranked."
        if self.cabinet.info.counts_wins:
            own = self.visit.profile.scores.record(self.run.setup.game, status.table)
            return f"{own.score} won at this table, {own.progress}" if own else "Not saved."
        table = self.visit.profile.scores.table(self.run.setup.game, status.table)
        rank = next((row.rank for row in table if row.result.uid == self.slot.uid), None)
        if rank is None:
            return "This score could not be saved."
        return "A new best!" if rank == 1 else f"Number {rank}; the best is {table[0].result.score}"
