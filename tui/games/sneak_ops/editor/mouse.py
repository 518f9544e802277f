"""The editor's canvas, and what the mouse does on it."""

from collections.abc import Callable
from typing import Literal

from textual import events
from textual.geometry import Offset, Region

from games.sneak_ops.editor import tools
from games.sneak_ops.editor.grid import whole
from games.sneak_ops.editor.session import Session
from maps.grid import Point
from tui.games.sneak_ops.editor.surface import Target, target_at
from tui.games.sneak_ops.editor.view import RoomView
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import LEFT, MIDDLE, RIGHT, Canvas

WHEEL_TILES = 2


class Mouse:
    """Turns presses, moves and releases into a session's gestures, and clicks on the panels."""

    def __init__(
        self,
        session: Session,
        view: RoomView,
        scrub: Callable[[float], object],
        pick_tool: Callable[[], object],
    ) -> None:
        self._session, self._view, self._scrub, self._pick_tool = session, view, scrub, pick_tool
        self.targets: list[Target] = []
        self.room = self.time_bar = Region()
        """Where these were last drawn."""
        self.cell: Offset | None = None
        self._held: Literal["tool", "time", "scroll bar"] | None = None

    @property
    def tile(self) -> Point | None:
        """The tile under the pointer."""
        if self.cell is None or not self.room.contains(*self.cell):
            return None
        tile = self._view.tile_at(*(self.cell - self.room.offset))
        return tile if whole(self._session.shown).holds(tile) else None

    @property
    def target(self) -> Target | None:
        return None if self.cell is None else target_at(self.targets, self.cell)

    def press(self, cell: Offset, button: int) -> None:
        self.release()
        self.cell, session = cell, self._session
        if self.tile:
            self._move_cursor(cell)
            if button == MIDDLE:
                self._pick_tool()
            elif button == RIGHT and session.gesture:
                session.cancel()
            elif session.gesture:
                session.finish()
            else:
                session.press(tools.ERASE if button == RIGHT else None)
                self._held = "tool"
        elif button == LEFT and self.target:
            self.target.click()
        elif self.time_bar.contains(*cell):
            self._held = "time"
            self.move(cell, button)
        elif self.room.contains(*cell) and cell.x == self.room.right - 1:
            self._held = "scroll bar"
            self.move(cell, button)

    def move(self, cell: Offset | None, button: int) -> None:
        if not button:
            self.release()  # The button was let go outside the canvas.
        self.cell = cell
        if cell is None:
            return
        if self._held == "time":
            self._scrub((cell.x - self.time_bar.x) / self.time_bar.width)
        elif self._held == "scroll bar":
            self._view.scroll_to(cell.y - self.room.y)
        elif self._held or (self._session.gesture and self.tile):
            self._move_cursor(cell)

    def release(self) -> None:
        held, self._held = self._held, None
        if held == "tool":
            self._session.finish()

    def forget(self) -> None:
        """Leave the gesture to the keys, one of which has been pressed."""
        self.cell = self._held = None

    def wheel(self, cell: Offset, steps: int) -> None:
        self.cell = cell
        if self.target and self.target.wheel:
            self.target.wheel(steps)
        else:
            self._view.scroll(-steps * WHEEL_TILES)

    def _move_cursor(self, cell: Offset) -> None:
        self._session.move_to(self._view.tile_at(*(cell - self.room.offset)))
        self._view.hold_still(self._session.cursor)


class EditorCanvas(Canvas):
    def __init__(
        self,
        draw: Callable[[Frame], None],
        mouse: Mouse,
        attempt: Callable[[Callable[[], object]], None],
        on_press: Callable[[], object],
    ) -> None:
        super().__init__(draw)
        self._mouse, self._attempt, self._on_press = mouse, attempt, on_press

    def _do(self, action: Callable[[], object]) -> None:
        if self.in_front:
            self._attempt(action)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._on_press()
        self._do(lambda: self._mouse.press(event.offset, event.button))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._do(lambda: self._mouse.move(event.offset, event.button))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self._do(self._mouse.release)

    def on_leave(self) -> None:
        self._do(lambda: self._mouse.move(None, LEFT))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._do(lambda: self._mouse.wheel(event.offset, +1))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._do(lambda: self._mouse.wheel(event.offset, -1))
