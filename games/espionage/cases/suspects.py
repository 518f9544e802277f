"""The 25 suspects of a case, who stand five by five in the order of the alphabet."""

from typing import Literal, TypeAlias

Suspect: TypeAlias = int
"""A place in the crowd, from 0, by rows."""
Garment: TypeAlias = Literal["hat", "glasses", "scarf"]
Outfits: TypeAlias = tuple[tuple[Garment, ...], ...]
"""What each suspect wears."""

SIDE = 5
SUSPECTS = tuple(range(SIDE * SIDE))
GARMENTS: tuple[Garment, ...] = ("hat", "glasses", "scarf")
NAMES = tuple(
    """Ada Bruno Cleo Dexter Effie Fyodor Greta Hari Iris Jasper Kofi Lulu Mei
    Nestor Opal Pip Quincy Rosa Sven Tamsin Ulric Vesna Wilbur Xenia Yuki""".split()
)


def row_of(suspect: Suspect) -> int:
    return suspect // SIDE


def column_of(suspect: Suspect) -> int:
    return suspect % SIDE


def gap(one: Suspect, other: Suspect) -> tuple[int, int]:
    """Count the columns and the rows from one suspect to another, either way."""
    return abs(column_of(one) - column_of(other)), abs(row_of(one) - row_of(other))


def are_neighbours(one: Suspect, other: Suspect) -> bool:
    """Tell whether two suspects touch, even at a corner."""
    return max(gap(one, other)) == 1


def beside(suspect: Suspect, across: int, down: int) -> Suspect | None:
    x, y = column_of(suspect) + across, row_of(suspect) + down
    return y * SIDE + x if 0 <= x < SIDE and 0 <= y < SIDE else None
