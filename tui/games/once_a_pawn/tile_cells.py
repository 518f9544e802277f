"""One square as cells, at each zoom that has room for a glyph."""

from functools import lru_cache

from maps.chessboard.position import (
    BRIDGE,
    FOREST,
    MOUNTAIN,
    OPEN,
    WATER,
)
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.sprites import PIXELS_ZOOM, SPRITE_ZOOMS, draw_sprites, draw_terrain
from tui.games.once_a_pawn.tiles import Tile
from tui.games.once_a_pawn.tokens import draw_rising_token, draw_token
from tui.games.once_a_pawn.viewport import GLYPH_ZOOM
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.look.depth import Look

TEXTURES = {
    FOREST: ("forest-2", "♣ ", "♣♠"),
    MOUNTAIN: ("rock-2", "◢◣", "◢◣"),
    WATER: ("wave", "≈ ", " ~"),
    BRIDGE: ("plank-1", "══", "══"),
}
"""The ink and glyphs of each terrain, on a dark square and on a light one."""
ASCII_TEXTURES = {FOREST: "TT", MOUNTAIN: "/\\", WATER: "~~", BRIDGE: "=="}


@lru_cache(maxsize=1024)
def cells_of(tile: Tile, zoom: int, look: Look, letters: bool) -> Cells:
    frame = Frame.blank(zoom, zoom // 2, look.ascii)
    has_art = zoom in SPRITE_ZOOMS and not look.plain
    if tile.piece and has_art and not letters:
        draw_sprites(frame, tile, look)
        _draw_badge(frame, tile, look)
    else:
        (draw_terrain if has_art else _draw_texture)(frame, tile, look)
        if tile.piece and tile.is_rising:
            frame.cells[:] = cells_of(tile.before_rising(), zoom, look, letters)
            draw_rising_token(frame, tile, tile.piece, look)
        elif tile.piece:
            draw_token(frame, tile, tile.piece, look, letters)
        elif tile.mark.glyph:
            _draw_mark(frame, tile, look)
        if tile.cursor:
            _draw_cursor(frame, tile, look)
    if tile.mark.label:
        _draw_label(frame, tile, look)
    return frame.cells


def _draw_badge(frame: Frame, tile: Tile, look: Look) -> None:
    """Write a square's mark in the corner of its sprite."""
    palette, mark = inks(look), tile.mark
    badge = f" {mark.glyph} " if mark.is_badge and frame.width == PIXELS_ZOOM else mark.glyph[:1]
    frame.text(frame.width - len(badge), 0, badge, palette["night"], palette[mark.ink])


def _draw_mark(frame: Frame, tile: Tile, look: Look) -> None:
    """Write the mark of an empty square in its middle."""
    palette, mark, zoom = inks(look), tile.mark, frame.width
    words = mark.words if zoom > GLYPH_ZOOM and mark.words else mark.glyph
    x, paper = (zoom - max(len(words), 2)) // 2, palette[mark.paper or tile.ground]
    frame.text(x, (zoom - 2) // 4, words, palette[mark.ink], paper)


def _draw_label(frame: Frame, tile: Tile, look: Look) -> None:
    """Write a square's key beside its piece, or in the middle if it is empty."""
    palette, label, is_risky = inks(look), tile.mark.label, tile.mark.ink == "risk"
    ink, paper = palette["night"], palette["risk" if is_risky else "gold"]
    sign = "×" if is_risky else tile.mark.glyph if tile.mark.is_badge else " "
    if tile.piece:
        if frame.width == GLYPH_ZOOM and not tile.unit and not tile.cursor:
            frame.cells[:, 0, 0] = frame.cells[:, 0, 1]
        label = f" {label} " if frame.width == PIXELS_ZOOM else label
        frame.text(frame.width - len(label), 0, label, ink, paper)
    elif frame.width == GLYPH_ZOOM:
        ink = palette["risk" if is_risky else "white"]
        frame.text(0, 0, label + sign, ink, palette[tile.ground])
    else:
        label = f" {label}{sign}"
        frame.text((frame.width - len(label)) // 2, (frame.width - 2) // 4, label, ink, paper)


def _draw_texture(frame: Frame, tile: Tile, look: Look) -> None:
    palette = inks(look)
    frame.fill(palette[tile.ground])
    if tile.terrain != OPEN:
        ink, *glyphs = TEXTURES[tile.terrain]
        pair = ASCII_TEXTURES[tile.terrain] if look.ascii else glyphs[tile.light]
    elif tile.light and (look.ascii or palette["light"] == palette["dark"] or look.plain):
        ink, pair = "speck", "· "
    else:
        return
    for y in range(frame.height):
        frame.text(0, y, pair * (frame.width // 2), palette[ink])


def _draw_cursor(frame: Frame, tile: Tile, look: Look) -> None:
    palette, right = inks(look), frame.width - 1
    gold, night = palette["gold"], palette["night"]
    if frame.height > 1:
        for y, (start, end) in ((0, "┏┓"), (frame.height - 1, "┗┛")):
            frame.text(0, y, start, gold, palette[tile.ground])
            frame.text(right, y, end, gold, palette[tile.ground])
    elif tile.piece:
        frame.cells[:, 0, 0] = frame.cells[:, 0, 0 if tile.unit else 1]
        frame.text(1, 0, "◂", night, gold)
    else:
        frame.text(0, 0, "[]", night, gold)
