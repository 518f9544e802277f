"""One square as cells, at each zoom that has room for a glyph."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from maps.chessboard.position import (
    BRIDGE,
    FOREST,
    MOUNTAIN,
    OPEN,
    RED,
    SIDE_NAMES,
    WATER,
    Kind,
    Side,
)
from maps.chessboard.squares import SIDE, Square, point_of, square_at
from tui.games.once_a_pawn import figures
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.viewport import turned
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.depth import Look

Piece: TypeAlias = tuple[Side, Kind]

SPRITE_ZOOMS = CHESSMEN_ZOOM, PIXELS_ZOOM = 4, 6
RISEN = 8
"""A new piece rises by eighths."""
EIGHTHS = " ▁▂▃▄▅▆▇█"
GROUNDS = {FOREST: "forest-0", MOUNTAIN: "rock-0", WATER: "water-0", BRIDGE: "plank-0"}
TEXTURES = {
    FOREST: ("forest-2", "♣ ", "♣♠"),
    MOUNTAIN: ("rock-2", "◢◣", "◢◣"),
    WATER: ("wave", "≈ ", " ~"),
    BRIDGE: ("plank-1", "══", "══"),
}
"""The ink and glyphs of each terrain, on a dark square and on a light one."""
ASCII_TEXTURES = {FOREST: "TT", MOUNTAIN: "/\\", WATER: "~~", BRIDGE: "=="}
CHEQUERED_TINTS = ("fire", "move", "reach")


class Mark(NamedTuple):
    """What the interface has to say about a square."""

    tint: str | None = None
    """The ink of the ground."""
    glyph: str = ""
    ink: str = "white"
    halo: str | None = None
    """The ink of a piece's token, in place of its side's."""
    words: str = ""
    """What is written in place of the glyph, on a square that has room for four cells."""
    paper: str | None = None
    """The ink behind the glyph, if not the ground's."""
    is_badge: bool = False
    """Whether the glyph shows beside any piece, which keeps its side's colour."""
    label: str = ""
    """The key or two that choose this square."""


class Tile(NamedTuple):
    terrain: str
    light: bool
    unit: Piece | None = None
    building: Piece | None = None
    mark: Mark = Mark()
    cursor: bool = False
    risen: int = RISEN
    """How far the unit has risen or, with `building_rises`, the building."""
    building_rises: bool = False

    @property
    def ground(self) -> str:
        shade = "light" if self.light else "dark"
        tint = self.mark.tint
        return (
            f"{tint}-{shade}"
            if tint in CHEQUERED_TINTS
            else tint or GROUNDS.get(self.terrain, shade)
        )

    @property
    def backdrop(self) -> str:
        """The ground behind a sprite, which shows the cursor in place of its corners."""
        return "plank-0" if self.cursor and (self.unit or self.building) else self.ground


def is_light(square: Square) -> bool:
    return sum(point_of(square)) % 2 == 0


def bare_tiles(terrain: str, quarters: int) -> list[list[Tile]]:
    """Return the board's terrain in the screen's rows."""
    points = [[turned((x, y), -quarters) for x in range(SIDE)] for y in range(SIDE)]
    return [
        [Tile(terrain[y * SIDE + x], is_light(square_at(x, y))) for x, y in row] for row in points
    ]


@lru_cache(maxsize=1024)
def cells_of(tile: Tile, zoom: int, look: Look, letters: bool) -> Cells:
    frame, palette = Frame.blank(zoom, zoom // 2, look.ascii), inks(look)
    piece = tile.unit or tile.building
    as_sprites = zoom in SPRITE_ZOOMS and not look.plain and not letters
    if zoom > 2 and not look.plain:
        _draw_pixels(frame, tile, look, as_sprites)
    else:
        _draw_texture(frame, tile, look)
    if piece and not as_sprites:
        _draw_token(frame, tile, piece, look, letters)
    elif piece:
        if tile.unit and zoom == CHESSMEN_ZOOM:
            _draw_chessman(frame, tile, tile.unit, look)
        is_padded = tile.mark.is_badge and zoom == PIXELS_ZOOM
        badge = f" {tile.mark.glyph} " if is_padded else tile.mark.glyph[:1]
        frame.text(zoom - len(badge), 0, badge, palette["night"], palette[tile.mark.ink])
    elif tile.mark.glyph:
        words = tile.mark.words if zoom > 2 and tile.mark.words else tile.mark.glyph
        x, paper = (zoom - max(len(words), 2)) // 2, palette[tile.mark.paper or tile.ground]
        frame.text(x, (zoom - 2) // 4, words, palette[tile.mark.ink], paper)
    if tile.cursor and not (piece and as_sprites):
        _draw_cursor(frame, tile, look)
    if tile.mark.label:
        _draw_label(frame, tile, look)
    return frame.cells


def _draw_label(frame: Frame, tile: Tile, look: Look) -> None:
    """Write a square's key beside its piece, or in the middle if it is empty."""
    palette, label, is_risky = inks(look), tile.mark.label, tile.mark.ink == "risk"
    ink, paper = palette["night"], palette["risk" if is_risky else "gold"]
    sign = "×" if is_risky else tile.mark.glyph if tile.mark.is_badge else " "
    if tile.unit or tile.building:
        if frame.width == 2 and not tile.unit and not tile.cursor:
            frame.cells[:, 0, 0] = frame.cells[:, 0, 1]
        label = f" {label} " if frame.width == PIXELS_ZOOM else label
        frame.text(frame.width - len(label), 0, label, ink, paper)
    elif frame.width == 2:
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


def _draw_pixels(frame: Frame, tile: Tile, look: Look, with_pieces: bool) -> None:
    palette, zoom = inks(look), frame.width
    ground = tile.backdrop if with_pieces else tile.ground
    pixels = np.full((zoom, zoom), palette.numbers[ground], np.uint8)
    sheet = figures.SMALL if zoom == PIXELS_ZOOM else figures.TINY
    if tile.terrain != OPEN:
        art = figures.TERRAIN[zoom][tile.terrain]
        art = [row[::-1] for row in art] if tile.light and tile.terrain == WATER else art
        Sprite(art, figures.SCENERY, palette).stamp(pixels, 0, 0)
    for piece, rises in (
        (tile.building, tile.building_rises),
        (tile.unit, not tile.building_rises),
    ):
        if piece and with_pieces and piece[1] in sheet:
            sunk = zoom - zoom * tile.risen // RISEN if rises else 0
            sprite = Sprite(sheet[piece[1]], figures.legend(piece[0]), palette)
            sprite.stamp(pixels, 0, sunk)
    show_pixels(frame, pixels, palette)
    if tile.terrain == OPEN and tile.light and palette["light"] == palette["dark"]:
        bare = frame.glyphs == ord("·")
        frame.glyphs[bare], frame.foreground[bare] = ord("░"), palette["speck"]


def _draw_chessman(frame: Frame, tile: Tile, unit: Piece, look: Look) -> None:
    """Draw a unit's outline with its glyph on it. In a building it has the emblem beside that."""
    palette, (side, kind), colour = inks(look), unit, SIDE_NAMES[unit[0]]
    is_plain_ground = not (tile.cursor or tile.mark.tint)
    ground = palette["rock-1" if tile.building and is_plain_ground else tile.backdrop]
    head, foot = figures.CHESSMEN[kind]
    is_rising = tile.risen < RISEN and not tile.building_rises
    if is_rising and tile.risen < RISEN // 2:
        head, foot = "    ", f" {EIGHTHS[tile.risen] * 2} "
    elif is_rising and tile.risen < RISEN - 2:
        head, foot = "    ", head
    frame.text(0, 0, head, palette["gold" if kind in figures.CROWNED else colour], ground)
    frame.text(0, 1, foot, palette[colour], ground)
    if "██" in foot and not is_rising:
        emblem = figures.EMBLEMS[tile.building[1]] if tile.building else " "
        words = figures.symbol(kind, side, letters=False) + emblem
        frame.text(1, 1, words, palette[f"{colour}-mark"], palette[colour])


def _draw_token(frame: Frame, tile: Tile, piece: Piece, look: Look, letters: bool) -> None:
    """Draw a glyph on its side's colour. A building fills its square; a unit stands on a plinth."""
    palette, (side, kind), colour = inks(look), piece, SIDE_NAMES[piece[0]]
    ink, paper = palette[f"{colour}-mark"], palette[colour if tile.light else f"{colour}-dim"]
    x, y = frame.width // 2 - 1, (frame.height - 1) // 2
    if tile.building:
        walls = palette[f"{colour}-ground"]
        wall_ink = palette[f"{colour}-light" if side else "blue-mark"]
        frame.fill(walls)
        if frame.height > 1:
            frame.text(0, frame.height - 1, "▄" * frame.width, wall_ink)
        if not tile.unit:
            ink, paper = wall_ink, walls
    if tile.mark.halo or look.depth == "none":
        ink, paper = palette["night"], palette[tile.mark.halo or "white"]
    # With no colour both sides are in reverse video, and the one pawn glyph will not do for both.
    glyph = figures.symbol(kind, side, letters or (look.depth, piece) == ("none", (RED, "pawn")))
    has_moved = tile.mark.tint == "trail"
    if not tile.unit:
        glyph = ("#" if letters else "⌂") + glyph
    elif tile.mark.glyph and (tile.mark.halo or has_moved):
        glyph += tile.mark.glyph[0]
    elif tile.building:
        glyph += "#" if letters else figures.EMBLEMS[tile.building[1]]
    elif has_moved and not (side == RED and look.plain):
        glyph += "°"
    else:
        glyph += "'" if side == RED and look.plain else " "
    if tile.risen < RISEN:
        _draw_rising(frame, tile, look, letters, paper)
    elif frame.height > 1 and not tile.building:
        frame.text(x - 1, y, "▐  ▌" if not look.plain else "(  )", paper, palette[tile.ground])
        frame.text(x - 1, y + 1, "▀▀▀▀", palette[f"{colour}-shade"], palette[tile.ground])
        frame.text(x, y, glyph, ink, paper)
    else:
        frame.text(x, y, glyph, ink, paper)
    spare = 1 if tile.unit else 0
    if tile.mark.is_badge:
        frame.text(x + spare, y, tile.mark.glyph, palette["night"], palette[tile.mark.ink])
    elif has_moved and not tile.mark.halo and frame.height == 1 and tile.risen == RISEN:
        frame.text(x + spare, y, glyph[spare], palette["gold"], palette["trail"])


def _draw_rising(frame: Frame, tile: Tile, look: Look, letters: bool, colour: int) -> None:
    """Draw what was there before, with the new piece's colour welling up over it."""
    before = tile._replace(risen=RISEN, **{"building" if tile.building_rises else "unit": None})  # type: ignore[arg-type]
    frame.cells[:] = cells_of(before, frame.width, look, letters)
    left = frame.width - 1 if tile.building_rises and frame.height == 1 else 0
    for row in range(frame.height):
        eighths = min(tile.risen * frame.height - row * RISEN, RISEN)
        if eighths > 0:
            frame.text(left, frame.height - 1 - row, EIGHTHS[eighths] * frame.width, colour)


def _draw_cursor(frame: Frame, tile: Tile, look: Look) -> None:
    palette, right = inks(look), frame.width - 1
    gold, night = palette["gold"], palette["night"]
    if frame.height > 1:
        for y, (start, end) in ((0, "┏┓"), (frame.height - 1, "┗┛")):
            frame.text(0, y, start, gold, palette[tile.ground])
            frame.text(right, y, end, gold, palette[tile.ground])
    elif tile.unit or tile.building:
        frame.cells[:, 0, 0] = frame.cells[:, 0, 0 if tile.unit else 1]
        frame.text(1, 0, "◂", night, gold)
    else:
        frame.text(0, 0, "[]", night, gold)
