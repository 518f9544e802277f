"""Illustrated pages of the story."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Click

from games.once_a_pawn import INFO
from tui.games.once_a_pawn import poster
from tui.kit.keys import Controls
from tui.kit.look.picture import Painter
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.screens.base import Page, panel

OPENING = (
    (poster.kingdom, "Once upon a time, a quiet kingdom lay between the forest and the hills."),
    (
        poster.curse,
        "A wizard came, who had never lost at chess. He ruled the kingdom's fields into squares, "
        "and turned every soul in the land into a piece.",
    ),
    (
        poster.poster,
        "You have a king, a city and three pawns. Fell timber, dig ore, raise an army, "
        "and take the red king: then the spell will break.",
    ),
)


class Story(Page):
    HINTS = (Hint("select", "Go on"), Hint("left", "Page back"), Hint("back", "Skip"))

    def __init__(
        self,
        then: Callable[[], object],
        pages: Sequence[tuple[Painter, str]],
        heading: str = "",
    ) -> None:
        super().__init__(INFO.title, "The story")
        self.then, self.pages = then, pages
        self.page = 0
        self.art = Art(self.pages[0][0])
        self.words = Caption(lambda: Content(self.pages[self.page][1]), classes="tale")
        self.frame = panel(
            heading or f"1 of {len(self.pages)}", self.art, self.words, classes="floor"
        )

    def body(self) -> ComposeResult:
        yield self.frame

    def controls(self) -> Controls:
        onward: Controls = dict.fromkeys(("select", "stop", "right"), lambda: self._turn(+1))
        return onward | {"left": lambda: self._turn(-1)} | super().controls()

    def back(self) -> None:
        super().back()
        self.then()

    def on_click(self, event: Click) -> None:
        if self.in_front and event.widget is not self.footer:
            self.attempt(lambda: self._turn(+1))

    def _turn(self, pages: int) -> None:
        if self.page + pages == len(self.pages):
            self.back()
            return
        self.page = max(self.page + pages, 0)
        self.frame.border_title = f"{self.page + 1} of {len(self.pages)}"
        self.art.show(self.pages[self.page][0])
        self.words.refresh()
