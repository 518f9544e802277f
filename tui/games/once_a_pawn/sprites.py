"""A square as art, at the two closest zooms."""

import numpy as np

from maps.chessboard.position import OPEN, SIDE_NAMES, WATER
from tui.games.once_a_pawn import figures
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.symbols import EMBLEMS, symbol
from tui.games.once_a_pawn.tiles import RISEN, Piece, Tile
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import Pixels, Sprite, show_pixels
from tui.kit.look.depth import Look
from tui.kit.look.glyphs import EIGHTHS
from tui.kit.look.palette import Palette

SPRITE_ZOOMS = CHESSMEN_ZOOM, PIXELS_ZOOM = 4, 6


def draw_terrain(frame: Frame, tile: Tile, look: Look) -> None:
    palette = inks(look)
    _show(frame, tile, _terrain(tile, tile.ground, frame.width, palette), palette)


def draw_sprites(frame: Frame, tile: Tile, look: Look) -> None:
    """Draw a square that has a unit, a building, or the one in the other."""
    palette = inks(look)
    if frame.width == PIXELS_ZOOM:
        _draw_in_pixels(frame, tile, palette)
    else:
        _draw_in_cells(frame, tile, palette)


def _terrain(tile: Tile, ground: str, zoom: int, palette: Palette) -> Pixels:
    pixels = np.full((zoom, zoom), palette.numbers[ground], np.uint8)
    if tile.terrain != OPEN:
        art = figures.TERRAIN[zoom][tile.terrain]
        art = [row[::-1] for row in art] if tile.light and tile.terrain == WATER else art
        Sprite(art, figures.SCENERY, palette).stamp(pixels, 0, 0)
    return pixels


def _show(frame: Frame, tile: Tile, pixels: Pixels, palette: Palette) -> None:
    """Show a square's pixels. If the chequer has only one colour, a light square is speckled."""
    show_pixels(frame, pixels, palette)
    if tile.terrain == OPEN and tile.light and palette["light"] == palette["dark"]:
        bare = frame.glyphs == ord("·")
        frame.glyphs[bare], frame.foreground[bare] = ord("░"), palette["speck"]


def _draw_in_pixels(frame: Frame, tile: Tile, palette: Palette) -> None:
    """Draw the pieces. A unit in a building looks over a wall that bears the building's emblem."""
    zoom, is_inside = frame.width, tile.unit and not tile.is_rising
    pixels = _terrain(tile, tile.backdrop, zoom, palette)
    building = None if is_inside else tile.building
    for piece, rises in ((building, tile.building_rises), (tile.unit, not tile.building_rises)):
        if piece:
            sunk = zoom - zoom * tile.risen // RISEN if rises else 0
            sprite = Sprite(figures.SMALL[piece[1]], figures.legend(piece[0]), palette)
            sprite.stamp(pixels, 0, zoom - sprite.height + sunk)
    _show(frame, tile, pixels, palette)
    if tile.building and is_inside:
        kind = tile.building[1]
        wall, walls = EMBLEMS[kind].center(zoom - 1), palette[figures.BUILDINGS[kind].walls]
        frame.text(0, frame.height - 1, wall, palette["night"], walls)


def _draw_in_cells(frame: Frame, tile: Tile, palette: Palette) -> None:
    """Draw the pieces. What is new wells up where it will be: a unit's body, or the walls."""
    frame.fill(palette[tile.backdrop])
    shown = tile.before_rising() if tile.is_rising else tile
    if shown.unit:
        _draw_chessman(frame, shown.unit, shown.building, palette)
    elif shown.building:
        _draw_building(frame, shown.building, palette)
    if not (tile.piece and tile.is_rising and tile.risen):
        return
    if tile.building and tile.building_rises:
        walls = palette[figures.BUILDINGS[tile.building[1]].walls]
        for x in (0, frame.width - 1):
            frame.text(x, 1, EIGHTHS[tile.risen], walls)
    else:
        frame.text(1, 1, EIGHTHS[tile.risen] * 2, palette[SIDE_NAMES[tile.piece[0]]])


def _draw_building(frame: Frame, building: Piece, palette: Palette) -> None:
    art, colour = figures.BUILDINGS[building[1]], SIDE_NAMES[building[0]]
    frame.text(0, 0, art.roof, palette[colour])
    frame.text(0, 1, "▐  ▌", palette[art.walls])
    frame.text(
        1, 1, art.front, palette[art.front_ink], palette[art.front_paper or f"{colour}-shade"]
    )


def _draw_chessman(frame: Frame, unit: Piece, building: Piece | None, palette: Palette) -> None:
    """Draw a unit with its glyph on it. In a building it is between walls, and has the emblem."""
    (side, kind), colour = unit, SIDE_NAMES[unit[0]]
    head, foot = figures.CHESSMEN[kind]
    foot_ink, emblem = colour, " "
    if building:
        foot, foot_ink, emblem = "▐██▌", figures.BUILDINGS[building[1]].walls, EMBLEMS[building[1]]
    frame.text(0, 0, head, palette["gold" if kind in figures.CROWNED else colour])
    frame.text(0, 1, foot, palette[foot_ink])
    if "██" in foot:
        words = symbol(kind, side, letters=False) + emblem
        frame.text(1, 1, words, palette[f"{colour}-mark"], palette[colour])
