"""Writing signs and brackets over the field, where they hide nobody."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from maps.grid import Point
from tui.games.sneak_ops.people import Place, Sign
from tui.games.sneak_ops.sheets import GLYPH_ZOOM
from tui.games.sneak_ops.viewport import Viewport
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.look.palette import Palette

NEARLY_A_TILE = 0.99
"""A sign over a head is a tile away, or a rounding error less."""


class Labels:
    """The writing on one frame of the field."""

    def __init__(
        self, frame: Frame, view: Viewport, palette: Palette, people: Sequence[Place]
    ) -> None:
        self._frame, self._view, self._palette, self._people = frame, view, palette, people

    def write(self, signs: Iterable[Sign]) -> None:
        """Write each sign in its place or, if someone is there, in its other one or not at all."""
        zoom, width = self._view.zoom, self._frame.width
        middle = 0.5 if zoom > GLYPH_ZOOM else 0.25
        for sign in signs:
            y, length = sign.y, len(sign.text)
            column = round((sign.x + 0.5) * zoom) - (length + 1) // 2
            if length > 1 and not 0 <= column <= width - length:
                column = 0 if column < 0 else width - length
            if self._hides_someone(column, y, length):
                y += sign.dodge
                if self._hides_someone(column, y, length):
                    continue
            self._put(column, y + middle, sign.text, sign.ink, sign.paper)

    def bracket(self, tile: Point, ink: str, paper: str | None = None) -> None:
        (x, y), zoom = tile, self._view.zoom
        for column, glyph in (x * zoom - 1, "›"), ((x + 1) * zoom, "‹"):
            if not self._hides_someone(column, y, 1):
                self._put(column, y + 0.25, glyph, ink, paper)

    def _hides_someone(self, column: int, y: float, length: int) -> bool:
        zoom = self._view.zoom
        for their_x, their_y in self._people:
            is_level = -NEARLY_A_TILE < their_y - y < NEARLY_A_TILE
            if is_level and column - zoom < round(their_x * zoom) < column + length:
                return True
        return False

    def _put(self, column: int, y: float, text: str, ink: str, paper: str | None) -> None:
        frame, view = self._frame, self._view
        row = round(y * view.zoom) // 2 - view.top
        if 0 <= row < frame.height and 0 <= column <= frame.width - len(text):
            cells = _cells_of(text, ink, paper, self._palette)
            frame.cells[: len(cells), row, column : column + len(text)] = cells


@lru_cache(maxsize=128)
def _cells_of(text: str, ink: str, paper: str | None, palette: Palette) -> Cells:
    """Return the glyph, ink and paper planes of some text; with no paper, only the first two."""
    line = Frame.blank(len(text), 1, palette.look.ascii)
    line.text(0, 0, text, palette[ink], palette[paper] if paper else None)
    return line.cells[: 3 if paper else 2, 0]
