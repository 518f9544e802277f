"""Every number in Espionage's rules."""

from typing import Literal, TypeAlias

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
OPENING_HAND = 4
DRAW = 2
FIRST_DRAW = 0
"""The handicap of the group that moves first."""
PLAYS = 2
HAND_LIMIT = 6
ASSASSINATE_LIMIT = 2
LASTS: dict[Card, int] = {"disguise": 1, "bait": 2}
"""It ends as its owner's next turn begins, or the one after."""
LAST_TURN = 200
