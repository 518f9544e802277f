"""Symbols drawn large, in block glyphs."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui.games.nichimoto.writing import GRID, Line, writing_of

FEWEST_ROWS = 8
"""A pixel for each step of the grid. In less, strokes that must not touch run together."""
WIDEST_PEN = 3
BARE = np.iinfo(np.int32).max
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


class Drawing(NamedTuple):
    moments: NDArray[np.int32]
    """For each pixel, how far the pen has travelled when it gets there, or `BARE`."""
    starts: list[tuple[int, int, int]]
    """For each stroke, the moment that it begins at, and its x and y."""
    length: int


def columns_for(symbol: str) -> int | None:
    """Count the columns of a symbol at its smallest, or return None if it has no strokes."""
    writing = writing_of(symbol)
    return writing.span + 1 if writing else None


@lru_cache(maxsize=256)
def brushed(symbol: str, width: int, height: int, stretch: float = 1) -> Drawing | None:
    """Rasterize a symbol as large as fits, or return None if it has no strokes or too little room.

    `stretch` widens it, for pixels that are not square.
    """
    if not (writing := writing_of(symbol)):
        return None
    span = round(writing.span * stretch)
    if span >= width or height <= GRID:
        return None
    pen = min(int(min(height / GRID, width / (span + 1)) + 0.45), WIDEST_PEN)
    scale = min((height - pen) / GRID, (width - pen) / max(span, 1))
    scale = 1 if scale < 1.25 else scale  # so slight a stretch would only space bars unevenly
    # Rounding outwards from a middle pixel keeps the two halves of a letter alike.
    middle = complex(round((width - pen - span % 2 * scale) / 2), (height - pen + 1) // 2)
    moments, starts, moment = np.full((height, width), BARE, np.int32), [], 0
    for stroke in writing.strokes:
        lines = (it + it.real * (stretch - 1) - complex(span // 2, GRID // 2) for it in stroke)
        path = [at for line in lines for at in _pixels(np.round(line * scale) + middle)]
        places = [
            (int(max(0, min(at.real, width - pen))), int(max(0, min(at.imag, height - pen))))
            for at in path
        ]
        starts.append((moment, *places[0]))
        for x, y in places:
            under_pen = moments[y : y + pen, x : x + pen]
            np.minimum(under_pen, moment, out=under_pen)
            moment += 1
    moments.flags.writeable = False
    return Drawing(moments, starts, moment)


@lru_cache(maxsize=256)
def in_blocks(symbol: str, columns: int, rows: int) -> tuple[str, ...]:
    """Draw a symbol as lines of text, or as none if it would not be legible.

    One that is too wide for half blocks is condensed, in quarter blocks.
    """
    height = 2 * rows - 1  # The top pixels stay bare, to part the strokes from what is above.
    if drawing := brushed(symbol, columns, height):
        inked = (drawing.moments != BARE).repeat(2, axis=1)
    elif drawing := _condensed(symbol, columns, height):
        inked = drawing.moments != BARE
    else:
        return ()
    inked = np.pad(inked, ((1, 0), (0, 0)))
    quarters = inked[::2, ::2] + 2 * inked[::2, 1::2] + 4 * inked[1::2, ::2] + 8 * inked[1::2, 1::2]
    return tuple("".join(QUADRANTS[it] for it in row) for row in quarters)


def _condensed(symbol: str, columns: int, height: int) -> Drawing | None:
    writing = writing_of(symbol)
    stretch = (2 * columns - 1) / max(writing.span, 1) if writing else 0
    return brushed(symbol, 2 * columns, height, min(stretch, 2)) if stretch >= 1 else None


def _pixels(points: Line) -> list[complex]:
    """Rasterize a smooth curve through the points, one pixel thick."""
    if len(points) == 1:
        return list(points)
    # A Hermite spline, heading at each point halfway between the chords that meet there.
    chords = np.diff(points)[:, None]
    ways = np.exp(1j * np.angle(chords))
    ways = np.exp(1j * np.angle(np.vstack([ways, ways[-1:]]) + np.vstack([ways[:1], ways])))
    t = np.linspace(0, 1, 8 * int(abs(chords).max()) + 2)
    bend = abs(chords) * t * (1 - t) * (ways[:-1] * (1 - t) - ways[1:] * t)
    path = (points[:-1, None] + chords * t * t * (3 - 2 * t) + bend).ravel()
    starts = np.flatnonzero(np.diff(np.round(path), prepend=np.inf))
    pixels = dict(enumerate(np.round(path)[starts]))
    misses = np.minimum.reduceat(abs(path - np.round(path)), starts)
    kept = list(pixels)
    # A pixel whose neighbours touch only thickens the line. The farthest from the curve go first.
    for number in np.argsort(-misses, kind="stable"):
        at = kept.index(number)
        if 0 < at < len(kept) - 1 and abs(pixels[kept[at - 1]] - pixels[kept[at + 1]]) < 2:
            del kept[at]
    return [pixels[number] for number in kept]
