"""What a clue can say, and a case as a whole.

Most clues count the spies among some suspects. The others say whether any two spies are related.
"""

from collections.abc import Callable, Collection
from itertools import combinations
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.espionage.cases.suspects import (
    GARMENTS,
    SIDE,
    SUSPECTS,
    Outfits,
    Suspect,
    are_neighbours,
    beside,
    column_of,
    gap,
    row_of,
)

Grade: TypeAlias = Literal["easy", "medium", "hard"]

WAYS = (0, -1), (0, 1), (-1, 0), (1, 0)
"""Up, down, left and right, which a clue names by their places here."""
ENDS = 0, SIDE - 1


class Clue(Struct, frozen=True, array_like=True):
    kind: str
    """A key of `DESCRIPTIONS` or of `RELATIONS`."""
    about: tuple[int, ...]
    """The suspects, garments, lines or ways that its kind needs, each by its number."""
    counts: tuple[int, ...]
    """How many spies may fit it. For a relation, 1 is that some two do and 0 that no two do."""
    phrasing: int = 0

    @property
    def is_relation(self) -> bool:
        return self.kind in RELATIONS

    def negated(self, spies: int) -> "Clue":
        possible = range(2 if self.is_relation else spies + 1)
        return replace(self, counts=tuple(it for it in possible if it not in self.counts))


class Case(Struct, frozen=True, array_like=True):
    """All that the player is told. The answer follows from it, and is no part of it."""

    grade: Grade
    title: int
    outfits: Outfits
    spies: int
    lies: int
    clues: tuple[Clue, ...]


def _wears(outfits: Outfits, who: Suspect | None, garment: int) -> bool:
    return who is not None and GARMENTS[garment] in outfits[who]


def _is_beyond(who: Suspect, other: Suspect, way: int) -> bool:
    across, down = WAYS[way]
    return (column_of(who) - column_of(other)) * across + (row_of(who) - row_of(other)) * down > 0


def _is_next_to_wearer(outfits: Outfits, who: Suspect, garment: int, way: int) -> bool:
    across, down = WAYS[way]
    return _wears(outfits, beside(who, -across, -down), garment)


DESCRIPTIONS: dict[str, Callable[..., bool]] = {
    "wears": _wears,
    "lacks": lambda outfits, who, garment: not _wears(outfits, who, garment),
    "both": lambda outfits, who, *two: all(_wears(outfits, who, it) for it in two),
    "either": lambda outfits, who, *two: any(_wears(outfits, who, it) for it in two),
    "but not": lambda outfits, who, worn, lacked: (
        _wears(outfits, who, worn) and not _wears(outfits, who, lacked)
    ),
    "garments": lambda outfits, who, count: len(outfits[who]) == count,
    "next to wearer": _is_next_to_wearer,
    "neighbour wearing": lambda outfits, who, other, garment: (
        are_neighbours(who, other) and _wears(outfits, who, garment)
    ),
    "neighbour": lambda _, who, other: are_neighbours(who, other),
    "row": lambda _, who, row: row_of(who) == row,
    "column": lambda _, who, column: column_of(who) == column,
    "edge": lambda _, who: row_of(who) in ENDS or column_of(who) in ENDS,
    "beyond": lambda _, who, other, way: _is_beyond(who, other, way),
    "in line": lambda _, who, other: min(gap(who, other)) == 0,
}
"""Each tells from the outfits, a suspect and a clue's `about` whether the suspect fits."""

RELATIONS: dict[str, Callable[[Outfits, Suspect, Suspect], bool]] = {
    "same row": lambda _, one, other: row_of(one) == row_of(other),
    "same column": lambda _, one, other: column_of(one) == column_of(other),
    "same line": lambda _, one, other: min(gap(one, other)) == 0,
    "same diagonal": lambda _, one, other: len(set(gap(one, other))) == 1,
    "neighbours": lambda _, one, other: are_neighbours(one, other),
    "dressed alike": lambda outfits, one, other: outfits[one] == outfits[other],
    "share a garment": lambda outfits, one, other: bool({*outfits[one]} & {*outfits[other]}),
}


def described_by(clue: Clue, outfits: Outfits) -> list[Suspect]:
    """List the suspects among whom a clue counts the spies."""
    return [who for who in SUSPECTS if DESCRIPTIONS[clue.kind](outfits, who, *clue.about)]


def related_to(who: Suspect, clue: Clue, outfits: Outfits) -> list[Suspect]:
    return [it for it in SUSPECTS if it != who and RELATIONS[clue.kind](outfits, who, it)]


def holds(clue: Clue, outfits: Outfits, spies: Collection[Suspect]) -> bool:
    """Tell whether a clue would be true if these were the spies."""
    if clue.is_relation:
        pairs = combinations(spies, 2)
        return any(RELATIONS[clue.kind](outfits, *pair) for pair in pairs) in clue.counts
    return sum(DESCRIPTIONS[clue.kind](outfits, who, *clue.about) for who in spies) in clue.counts
