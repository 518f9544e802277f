"""Every number in Espionage's rules."""

from typing import Literal, NamedTuple, TypeAlias

Card: TypeAlias = Literal[
    "row",
    "column",
    "block",
    "diagonal",
    "around",
    "assassinate",
    "interfere",
    "disguise",
    "bait",
    "change",
]
SEARCHES: tuple[Card, ...] = ("row", "column", "block", "diagonal", "around")
"""The five patterns of Collect clues."""

DECK: dict[Card, int] = {
    "row": 6,
    "column": 6,
    "block": 6,
    "diagonal": 6,
    "around": 6,
    "assassinate": 14,
    "interfere": 5,
    "disguise": 5,
    "bait": 5,
    "change": 5,
}

SIDE = 6
MOST_SPIES = 4
LASTS: dict[Card, int] = {"disguise": 1, "bait": 2}
"""How long each trick lasts: until its owner's next turn begins, or the one after."""
LAST_TURN = 200


class Numbers(NamedTuple):
    """The numbers that a rules version may set. The defaults are those of version 1."""

    opening_hand: int = 4
    draw: int = 2
    first_draw: int = 0
    """The handicap of the group that moves first."""
    plays: int = 2
    hand_limit: int = 6
    assassinate_limit: int = 2


NUMBERS = {1: Numbers()}
"""The numbers of each rules version. The others in this file hold in every version."""
