"""The canvas widget. Textual paints it whole when it must; between times it paints itself."""

import asyncio
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from textual import events
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.strip import Strip

from tui.kit.canvas.frame import Frame
from tui.kit.canvas.painting import changes, line_of
from tui.kit.terminal import direct
from tui.kit.terminal.codes import RESTORE_CURSOR, SAVE_CURSOR
from tui.kit.widgets.base import ArcadeWidget
from tui.kit.window import is_too_small

RETRY_SECONDS = 1 / 20
"""A little more than a tick, so that in a running game the next tick's frame comes first."""
LEFT, MIDDLE, RIGHT = 1, 2, 3
SHORTEST_DRAG = 3


class Drag(NamedTuple):
    """One more move of the pointer with a button held."""

    button: int
    start: Offset
    before: Offset
    now: Offset


def notches(length: int, spacing: int) -> int:
    """Count the steps in a drag. A short one gives the first; the rest are `spacing` apart."""
    steps = (
        (abs(length) + spacing - SHORTEST_DRAG) // spacing if abs(length) >= SHORTEST_DRAG else 0
    )
    return steps if length > 0 else -steps


class Canvas(ArcadeWidget):
    def __init__(
        self,
        draw: Callable[[Frame], None],
        *,
        point: Callable[[Offset], None] | None = None,
        zoom: Callable[[int], None] | None = None,
        hover: Callable[[Offset | None], None] | None = None,
        drag: Callable[[Drag], None] | None = None,
        tap: Callable[[Offset], None] | None = None,
    ) -> None:
        """Make a canvas on which `draw` must fill every cell. `zoom` hears of the wheel.

        `point` hears of the left button going down; `tap` only of a click that was no drag.
        """
        super().__init__()
        self._draw = draw
        self._point = point
        self._zoom = zoom
        self._hover = hover
        self._drag = drag
        self._tap = tap
        self._dragged: Drag | None = None
        self._frame = self._spare = Frame.blank(0, 0)
        self._has_wide_glyphs = False
        self._lines: dict[int, Strip] = {}
        self._origin = Offset()
        self._stale = True
        self._retry: asyncio.TimerHandle | None = None

    @cached_property
    def _screen(self) -> Screen[Any]:
        return self.screen

    def redraw(self) -> None:
        """Show what `draw` draws now."""
        app = self.app
        if self._stale or not direct.is_open(app, self._screen):
            self.restyle()
        elif direct.is_backed_up(app):
            self._skip_frame()
        else:
            self._next_frame()
            depth, wide = self.arcade.look.depth, self._has_wide_glyphs
            codes = changes(self._spare, self._frame, self._origin, depth, wide)
            if (cursor := self._frame.cursor) and (codes or cursor != self._spare.cursor):
                codes += f"\x1b[{self._origin.y + cursor[1] + 1};{self._origin.x + cursor[0] + 1}H"
            elif codes:
                codes = f"{SAVE_CURSOR}{codes}{RESTORE_CURSOR}"
            direct.write(app, codes)

    @property
    def cursor(self) -> Offset | None:
        return Offset(*self._frame.cursor) if self._frame.cursor else None

    def restyle(self) -> None:
        self._stale = True
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own cache of lines knows nothing of direct writes, so it is passed by.
        region = self.region
        if (self._frame.width, self._frame.height) != region.size or self._stale:
            ascii_only = self.arcade.look.ascii
            self._frame, self._spare = (Frame.blank(*region.size, ascii_only) for _ in range(2))
            # A screen beneath a dialog can be drawn while it is still laid out for a tiny window.
            self._stale = is_too_small(*self._screen.outer_size)
            if self._stale:
                self._lines.clear()
            else:
                self._next_frame()
        self._origin = region.offset
        return [self.render_line(y).crop(*crop.column_span) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y not in self._lines:
            self._lines[y] = line_of(self._frame, y, self.arcade.look.depth)
        return self._lines[y]

    def _next_frame(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
        self._frame, self._spare = self._spare, self._frame
        self._frame.cursor = None
        self._draw(self._frame)
        self._has_wide_glyphs = self._frame.mend_wide_glyphs()
        self._lines.clear()

    def _skip_frame(self) -> None:
        """Drop this frame and retry, so a slow terminal gets the newest and never a backlog."""
        if not self._retry:
            self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self._draw_skipped)

    def _draw_skipped(self) -> None:
        self._retry = None
        self.call_later(self.redraw)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._dragged = Drag(event.button, event.offset, event.offset, event.offset)
        self._pointed(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Report a drag or a hover. Where hovering previews a click, dragging does too."""
        held = self._dragged
        if self._drag and held and held.button == event.button and self.in_front:
            self._dragged = held._replace(before=held.now, now=event.offset)
            self._drag(self._dragged)
        elif not self._hover:
            self._pointed(event)
        elif self.in_front:
            self._hover(event.offset)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        held, self._dragged = self._dragged, None
        stayed = held and held.button == LEFT and not notches(event.x - held.start.x, 1)
        if self._tap and stayed and self.in_front:
            self._tap(event.offset)

    def on_leave(self) -> None:
        if self._hover and self.in_front:
            self._hover(None)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._scrolled(+1, event.offset)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._scrolled(-1, event.offset)

    def _pointed(self, event: events.MouseEvent) -> None:
        if self._point and event.button == LEFT and self.in_front:
            self._point(event.offset)

    def _scrolled(self, steps: int, cell: Offset) -> None:
        if self._zoom and self.in_front:
            if self._hover:
                self._hover(cell)
            self._zoom(steps)
