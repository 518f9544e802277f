"""A symbol being written: its strokes appear one after another, each numbered where it begins."""

from functools import lru_cache

import numpy as np

from games.engine.game import TICKS_PER_SECOND
from tui.games.nichimoto.brush import BARE, Drawing, brushed, in_blocks
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.writing import writing_of
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import show_pixels
from tui.kit.look.depth import Look

TICKS_A_STROKE = TICKS_PER_SECOND * 2 // 3
MOST_TICKS = 5 * TICKS_PER_SECOND
PEN_DOWN = 0.75
"""The share of a stroke's time that the pen moves for. It then rests before the next."""
MARGIN = 2
"""The columns at each side that are left for numbers, as is a row above."""


def ticks_to_write(symbol: str) -> int:
    writing = writing_of(symbol)
    return min(len(writing.strokes) * TICKS_A_STROKE, MOST_TICKS) if writing else 0


def can_be_drawn(symbol: str, columns: int, rows: int, look: Look) -> bool:
    width, height = columns - 2 * MARGIN, rows - 1
    return bool(
        brushed(symbol, width, 2 * height) if look.ascii else in_blocks(symbol, width, height)
    )


def draw_strokes(frame: Frame, symbol: str, ticks: int, look: Look) -> None:
    """Draw a symbol on paper as it stands after so many ticks. With reduced motion it is whole."""
    all_ticks = ticks_to_write(symbol)
    share = 1 if look.reduced_motion else min(ticks / all_ticks, 1)
    frame.cells[:] = _written(symbol, share, frame.width, frame.height, look)


@lru_cache(maxsize=2)
def _written(symbol: str, share: float, width: int, height: int, look: Look) -> Cells:
    frame, palette = Frame.blank(width, height, look.ascii), inks(look)
    frame.fill(palette["paper"])
    inside = frame.window(MARGIN, 1, width - 2 * MARGIN, height - 1)
    drawing = brushed(symbol, inside.width, 2 * inside.height)
    if drawing is None:  # A long word is condensed, which leaves no room for numbers.
        for y, line in enumerate(in_blocks(symbol, inside.width, inside.height)):
            inside.text(0, y, line, palette["print"])
        return frame.cells
    moments = [*(moment for moment, _, _ in drawing.starts), drawing.length]
    done, part = divmod(share * len(drawing.starts), 1)
    begun, end = (moments * 2)[int(done) : int(done) + 2]
    now = begun + (end - begun) * min(part / PEN_DOWN, 1)
    if look.plain:
        inked = drawing.moments < now
        for y, halves in enumerate(2 * inked[::2] + inked[1::2]):
            glyphs = " ###" if look.ascii else " ▄▀█"
            inside.text(0, y, "".join(glyphs[half] for half in halves), palette["print"])
    else:
        shades = [palette.numbers[it] for it in ("print", "print-red", "paper-shade", "paper")]
        stages = np.digitize(drawing.moments, [begun, now, BARE])
        show_pixels(inside, np.array(shades, np.uint8)[stages], palette)
    for x, y, number in _numbers(symbol, width, height)[: int(done) + 1]:
        frame.text(x, y, number, palette["print-red"], palette["paper"])
    return frame.cells


@lru_cache(maxsize=2)
def _numbers(symbol: str, width: int, height: int) -> list[tuple[int, int, str]]:
    """Place each stroke's number in the bare cells nearest to just behind its beginning."""
    drawing = brushed(symbol, width - 2 * MARGIN, 2 * (height - 1))
    assert drawing
    inked = drawing.moments != BARE
    taken = np.pad(inked[::2] | inked[1::2], ((1, 0), (MARGIN, MARGIN)))
    y, x = np.indices(taken.shape)
    middles = x - MARGIN + (2 * y - 1.5) * 1j
    placed = []
    for number, behind in enumerate(_behind_each_start(drawing), 1):
        digits = len(str(number))
        blocked = taken | np.pad(taken[:, 1:], ((0, 0), (0, 1)), constant_values=True)
        offsets = middles + (digits - 1) / 2 - behind
        distances = np.where(blocked if digits > 1 else taken, np.inf, abs(offsets))
        row, column = divmod(int(distances.argmin()), width)
        taken[row, max(column - 1, 0) : column + digits + 1] = True
        placed.append((column, row, str(number)))
    return placed


def _behind_each_start(drawing: Drawing) -> list[complex]:
    places = []
    for moment, x, y in drawing.starts:
        rows, columns = np.nonzero((moment <= drawing.moments) & (drawing.moments < moment + 4))
        ahead = complex(columns.mean(), rows.mean()) - complex(x, y) if len(rows) else 0j
        places.append(complex(x, y) - np.exp(1j * np.angle(ahead)))
    return places
