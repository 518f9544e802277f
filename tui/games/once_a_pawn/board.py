"""Drawing the board: the terrain once, and over it the squares that have something on them."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from maps.chessboard.position import Position
from maps.chessboard.squares import Square
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.overview import draw_overview
from tui.games.once_a_pawn.tile_cells import cells_of
from tui.games.once_a_pawn.tiles import Mark, Tile, bare_tiles, is_light
from tui.games.once_a_pawn.viewport import Viewport
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.look.depth import Look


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


@lru_cache(maxsize=2)
def _bare_board(terrain: str, quarters: int, zoom: int, look: Look) -> Cells:
    rows = bare_tiles(terrain, quarters)
    return np.block([[cells_of(tile, zoom, look, False) for tile in row] for row in rows])
