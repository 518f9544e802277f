"""Still pixel art in half blocks. Plain Python, so the home screen need not wait for NumPy."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import TypeAlias

from rich.segment import Segment
from textual.strip import Strip

from tui.kit.look.depth import Look, cell_style
from tui.kit.look.palette import Palette

Rows: TypeAlias = Sequence[str]
"""Pixel art as text: each mark is an ink of some legend, and any other is transparent."""


class Picture:
    def __init__(self, palette: Palette, columns: int, rows: int, ground: str) -> None:
        self.palette = palette
        self.width, self.height = columns, rows * 2
        self.pixels = [[palette.numbers[ground]] * columns for _ in range(self.height)]

    def plot(self, x: int, y: int, ink: str) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[y][x] = self.palette.numbers[ink]

    def fill_column(self, x: int, bands: Mapping[str, int]) -> None:
        """Fill a column with bands: each ink runs down from its row until the next begins."""
        end = self.height
        for ink, top in reversed([*bands.items()]):
            number, top = self.palette.numbers[ink], min(max(top, 0), end)
            for row in self.pixels[top:end]:
                row[x] = number
            end = top

    def stamp(self, left: int, top: int, art: Rows, legend: Mapping[str, str]) -> None:
        for y, row in enumerate(art, top):
            for x, mark in enumerate(row, left):
                if mark in legend:
                    self.plot(x, y, legend[mark])

    def strips(self) -> list[Strip]:
        cell, depth = cache(self.palette.cell), self.palette.look.depth
        return [
            Strip(
                Segment(glyph * len(list(run)), cell_style(foreground, background, depth))
                for (glyph, foreground, background), run in groupby(map(cell, upper, lower))
            )
            for upper, lower in zip(self.pixels[::2], self.pixels[1::2], strict=True)
        ]


Painter: TypeAlias = Callable[[Look, int, int], Picture]
"""Makes a picture of so many columns and rows."""


def painter_of(art: Rows, legend: Mapping[str, str], inks: Callable[[Look], Palette]) -> Painter:
    """Make a painter of a small picture on a dialog, such as a lesson's."""

    def paint(look: Look, columns: int, rows: int) -> Picture:
        picture = Picture(inks(look), columns, rows, "card")
        picture.stamp(0, 0, art, legend)
        return picture

    return paint


def enlarged(art: Rows, scale: int) -> list[str]:
    return ["".join(mark * scale for mark in row) for row in art for _ in range(scale)]
