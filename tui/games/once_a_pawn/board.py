"""Drawing the board: the terrain once, and over it the squares that have something on them."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from maps.chessboard.position import Position
from maps.chessboard.squares import FILES, SIDE, Square
from maps.grid import Point
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.overview import draw_overview
from tui.games.once_a_pawn.tiles import Mark, Tile, bare_tiles, cells_of, is_light
from tui.games.once_a_pawn.viewport import Viewport, turned
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

RULER_COLUMNS = 3


def tiles_of(
    position: Position, marks: Mapping[Square, Mark], cursor: Square | None, motion: Motion
) -> dict[Square, Tile]:
    """Return a tile for every square that is more than its terrain."""
    sides = list(enumerate(position.realms))
    units = {at: (side, kind) for side, realm in sides for at, kind in realm.units.items()}
    buildings = {at: (side, kind) for side, realm in sides for at, kind in realm.buildings.items()}
    squares = [*marks, *motion.squares(), *buildings, *units, cursor]
    tiles = {
        at: Tile(
            position.terrain_at(at),
            is_light(at),
            units.get(at),
            buildings.get(at),
            marks.get(at, Mark()),
            at == cursor,
        )
        for at in squares
        if at is not None
    }
    motion.alter(tiles)
    return tiles


def draw_board(
    frame: Frame,
    terrain: str,
    tiles: Mapping[Square, Tile],
    view: Viewport,
    look: Look,
    letters: bool,
) -> None:
    frame.fill(inks(look)["night"])
    if view.is_overview:
        draw_overview(frame, terrain, tiles, view, look, letters)
        return
    frame.paste(_bare_board(terrain, view.quarters, view.zoom, look), *view.corner)
    for square, tile in tiles.items():
        frame.paste(cells_of(tile, view.zoom, look, letters), *view.region_of(square).offset)


def draw_rulers(frame: Frame, view: Viewport, cursor: Square, look: Look) -> None:
    """Draw rulers along the board's left and bottom, in a frame that much larger than its view."""
    colors, zoom, corner, rows = chrome(look), view.zoom, view.corner, frame.height - 1
    side = frame.window(max(corner.x, 0), 0, RULER_COLUMNS, rows)
    below = frame.window(RULER_COLUMNS, min(corner.y + SIDE * zoom // 2, rows), frame.width, 2)
    cursor_x, cursor_y = view.place_of(cursor)

    def label(place: Point, across: bool) -> str:
        x, y = turned(place, -view.quarters)
        return FILES[x] if across != view.quarters % 2 else str(SIDE - y)

    for x in range(SIDE):
        name, column = label((x, 0), True), corner.x + x * zoom + (zoom - 1) // 2
        ink, paper = "gold" if x == cursor_x else "muted", "night"
        if len(name) == zoom == 2 and x % 2:  # Labels that touch are told apart by their ground.
            ink, paper = "night", ink
        for row, part in enumerate(name if view.is_overview else [name]):
            below.text(column, row, part, colors[ink], colors[paper])
    for y in (*range(0, SIDE, 2 if view.is_overview else 1), cursor_y):
        row, ink = corner.y + y * zoom // 2 + (zoom - 1) // 4, "gold" if y == cursor_y else "muted"
        side.text(0, row, f"{label((0, y), False):>2}", colors[ink])


@lru_cache(maxsize=2)
def _bare_board(terrain: str, quarters: int, zoom: int, look: Look) -> Cells:
    rows = bare_tiles(terrain, quarters)
    return np.block([[cells_of(tile, zoom, look, False) for tile in row] for row in rows])
