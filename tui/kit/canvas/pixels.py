"""Moving pixel art: arrays of ink numbers, turned into cells two at a time."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tui.kit.canvas.frame import Cells, Frame
from tui.kit.look.palette import Palette
from tui.kit.look.picture import Picture, Rows

Pixels: TypeAlias = NDArray[np.uint8]

CLEAR = 255
INKS_IN_A_BYTE = 256


class Sprite:
    def __init__(self, art: Rows, legend: Mapping[str, str], palette: Palette) -> None:
        inks = {mark: palette.numbers[name] for mark, name in legend.items()}
        self.pixels = np.array([[inks.get(mark, CLEAR) for mark in row] for row in art], np.uint8)
        self.opaque = self.pixels != CLEAR
        self.height, self.width = self.pixels.shape

    def stamp(self, onto: Pixels, x: int, y: int) -> None:
        height, width = onto.shape
        if 0 <= x <= width - self.width and 0 <= y <= height - self.height:
            np.copyto(onto[y : y + self.height, x : x + self.width], self.pixels, where=self.opaque)
            return
        left, right = max(x, 0), min(x + self.width, width)
        top, bottom = max(y, 0), min(y + self.height, height)
        if left < right and top < bottom:
            seen = slice(top - y, bottom - y), slice(left - x, right - x)
            np.copyto(onto[top:bottom, left:right], self.pixels[seen], where=self.opaque[seen])


def plot(onto: Pixels, x: int, y: int, ink: int) -> None:
    if 0 <= y < len(onto) and 0 <= x < onto.shape[1]:
        onto[y, x] = ink


def show_pixels(frame: Frame, pixels: Pixels, palette: Palette) -> None:
    """Fill a frame from pixels as wide as it, and twice as many rows."""
    # Copying two inks into the low bytes of a number is quicker than arithmetic.
    pairs = np.zeros((frame.height, frame.width), "<i8")
    its_bytes = pairs.view(np.uint8)
    its_bytes[:, 1::8], its_bytes[:, ::8] = pixels[::2], pixels[1::2]
    table = _cell_of_each_pair(palette)
    cells = table.take(pairs, axis=1, mode="clip")
    if np.count_nonzero(cells[0]) < pairs.size:
        for pair in set(pairs[cells[0] == 0].tolist()):
            glyph, *colors = palette.cell(*divmod(pair, INKS_IN_A_BYTE))
            table[:, pair] = ord(glyph), *colors
        cells = table.take(pairs, axis=1)
    frame.cells[:] = cells


def show_picture(frame: Frame, picture: Picture) -> None:
    show_pixels(frame, np.array(picture.pixels, np.uint8), picture.palette)


@lru_cache(maxsize=8)
def _cell_of_each_pair(palette: Palette) -> Cells:
    """Return a lookup table that is filled lazily: of thousands of pairs, a few hundred turn up."""
    return np.zeros((3, len(palette.colors) * INKS_IN_A_BYTE), np.int32)
