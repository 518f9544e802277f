"""Panning and turning the board, by keys or by dragging."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Offset

from tui.games.once_a_pawn.viewport import Viewport
from tui.kit.canvas.widget import RIGHT, Drag, notches
from tui.kit.keys import WAYS, Controls

PAN_ROWS = 4
COLUMNS_A_QUARTER = 16


class ViewControls:
    def __init__(self, viewport: Viewport, redraw: Callable[[], None]) -> None:
        self._viewport, self._redraw = viewport, redraw

    def controls(self) -> Controls:
        pans: Controls = {
            f"pan_{name}": partial(self._pan, across * PAN_ROWS * 2, down * PAN_ROWS)
            for name, (across, down) in WAYS.items()
        }
        return pans | {"turn_right": partial(self._turn, +1), "turn_left": partial(self._turn, -1)}

    def drag(self, drag: Drag) -> None:
        """Pan with the right button, and turn with the middle one."""
        if drag.button == RIGHT:
            self._pan(*(drag.before - drag.now))
        else:
            self._turn(_quarters(drag.now - drag.start) - _quarters(drag.before - drag.start))

    def _pan(self, columns: int, rows: int) -> None:
        self._viewport.pan(columns, rows)
        self._redraw()

    def _turn(self, quarters: int) -> None:
        if quarters:
            self._viewport.turn(quarters)
            self._redraw()


def _quarters(dragged: Offset) -> int:
    return notches(dragged.x + dragged.y * 2, COLUMNS_A_QUARTER)
