"""The glyph or the letter that stands for each piece."""

from maps.chessboard.position import Kind, Side

GLYPHS: dict[Kind, str] = {
    "pawn": "♙♙",
    "knight": "♘♞",
    "bishop": "♗♝",
    "rook": "♖♜",
    "queen": "♕♛",
    "king": "♔♚",
}
"""Blue's glyph and red's for each unit. The solid pawn is an emoji in some terminals."""
LETTERS: dict[Kind, str] = {
    "pawn": "P",
    "knight": "N",
    "bishop": "B",
    "rook": "R",
    "queen": "Q",
    "king": "K",
    "city": "C",
    "camp": "W",
    "mine": "M",
}
EMBLEMS: dict[Kind, str] = {"city": "⌂", "camp": "♣", "mine": "▲"}


def symbol(kind: Kind, side: Side, letters: bool) -> str:
    if letters:
        return LETTERS[kind].lower() if side else LETTERS[kind]
    return EMBLEMS.get(kind) or GLYPHS[kind][side]
