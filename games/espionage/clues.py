"""A group's searches, each with what has been learned since of how far to trust it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.espionage.crowd import Area
from games.espionage.numbers import LASTS, SEARCHES
from games.espionage.seats import Group, Seat, group_of
from games.espionage.state import Deed


class Cover(NamedTuple):
    """How many of one spy's face-down cards would still be in force as each kind."""

    disguises: int = 0
    baits: int = 0


class Clue(NamedTuple):
    area: Area
    notice: bool
    doubtful: bool
    """Whether an enemy's face-down card could have made the clue a lie."""
    stale: bool = False
    """Whether an enemy has changed identity since."""
    explained: bool = False
    """Whether it is a Notice, and an enemy has since been found there."""


def with_cover(record: Sequence[Deed], hiders: Group) -> Iterator[tuple[Deed, dict[Seat, Cover]]]:
    """Yield each deed with the face-down cards that a group then had, as its enemies count them."""
    ages: dict[Seat, list[int]] = {}
    for deed in record:
        if group_of(deed.seat) != hiders:
            if deed.kind == "assassinate" and deed.other is not None:
                ages.pop(deed.other, None)
        elif deed.kind == "begin" and deed.seat in ages:
            ages[deed.seat] = [age + 1 for age in ages[deed.seat]]
        elif deed.kind == "face down" or deed.kind in LASTS:
            ages.setdefault(deed.seat, []).append(0)
        covers = {
            seat: Cover(*(sum(age < LASTS[kind] for age in own) for kind in LASTS))
            for seat, own in ages.items()
            if deed.kind in SEARCHES
        }
        yield deed, covers


def clues_of(record: Sequence[Deed], group: Group) -> dict[int, Clue]:
    """Return a group's clues, keyed by their indexes in the record."""
    clues: dict[int, Clue] = {}
    changes: dict[Seat, int] = {}
    for index, (deed, covers) in enumerate(with_cover(record, 1 - group)):
        if group_of(deed.seat) != group:
            if deed.kind == "change":
                changes[deed.seat] = index
        elif deed.notice is not None:
            doubt = any(it.baits if deed.notice else it.disguises for it in covers.values())
            clues[index] = Clue(deed.area, deed.notice, doubt)
        elif deed.kind == "assassinate" and deed.other is not None:
            moved_at = changes.pop(deed.other, -1)
            for at, clue in clues.items():
                if clue.notice and deed.person in clue.area and at > moved_at:
                    clues[at] = clue._replace(explained=True)
    last_change = max(changes.values(), default=-1)
    return {at: clue._replace(stale=at < last_change) for at, clue in clues.items()}
