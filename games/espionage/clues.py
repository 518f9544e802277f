"""A group's searches, each with what has been learned since of how far to trust it."""

from collections.abc import Sequence
from typing import NamedTuple

from games.espionage.crowd import Area
from games.espionage.numbers import LASTS, Card
from games.espionage.seats import Group, Seat, group_of
from games.espionage.state import Deed


class Clue(NamedTuple):
    area: Area
    notice: bool
    doubtful: bool
    """Whether an enemy's face-down card could have made the clue a lie."""
    stale: bool = False
    """Whether an enemy has changed identity since."""
    explained: bool = False
    """Whether it is a Notice, and an enemy has since been found there."""


class FaceDownCards(NamedTuple):
    """The cards that a group has played face down, as its enemies count them."""

    hiders: Group
    ages: tuple[tuple[Seat, int], ...] = ()
    """The owner of each that may still be in force, and how many turns they have begun since."""

    def after(self, deed: Deed) -> "FaceDownCards":
        if group_of(deed.seat) != self.hiders:
            if deed.kind != "assassinate":
                return self
            ages = tuple(it for it in self.ages if it[0] != deed.other)
        elif deed.kind == "begin":
            older = ((seat, age + (seat == deed.seat)) for seat, age in self.ages)
            ages = tuple(it for it in older if it[1] < max(LASTS.values()))
        elif deed.kind == "face down" or deed.kind in LASTS:
            ages = (*self.ages, (deed.seat, 0))
        else:
            return self
        return FaceDownCards(self.hiders, ages)

    def in_force_as(self, card: Card, seat: Seat | None = None) -> int:
        """Count those of one spy, or of all, that would still work if they were this card."""
        return sum(age < LASTS[card] and seat in (None, owner) for owner, age in self.ages)


def clues_of(record: Sequence[Deed], group: Group) -> dict[int, Clue]:
    """Return a group's clues, keyed by their indexes in the record."""
    clues: dict[int, Clue] = {}
    changes: dict[Seat, int] = {}
    face_down = FaceDownCards(1 - group)
    for index, deed in enumerate(record):
        face_down = face_down.after(deed)
        if group_of(deed.seat) != group:
            if deed.kind == "change":
                changes[deed.seat] = index
        elif deed.notice is not None:
            doubt = face_down.in_force_as("bait" if deed.notice else "disguise") > 0
            clues[index] = Clue(deed.area, deed.notice, doubt)
        elif deed.kind == "assassinate" and deed.other is not None:
            moved_at = changes.pop(deed.other, -1)
            for at, clue in clues.items():
                if clue.notice and deed.person in clue.area and at > moved_at:
                    clues[at] = clue._replace(explained=True)
    last_change = max(changes.values(), default=-1)
    return {at: clue._replace(stale=at < last_change) for at, clue in clues.items()}
