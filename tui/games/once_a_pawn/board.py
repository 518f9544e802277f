"""Drawing the board: the terrain once, and over it the squares that have something on them."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from maps.chessboard.position import BRIDGE, FOREST, MOUNTAIN, SIDE_NAMES, WATER, Position
from maps.chessboard.squares import FILES, SIDE, Square, point_of, square_at
from maps.grid import Point
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.tiles import Mark, Tile, cells_of
from tui.games.once_a_pawn.viewport import Viewport, turned
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Pixels, show_pixels
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

OVERVIEW_INKS = {FOREST: "forest-1", MOUNTAIN: "rock-2", WATER: "water-1", BRIDGE: "plank-1"}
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
            _is_light(at),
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
        frame.paste(_overview(terrain, tiles, view, look, letters), *view.corner)
        return
    frame.paste(_bare_board(terrain, view.quarters, view.zoom, look), *view.corner)
    for square, tile in tiles.items():
        frame.paste(cells_of(tile, view.zoom, look, letters), *view.region_of(square).offset)


def draw_rulers(frame: Frame, view: Viewport, cursor: Square, look: Look) -> None:
    """Draw rulers along the board's left and bottom, in a frame that much larger than its view."""
    colors, zoom, corner, rows = chrome(look), view.zoom, view.corner, frame.height - 1
    side = frame.window(max(corner.x, 0), 0, RULER_COLUMNS, rows)
    below = frame.window(RULER_COLUMNS, min(corner.y + SIDE * zoom // 2, rows), frame.width, 1)

    def label(place: Point, across: bool) -> str:
        x, y = turned(place, -view.quarters)
        return FILES[x] if across != view.quarters % 2 else str(SIDE - y)

    def write(x: int | None, y: int | None, ink: str) -> None:
        if x is not None:
            gap = " " if ink == "gold" else ""
            column = corner.x + x * zoom + (zoom - 1) // 2 - len(gap)
            below.text(column, 0, gap + label((x, 0), True) + gap, colors[ink])
        if y is not None:
            row = corner.y + y * zoom // 2 + (zoom - 1) // 4
            side.text(0, row, f"{label((0, y), False):>2}", colors[ink])

    cursor_x = view.place_of(cursor)[0]
    for index in range(SIDE):
        has_room = len(label((index, 0), True)) < zoom or index % (4 // min(zoom, 2)) == 0
        has_room &= abs(index - cursor_x) * zoom > 2
        write(index if has_room else None, index if zoom > 1 or index % 2 == 0 else None, "muted")
    write(*view.place_of(cursor), "gold")


def _is_light(square: Square) -> bool:
    return sum(point_of(square)) % 2 == 0


def _bare_tiles(terrain: str, quarters: int) -> list[list[Tile]]:
    points = [[turned((x, y), -quarters) for x in range(SIDE)] for y in range(SIDE)]
    return [
        [Tile(terrain[y * SIDE + x], _is_light(square_at(x, y))) for x, y in row] for row in points
    ]


@lru_cache(maxsize=2)
def _bare_board(terrain: str, quarters: int, zoom: int, look: Look) -> Cells:
    rows = _bare_tiles(terrain, quarters)
    return np.block([[cells_of(tile, zoom, look, False) for tile in row] for row in rows])


@lru_cache(maxsize=2)
def _bare_overview(terrain: str, quarters: int, look: Look) -> Pixels:
    numbers, rows = inks(look).numbers, _bare_tiles(terrain, quarters)
    return np.array(
        [[numbers[OVERVIEW_INKS.get(tile.terrain, tile.ground)] for tile in row] for row in rows],
        np.uint8,
    )


def _overview(
    terrain: str, tiles: Mapping[Square, Tile], view: Viewport, look: Look, letters: bool
) -> Cells:
    """Draw the whole board at half a cell a square. A piece takes a whole cell, to show its glyph.

    Two in one cell show as a 2, unless one is a king or under the cursor.
    """
    palette, frame = inks(look), Frame.blank(SIDE, SIDE // 2, look.ascii)
    pixels = _bare_overview(terrain, view.quarters, look).copy()
    for square, tile in tiles.items():
        x, y = view.place_of(square)
        if piece := tile.unit or tile.building:
            pixels[y, x] = palette.numbers[SIDE_NAMES[piece[0]]]
        elif tile.mark.tint:
            pixels[y, x] = palette.numbers[tile.mark.ink if tile.mark.glyph else tile.ground]
    show_pixels(frame, pixels, palette)
    for square, tile in sorted(tiles.items(), key=lambda each: _prominence(each[1])):
        x, y = view.place_of(square)
        if tile.unit or tile.building:
            token = cells_of(tile._replace(cursor=False), 2, look, letters)
            frame.cells[:, y // 2, x] = token[:, 0, 0 if tile.unit else 1]
            shared = tiles.get(view.stepped(square, (0, -1 if y % 2 else 1)))
            is_paired = shared and (shared.unit or shared.building)
            if is_paired and not (tile.cursor or _prominence(tile)[1]):
                frame.glyphs[y // 2, x] = ord("2")
            if tile.cursor:
                frame.cells[1:, y // 2, x] = palette["night"], palette["gold"]
        elif tile.cursor:
            frame.text(x, y // 2, "+", palette["night"], palette["gold"])
    return frame.cells


def _prominence(tile: Tile) -> tuple[bool, bool, bool]:
    return tile.cursor, bool(tile.unit and tile.unit[1] == "king"), bool(tile.unit)
