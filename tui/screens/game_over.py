"""The end of a game: its score, its place in the table, and what next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from textual.app import ComposeResult
from textual.content import Content

from tui.look.lettering import arcade_logo
from tui.replays.listing import watch
from tui.screens.choice import Choice
from tui.screens.scores import Scores
from tui.screens.standing import standing_words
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
        self.ways_on = play.ways_on()
        self.cabinet, self.slot = play.cabinet, play.slot

    def body(self) -> ComposeResult:
        standing = standing_words(self.visit.profile, self.slot)
        self.words = Content.assemble(self.ending.summary, "\n", (standing, "$mint"))
        yield Art(arcade_logo(self.ending.banner, "card"), classes="big-score")
        yield from super().body()

    def items(self) -> Sequence[Item]:
        return [
            *self.ending.items,
            *self.ways_on,
            Item("Scores", lambda: self.app.push_screen(Scores(self.cabinet))),
            Item("Watch the replay", lambda: watch(self, self.slot.uid)),
            Item("Title screen", self.back),
        ]

    def back(self) -> None:
        self.arcade.go_to_title(self.cabinet.info.id)
