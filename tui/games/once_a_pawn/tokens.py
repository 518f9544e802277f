"""A piece as its glyph or letter on its side's colour, where it cannot be a sprite."""

from maps.chessboard.position import RED, SIDE_NAMES
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.symbols import EMBLEMS, symbol
from tui.games.once_a_pawn.tiles import RISEN, Piece, Tile
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look
from tui.kit.look.glyphs import EIGHTHS


def draw_token(frame: Frame, tile: Tile, piece: Piece, look: Look, letters: bool) -> None:
    """Draw a token. A building fills its square, and a unit stands on a plinth."""
    palette, colour, (x, y) = inks(look), SIDE_NAMES[piece[0]], _place(frame)
    ink, paper = (palette[it] for it in _inks(tile, piece, look))
    if tile.building:
        wall_ink, walls = _wall_inks(tile, piece)
        frame.fill(palette[walls])
        if frame.height > 1:
            frame.text(0, frame.height - 1, "▄" * frame.width, palette[wall_ink])
    elif frame.height > 1:
        frame.text(x - 1, y, "(  )" if look.plain else "▐  ▌", paper, palette[tile.ground])
        frame.text(x - 1, y + 1, "▀▀▀▀", palette[f"{colour}-shade"], palette[tile.ground])
    glyphs, spare = _glyphs(tile, piece, look, letters), _spare_cell(tile)
    frame.text(x, y, glyphs, ink, paper)
    if tile.mark.tint == "trail" and not tile.mark.halo and frame.height == 1:
        frame.text(x + spare, y, glyphs[spare], palette["gold"], palette["trail"])
    _draw_badge(frame, tile, look)


def draw_rising_token(frame: Frame, tile: Tile, piece: Piece, look: Look) -> None:
    """Draw a new piece's colour welling up over what was there before."""
    colour = inks(look)[_inks(tile, piece, look)[1]]
    left = frame.width - 1 if tile.building_rises and frame.height == 1 else 0
    for row in range(frame.height):
        eighths = min(tile.risen * frame.height - row * RISEN, RISEN)
        if eighths > 0:
            frame.text(left, frame.height - 1 - row, EIGHTHS[eighths] * frame.width, colour)
    _draw_badge(frame, tile, look)


def _draw_badge(frame: Frame, tile: Tile, look: Look) -> None:
    if tile.mark.is_badge:
        palette, mark, (x, y) = inks(look), tile.mark, _place(frame)
        frame.text(x + _spare_cell(tile), y, mark.glyph, palette["night"], palette[mark.ink])


def _place(frame: Frame) -> tuple[int, int]:
    """Return the first of the token's two cells."""
    return frame.width // 2 - 1, (frame.height - 1) // 2


def _spare_cell(tile: Tile) -> int:
    """Tell which of the token's two cells does not name the piece."""
    return 1 if tile.unit else 0


def _inks(tile: Tile, piece: Piece, look: Look) -> tuple[str, str]:
    """Name the ink of a token's glyphs, and the one behind them.

    That follows the chequer, so that neighbours are told apart.
    """
    colour = SIDE_NAMES[piece[0]]
    if tile.mark.halo or look.depth == "none":
        return "night", tile.mark.halo or "white"
    if not tile.unit:
        return _wall_inks(tile, piece)
    return f"{colour}-mark", colour if tile.light else f"{colour}-dim"


def _wall_inks(tile: Tile, piece: Piece) -> tuple[str, str]:
    ink, ground = "red-light" if piece[0] == RED else "blue-mark", f"{SIDE_NAMES[piece[0]]}-ground"
    return ink, ground if tile.light else f"{ground}-dim"


def _glyphs(tile: Tile, piece: Piece, look: Look, letters: bool) -> str:
    """Return the piece's symbol, with a sign of whatever else there is to say of it."""
    (side, kind), has_moved = piece, tile.mark.tint == "trail"
    # With no colour both sides are in reverse video, and the one pawn glyph will not do for both.
    glyph = symbol(kind, side, letters or (look.depth, piece) == ("none", (RED, "pawn")))
    if not tile.unit:
        return ("#" if letters else "⌂") + glyph
    if tile.mark.glyph and (tile.mark.halo or has_moved):
        return glyph + tile.mark.glyph[0]
    if tile.building:
        return glyph + ("#" if letters else EMBLEMS[tile.building[1]])
    if side == RED and look.plain:
        return glyph + "'"
    return glyph + ("°" if has_moved else " ")
