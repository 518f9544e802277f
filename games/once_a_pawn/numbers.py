"""Every number in Once A Pawn's rules."""

from typing import NamedTuple

from maps.chessboard.position import Kind


class Goods(NamedTuple):
    wood: int
    metal: int


PRICES: dict[Kind, Goods] = {
    "pawn": Goods(60, 0),
    "knight": Goods(30, 30),
    "bishop": Goods(110, 80),
    "rook": Goods(170, 160),
    "queen": Goods(400, 450),
    "camp": Goods(60, 0),
    "mine": Goods(100, 0),
    "city": Goods(300, 100),
}
STARTING_STOCK = Goods(250, 50)
GUIDED_STOCK = Goods(450, 250)
"""Blue's in the guided match, so that no lesson waits on income."""

PAWN_STEPS = 2
HARVEST_RADIUS = 3
LEAST_GAP = 2 * HARVEST_RADIUS
"""Two mines, or two camps, must be further apart than this."""
MOST_PAWNS = 8
MOST_UNITS = 16
