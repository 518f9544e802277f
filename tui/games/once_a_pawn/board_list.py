"""A page that is a menu beside a picture of the whole board that its marker is on."""

from collections.abc import Callable, Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games.once_a_pawn import INFO
from maps.chessboard.position import Position
from maps.chessboard.squares import Square
from tui.games.once_a_pawn.preview import draw_preview
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.look.chrome import chrome
from tui.kit.look.glyphs import printable
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import Page, panel


class BoardList(Page):
    def __init__(self, heading: str, *trail: str) -> None:
        super().__init__(INFO.title, *trail)
        self.heading = heading
        self.menu = Menu(self._items, self.show_current)
        self.preview = Canvas(self._draw)
        self.about = Caption(lambda: Content(self.menu.current.about), classes="blurb")
        self.stage = panel("", self.preview, self.about, classes="stage")

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def position_of(self, index: int) -> Position | None:
        """Return the board of one of the `items`."""
        raise NotImplementedError

    def goals_of(self, index: int, position: Position) -> Iterable[Square]:
        return ()

    def body(self) -> ComposeResult:
        listing = panel(self.heading, self.menu, classes="boards")
        yield Horizontal(listing, self.stage, classes="floor")

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def on_mount(self) -> None:
        self.menu.restyle()
        self.show_current()

    def back(self) -> None:
        """Go to the page beneath, or to the title if this was opened from a game."""
        if len(self.app.screen_stack) > 2:
            super().back()
        else:
            self.arcade.go_to_title(INFO.id)

    def resume_or(self, begin: Callable[[], object], option: str, number: int) -> None:
        """Take up the saved game that has this option, if there is one."""
        saved = self.context.profile.suspended.all(INFO.id)
        if game := next((it for it in saved if it.setup.options.get(option) == number), None):
            self.arcade.resume(game)
        else:
            begin()

    def _items(self) -> Sequence[Item]:
        return [*self.items(), Item("Back", self.back, after_gap=True)]

    @property
    def pictured(self) -> int:
        """The item whose board shows. Back keeps the one above it."""
        return min(self.menu.index, len(self.menu.items) - 2)

    def _position(self) -> Position | None:
        return self.position_of(self.pictured) if self.pictured >= 0 else None

    def show_current(self) -> None:
        position = self._position()
        self.stage.border_title = Content(printable(position.name) if position else "")
        self.about.refresh()
        self.preview.restyle()

    def _draw(self, frame: Frame) -> None:
        if position := self._position():
            draw_preview(frame, position, self.context, self.goals_of(self.pictured, position))
        else:
            frame.fill(chrome(self.context.look)["night"])
