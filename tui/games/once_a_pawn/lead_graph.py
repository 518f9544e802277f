"""The graph of who was ahead: blue's lead above the line, and red's below."""

import math

from games.once_a_pawn.review import Review
from tui.games.once_a_pawn.inks import inks
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look
from tui.kit.look.glyphs import EIGHTHS

LEFT, RIGHT = 5, 1
"""The columns beside the graph."""
TELLING_LEAD = 700
"""The lead that fills three quarters of a side. Small leads would not show on an even scale."""


def moves_at(column: int, width: int, review: Review) -> int:
    """Return the moment that a column stands for: a fault's if it has one, or else its last."""
    columns, last = width - LEFT - RIGHT, len(review.moments) - 1
    x = min(max(column - LEFT, 0), columns - 1)
    faults = (index + 1 for index in review.signs() if _column_of(index + 1, columns, last) == x)
    return next(faults, _moment_of(x, columns, last))


def _column_of(moves: int, columns: int, last: int) -> int:
    return (moves * 2 + 1) * columns // (last * 2 + 2)


def _moment_of(x: int, columns: int, last: int) -> int:
    return ((x + 1) * (last + 1) - 1) // columns


def draw(frame: Frame, review: Review, moves: int, look: Look) -> None:
    """Draw a row of signs, and under it the graph, in a frame with an odd number of rows."""
    colors, columns, last = chrome(look), frame.width - LEFT - RIGHT, len(review.moments) - 1
    frame.text(0, 1, "Blue", colors["sky"])
    frame.text(0, frame.height - 1, "Red", colors["alarm"])
    now = _column_of(moves, columns, last)
    for x in range(columns):
        column = frame.window(LEFT + x, 1, 1, frame.height - 1)
        column.fill(colors["rule" if x == now and not look.plain else "card"])
        if (lead := review.lead_at(_moment_of(x, columns, last))) is not None:
            _draw_bar(column, lead, look)
    for index, sign in sorted(review.signs().items(), key=lambda it: it[1]):
        ink = "alarm" if review.history[index].side else "sky"
        ink, paper = (ink, "night") if sign == "?" else ("night", ink)
        frame.text(LEFT + _column_of(index + 1, columns, last), 0, "?", colors[ink], colors[paper])
    frame.text(LEFT + now, 0, "▼", colors["gold"], colors["night"])


def _draw_bar(column: Frame, lead: int, look: Look) -> None:
    palette, rows, ground = inks(look), column.height // 2, int(column.background[0, 0])
    eighths = max(round(math.tanh(abs(lead) / TELLING_LEAD) * rows * 8), 1)
    for row in range(math.ceil(eighths / 8)):
        filled = min(eighths - row * 8, 8)
        if lead >= 0:
            column.text(0, rows - 1 - row, EIGHTHS[filled], palette["blue-dim"])
        elif look.plain:
            column.text(0, rows + row, "█" if filled > 4 else "▀", palette["red"])
        else:
            column.text(0, rows + row, EIGHTHS[8 - filled], ground, palette["red"])
