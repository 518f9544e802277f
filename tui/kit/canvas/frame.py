"""A rectangle of terminal cells, held as NumPy arrays."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tui.kit.look.clusters import cells_needed, drawable, split_clusters, varies_in_width
from tui.kit.look.depth import Rgb
from tui.kit.look.glyphs import to_ascii

Cells: TypeAlias = NDArray[np.int32]
"""Three planes of rows and columns: codepoint, foreground and background."""

SPACE = ord(" ")
SECOND_HALF = 0
"""The codepoint of the cell that a wide glyph spills into."""
REST_OF_CLUSTER = 0x110000
"""The code of a cluster's cells after its first. Each code above stands for a cluster."""
MOST_CLUSTERS = 1 << 15
LONGEST_CLUSTER = 32
"""In code points. Cached cells keep their codes, so none is reused, and the table has limits."""

_code_of_cluster: dict[str, int] = {}
_cluster_of_code: dict[int, str] = {REST_OF_CLUSTER: ""}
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
        width = len(_codepoints(text, self.ascii_only, verbatim))
        self.text((self.width - width) // 2, y, text, color, background, verbatim=verbatim)

    @property
    def spell(self) -> Callable[[int], str]:
        """The function from a cell's code to its text.

        Most games write no cluster, and pay nothing.
        """
        return _text_of if _code_of_cluster else chr

    def has_clusters(self, y: int) -> bool:
        return bool(_code_of_cluster and self.glyphs[y].max(initial=0) >= REST_OF_CLUSTER)

    def rows_with_clusters(self) -> list[int]:
        if not _code_of_cluster or self.glyphs.max(initial=0) < REST_OF_CLUSTER:
            return []
        return np.flatnonzero(self.glyphs.max(axis=1) >= REST_OF_CLUSTER).tolist()

    def mend_wide_glyphs(self) -> bool:
        """Blank any wide glyph or cluster that has lost a cell. Say if wide glyphs are left."""
        for y in self.rows_with_clusters():
            self._mend_clusters(y)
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

    def _mend_clusters(self, y: int) -> None:
        codes, end = self.glyphs[y].tolist(), 0
        for x, code in enumerate(codes):
            if code < REST_OF_CLUSTER or x < end:
                continue
            width = cells_needed(_cluster_of_code[code])
            if width and codes[x + 1 : x + width] == [REST_OF_CLUSTER] * (width - 1):
                end = x + width
                self.cells[1:, y, x + 1 : end] = self.cells[1:, y, x, None]
            else:
                self.glyphs[y, x] = SPACE


def _text_of(code: int) -> str:
    return chr(code) if code < REST_OF_CLUSTER else _cluster_of_code[code]


@lru_cache(maxsize=1024)
def _codepoints(text: str, ascii_only: bool, verbatim: bool) -> NDArray[np.int32]:
    cells: list[int] = []
    for cluster in split_clusters(drawable(text)):
        width = cells_needed(cluster)
        if varies_in_width(cluster):
            code = _interned(cluster) if verbatim or not ascii_only else None
            cells += [code] + [REST_OF_CLUSTER] * (width - 1) if code else [ord("?")] * width
        elif ascii_only and (stand_in := to_ascii(cluster, keeping_letters=verbatim)) != cluster:
            cells += map(ord, stand_in)
        elif width == 2:
            cells += ord(cluster), SECOND_HALF
            _wide_glyphs_written.add(ord(cluster))
        else:
            cells.append(ord(cluster))
    return np.array(cells, np.int32)


def _interned(cluster: str) -> int | None:
    """Return the code for a cluster, or None if it is past the table's limits."""
    has_room = len(cluster) <= LONGEST_CLUSTER and len(_code_of_cluster) < MOST_CLUSTERS
    if has_room and cluster not in _code_of_cluster:
        code = REST_OF_CLUSTER + len(_cluster_of_code)
        _code_of_cluster[cluster], _cluster_of_code[code] = code, cluster
    return _code_of_cluster.get(cluster)
