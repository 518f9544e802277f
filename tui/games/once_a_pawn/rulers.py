"""The labels of the files and ranks, along the board's left and bottom."""

from maps.chessboard.squares import FILES, SIDE, Square
from maps.grid import Point
from tui.games.once_a_pawn.viewport import GLYPH_ZOOM, Viewport, turned
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

RULER_COLUMNS = 3


def draw_rulers(frame: Frame, view: Viewport, cursor: Square, look: Look) -> None:
    """Draw them. Labels that would touch take two rows if there is room, or else two colours."""
    colors, zoom, corner, rows = chrome(look), view.zoom, view.corner, frame.height - 1
    top = min(corner.y + SIDE * zoom // 2, rows)
    cursor_x, cursor_y = view.place_of(cursor)
    side = frame.window(max(corner.x, 0), 0, RULER_COLUMNS, rows)
    for y in (*range(0, SIDE, 2 if view.is_overview else 1), cursor_y):
        row, ink = corner.y + y * zoom // 2 + (zoom - 1) // 4, "gold" if y == cursor_y else "muted"
        side.text(0, row, f"{_label(view, (0, y), across=False):>2}", colors[ink])

    labels = _labels_in_view(view, frame.width)
    crowded = [x for x, (_, name) in labels.items() if len(name) == zoom == GLYPH_ZOOM]
    is_followed = bool(crowded) and crowded[-1] + 1 in labels
    lowered = crowded[(len(crowded) - 1) % 2 if is_followed else 1 :: 2]
    has_two_rows = top < rows
    for x, (column, name) in labels.items():
        ink, paper = "gold" if x == cursor_x else "muted", "night"
        if x in lowered and not has_two_rows:
            ink, paper = paper, ink
        first = top + (x in lowered and has_two_rows)
        for row, part in enumerate(name if view.is_overview else [name], first):
            frame.text(column, row, part, colors[ink], colors[paper])


def _labels_in_view(view: Viewport, width: int) -> dict[int, tuple[int, str]]:
    """Return the column and the words of each label along the bottom that fits whole."""
    labels = {}
    for x in range(SIDE):
        name = _label(view, (x, 0), across=True)
        column = RULER_COLUMNS + view.corner.x + x * view.zoom + (view.zoom - 1) // 2
        if RULER_COLUMNS <= column <= width - min(len(name), view.zoom):
            labels[x] = column, name
    return labels


def _label(view: Viewport, place: Point, across: bool) -> str:
    x, y = turned(place, -view.quarters)
    return FILES[x] if across != view.quarters % 2 else str(SIDE - y)
