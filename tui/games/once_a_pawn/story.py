"""The illustrated opening."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Click

from games.once_a_pawn import INFO
from tui.games.once_a_pawn import poster
from tui.kit.keys import Controls
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.screens.base import Page, panel

PAGES = (
    (poster.kingdom, "Once upon a time, a quiet kingdom lay between the forest and the hills."),
    (
        poster.curse,
        "Then came a wizard who had never lost at chess. He ruled the fields into squares, "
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

    def __init__(self, then: Callable[[], object]) -> None:
        super().__init__(INFO.title, "The story")
        self.then = then
        self.page = 0
        self.art = Art(PAGES[0][0])
        self.words = Caption(lambda: Content(PAGES[self.page][1]), classes="tale")
        self.frame = panel(f"1 of {len(PAGES)}", self.art, self.words, classes="floor")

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
        if self.page + pages == len(PAGES):
            self.back()
            return
        self.page = max(self.page + pages, 0)
        self.frame.border_title = f"{self.page + 1} of {len(PAGES)}"
        self.art.show(PAGES[self.page][0])
        self.words.refresh()
