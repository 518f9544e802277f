"""Every number in Once A Pawn's rules."""

from collections.abc import Mapping
from typing import NamedTuple

from maps.chessboard.position import Kind, Position


class Goods(NamedTuple):
    wood: int
    metal: int


STARTING_STOCK = Goods(250, 50)
DEVELOPED_STOCK = Goods(150, 100)
GUIDED_STOCK = Goods(450, 250)
"""Blue's stock in the guided match, so that no lesson waits on income."""

PAWN_STEPS = 2
HARVEST_RADIUS = 3
LEAST_GAP = 2 * HARVEST_RADIUS
"""Two mines, or two camps, must be further apart than this."""


class Numbers(NamedTuple):
    """The numbers that a rules version may set. The defaults are those of version 1."""

    prices: Mapping[Kind, Goods] = {
        "pawn": Goods(60, 0),
        "knight": Goods(30, 30),
        "bishop": Goods(110, 80),
        "rook": Goods(170, 160),
        "queen": Goods(400, 450),
        "camp": Goods(60, 0),
        "mine": Goods(100, 0),
        "city": Goods(300, 100),
    }
    most_pawns: int = 8
    most_units: int = 16
    city_income: Goods = Goods(0, 0)


NUMBERS = {
    1: Numbers(),
    2: Numbers(
        prices={
            **Numbers().prices,
            "knight": Goods(10, 10),
            "city": Goods(100, 40),
        },
        city_income=Goods(5, 5),
    ),
}
"""The numbers of each rules version. The others in this file hold in every version."""


def numbers_of(position: Position) -> Numbers:
    return NUMBERS[position.rules]
