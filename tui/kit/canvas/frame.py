"""A rectangle of terminal cells, held as NumPy arrays."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from rich.cells import cell_len, split_graphemes

from tui.kit.look.depth import Rgb
from tui.kit.look.glyphs import printable, to_ascii

Cells: TypeAlias = NDArray[np.int32]
"""Three planes of rows and columns: codepoint, foreground and background."""

SPACE = ord(" ")
SECOND_HALF = 0
"""The codepoint of the cell that a wide glyph spills into."""
FIRST_CLUSTER = 0x110000
"""The first code past Unicode's last. Each from here stands for a grapheme cluster."""

_clusters: list[str] = []
_wide_glyphs_written: set[int] = set()
"""The codes of the wide glyphs seen so far. Most games write none, and so pay nothing."""


class Frame:
    def __init__(self, cells: Cells, ascii_only: bool = False) -> None:
        self.cells = cells
        self.ascii_only = ascii_only
        self.glyphs, self.foreground, self.background = cells[0], cells[1], cells[2]
        _, self.height, self.width = cells.shape
        self.cursor: tuple[int, int] | None = None
        """The cell of the player, or of what they are choosing."""
        self._outer: tuple[Frame, int, int] | None = None

    @classmethod
    def blank(cls, width: int, height: int, ascii_only: bool = False) -> "Frame":
        frame = cls(np.zeros((3, height, width), np.int32), ascii_only)
        frame.glyphs[:] = SPACE
        return frame

    def window(self, x: int, y: int, width: int, height: int) -> "Frame":
        """Return a view of part of this frame, with its own origin and edges.

        It shares the cells.
        """
        window = Frame(self.cells[:, y : y + height, x : x + width], self.ascii_only)
        window._outer = self, x, y
        return window

    def place_cursor(self, x: int, y: int) -> None:
        """Rest the terminal's hidden cursor here, for a screen reader or a magnifier to follow."""
        if self._outer is None:
            self.cursor = x, y
        elif 0 <= x < self.width and 0 <= y < self.height:
            outer, left, top = self._outer
            outer.place_cursor(left + x, top + y)

    def fill(self, background: Rgb) -> None:
        self.glyphs[:], self.cells[1:] = SPACE, background

    def paste(self, cells: Cells, x: int, y: int) -> None:
        """Copy as much of these cells as fits."""
        _, height, width = cells.shape
        left, right = max(x, 0), min(x + width, self.width)
        top, bottom = max(y, 0), min(y + height, self.height)
        if left < right and top < bottom:
            seen = cells[:, top - y : bottom - y, left - x : right - x]
            self.cells[:, top:bottom, left:right] = seen

    def text(
        self,
        x: int,
        y: int,
        text: str,
        color: Rgb,
        background: Rgb | None = None,
        *,
        verbatim: bool = False,
    ) -> int:
        """Write what fits, over the background that is there unless given one. Returns its end.

        Even in ASCII, `verbatim` text keeps whatever has no stand-in: it is there to be studied.
        """
        glyphs = _codepoints(text, self.ascii_only, verbatim)
        end = x + len(glyphs)
        left, right = max(x, 0), min(end, self.width)
        if left < right and 0 <= y < self.height:
            self.glyphs[y, left:right] = glyphs[left - x : right - x]
            self.foreground[y, left:right] = color
            if background is not None:
                self.background[y, left:right] = background
        return end

    def centred(
        self,
        y: int,
        text: str,
        color: Rgb,
        background: Rgb | None = None,
        *,
        verbatim: bool = False,
    ) -> None:
        self.text((self.width - cell_len(text)) // 2, y, text, color, background, verbatim=verbatim)

    @property
    def spell(self) -> Callable[[int], str]:
        """The function from a cell's code to its text.

        Most games write no cluster, and pay nothing.
        """
        return _text_of if _clusters else chr

    def mend_wide_glyphs(self) -> bool:
        """Blank any wide glyph that has lost a half, and say whether any are left."""
        if not _wide_glyphs_written:
            return False
        first = np.isin(self.glyphs, list(_wide_glyphs_written))
        second = self.glyphs == SECOND_HALF
        whole = first[:, :-1] & second[:, 1:]
        first[:, :-1] ^= whole
        second[:, 1:] ^= whole
        self.glyphs[first | second] = SPACE
        self.cells[1:, :, 1:][:, whole] = self.cells[1:, :, :-1][:, whole]
        return bool(whole.any())


def _text_of(code: int) -> str:
    return chr(code) if code < FIRST_CLUSTER else _clusters[code - FIRST_CLUSTER]


@lru_cache(maxsize=1024)
def _codepoints(text: str, ascii_only: bool, verbatim: bool) -> NDArray[np.int32]:
    text = printable(unicodedata.normalize("NFC", text))
    text = to_ascii(text, keeping_letters=verbatim) if ascii_only else text
    cells: list[int] = []
    for start, end, width in split_graphemes(text)[0]:
        glyph = text[start:end]
        if len(glyph) > 1 and glyph not in _clusters:
            _clusters.append(glyph)
        code = ord(glyph) if len(glyph) == 1 else FIRST_CLUSTER + _clusters.index(glyph)
        cells += [code, SECOND_HALF][:width]
        if width == 2:
            _wide_glyphs_written.add(code)
    return np.array(cells, np.int32)
