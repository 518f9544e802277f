"""The whole board at half a cell a square: the furthest zoom, and the small map."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from textual.geometry import Region

from maps.chessboard.position import BRIDGE, FOREST, MOUNTAIN, OPEN, SIDE_NAMES, WATER, Side
from maps.chessboard.squares import SIDE, Square
from maps.grid import Point
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.tile_cells import cells_of
from tui.games.once_a_pawn.tiles import Mark, Tile, bare_tiles
from tui.games.once_a_pawn.viewport import GLYPH_ZOOM, Viewport
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Pixels, show_pixels
from tui.kit.look.depth import Look

INKS = {FOREST: "forest-1", MOUNTAIN: "rock-2", WATER: "water-1", BRIDGE: "plank-1"}
UNSEEN_INKS = {
    OPEN: "unseen",
    FOREST: "forest-0",
    MOUNTAIN: "rock-0",
    WATER: "water-0",
    BRIDGE: "plank-0",
}
"""The small map's inks for what is out of view."""


def draw_overview(
    frame: Frame,
    terrain: str,
    tiles: Mapping[Square, Tile],
    view: Viewport,
    look: Look,
    letters: bool,
) -> None:
    """Draw the furthest zoom. Pieces that share a cell are spelt out beside their row."""
    left, top = view.corner
    frame.paste(whole_board(terrain, tiles, view, look, letters), left, top)
    used: dict[int, int] = defaultdict(int)
    for (_, row), sharing in sorted(_pieces_by_cell(tiles, view).items()):
        if len(sharing) == 2:
            for tile in sharing:
                frame.paste(_token(tile, look, letters), left + SIDE + 1 + used[row], top + row)
                used[row] += 1
            used[row] += 1


def whole_board(
    terrain: str,
    tiles: Mapping[Square, Tile],
    view: Viewport,
    look: Look,
    letters: bool,
    lit: Region | None = None,
) -> Cells:
    """Draw the board, with all but `lit` dimmed. A piece takes a whole cell, to show its glyph.

    A king keeps its glyph where it shares the cell with a piece of its own side.
    """
    palette, frame = inks(look), Frame.blank(SIDE, SIDE // 2, look.ascii)
    pixels = _terrain_pixels(terrain, view.quarters, look, dim=lit is not None).copy()
    if lit:
        window = slice(*lit.line_span), slice(*lit.column_span)
        pixels[window] = _terrain_pixels(terrain, view.quarters, look, dim=False)[window]
    for square, tile in tiles.items():
        x, y = view.place_of(square)
        if tile.mark.tint or tile.mark.paper:
            ink = tile.mark.paper or (tile.mark.ink if tile.mark.glyph else tile.ground)
            pixels[y, x] = palette.numbers[ink]
    show_pixels(frame, pixels, palette)
    for square, tile in tiles.items():
        if tile.cursor:
            x, y = view.place_of(square)
            frame.text(x, y // 2, "+", palette["night"], palette["gold"])
    for (x, row), sharing in _pieces_by_cell(tiles, view).items():
        if len({*map(_side_of, sharing)}) == 1:
            sharing = [it for it in sharing if it.unit and it.unit[1] == "king"] or sharing
        if len(sharing) == 2:
            _draw_pair(frame.window(x, row, 1, 1), sharing[0], sharing[1], look)
            continue
        frame.paste(_token(sharing[0], look, letters), x, row)
        if sharing[0].cursor:
            frame.cells[1:, row, x] = palette["night"], palette["gold"]
    return frame.cells


def _pieces_by_cell(tiles: Mapping[Square, Tile], view: Viewport) -> dict[Point, list[Tile]]:
    """Group the tiles that have a piece by their cell, the upper one first."""
    cells = defaultdict(list)
    for (x, y), square in sorted((view.place_of(square), square) for square in tiles):
        if tiles[square].piece:
            cells[x, y // 2].append(tiles[square])
    return cells


def _side_of(tile: Tile) -> Side:
    return next(piece[0] for piece in (tile.unit, tile.building) if piece)


def _token(tile: Tile, look: Look, letters: bool) -> Cells:
    """Return a piece's glyph on its side's colour, which no mark may replace here."""
    column = 0 if tile.unit else 1
    unmarked = tile._replace(cursor=False, mark=Mark())
    cell = cells_of(unmarked, GLYPH_ZOOM, look, letters)[:, :, [column]]
    if not look.plain and (tile.mark.tint == "trail" or tile.mark.halo or tile.mark.is_badge):
        cell[1] = inks(look)["gold" if _side_of(tile) else "red-dim"]
    return cell


def _draw_pair(cell: Frame, upper: Tile, lower: Tile, look: Look) -> None:
    """Draw two pieces of one side as a colon, and one of each as their two colours."""
    palette, sides = inks(look), [SIDE_NAMES[_side_of(tile)] for tile in (upper, lower)]
    if look.plain:
        cell.text(0, 0, ":" if sides[0] == sides[1] else "%", palette["night"], palette["white"])
    elif sides[0] == sides[1] and not (upper.cursor or lower.cursor):
        cell.text(0, 0, ":", palette[f"{sides[0]}-mark"], palette[sides[0]])
    else:
        top, bottom = "gold" if upper.cursor else sides[0], "gold" if lower.cursor else sides[1]
        cell.text(0, 0, "▀", palette[top], palette[bottom])


@lru_cache(maxsize=4)
def _terrain_pixels(terrain: str, quarters: int, look: Look, dim: bool) -> Pixels:
    numbers, rows, names = inks(look).numbers, bare_tiles(terrain, quarters), INKS
    if dim and look.depth in ("true", "256"):
        names = UNSEEN_INKS
    return np.array(
        [[numbers[names.get(tile.terrain, tile.ground)] for tile in row] for row in rows], np.uint8
    )
