"""The odds of who the enemy are, by Bayes' rule over every way that they could stand."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache, reduce
from itertools import combinations
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.espionage.clues import FaceDownCards
from games.espionage.crowd import CROWD, Area, Person
from games.espionage.numbers import SEARCHES
from games.espionage.seats import Group, Seat, group_of
from games.espionage.state import Deed
from games.espionage.view import UNKNOWN

Weights: TypeAlias = NDArray[np.float64]

DISGUISE_CHANCE = 0.5
"""The chance that a face-down card is a Disguise. The deck holds as many as it does Baits."""
MOST_REMEMBERED = 5

_remembered: list["Odds"] = []
"""The latest odds worked out, so that the next need only learn the deeds since."""


@cache
def membership(area: Area) -> Weights:
    return np.isin(CROWD, area).astype(np.float64)


class Odds:
    """The joint distribution of the enemy's identities: an axis for each living enemy.

    Copies share their fields, so an update replaces a field and never changes it in place.
    """

    def __init__(self, first: Deed, seekers: Group) -> None:
        self.seekers = seekers
        self.seats = tuple(range(1 - seekers, len(first.identities), 2))
        self.face_down = FaceDownCards(1 - seekers)
        self._record: tuple[Deed, ...] = (first,)
        self._joint: Weights = _all_different(len(self.seats)).astype(np.float64)
        self._dead: Area = ()
        self._rule_out(first.identities[seekers::2])

    @classmethod
    def after(
        cls,
        record: tuple[Deed, ...],
        seekers: Group,
        yield_to_ui: Callable[[], object] = lambda: None,
    ) -> Self:
        """Apply a Bayesian update for each deed. Only the seekers' searches need their answers."""
        alike = (it for it in _remembered[:] if type(it) is cls and it.seekers == seekers)
        known = next((it for it in alike if it._record == record[: len(it._record)]), None)
        odds = copy(known) if known else cls(record[0], seekers)
        for deed in record[len(odds._record) :]:
            odds.learn(deed)
            yield_to_ui()
        odds._record = record
        latest: list[Odds] = [odds, *(it for it in _remembered if it is not known)]
        _remembered[:] = latest[:MOST_REMEMBERED]
        return copy(odds)

    def of_each_spy(self) -> dict[Seat, Weights]:
        axes = range(len(self.seats))
        others = (tuple(other for other in axes if other != axis) for axis in axes)
        return {seat: self._joint.sum(rest) for seat, rest in zip(self.seats, others, strict=True)}

    def of_crowd(self) -> Weights:
        """Return the chance that each person is an enemy, in the crowd's order."""
        return sum(self.of_each_spy().values(), np.zeros(len(CROWD)))

    def of_each_person(self) -> dict[Person, float]:
        return dict(zip(CROWD, self.of_crowd().tolist(), strict=True))

    def chances_of_notice(self, members: Weights) -> tuple[Weights, Weights]:
        """Return, for each area, the chance that an enemy is in it and that a search says so.

        `members` has each area's `membership` as a row.
        """
        absent = self._mean_of_product([1 - members] * len(self.seats))
        unseen = self._mean_of_product([1 - members * self.visibility(it) for it in self.seats])
        return 1 - absent, 1 - unseen * self.chance_of_no_bait(members)

    def chance_of_no_bait(self, members: Weights) -> Weights:
        missed = 1 - (1 - DISGUISE_CHANCE) * members.mean(-1)
        return np.asarray(missed ** self.face_down.in_force_as("bait"))

    def visibility(self, seat: Seat) -> float:
        return (1 - DISGUISE_CHANCE) ** self.face_down.in_force_as("disguise", seat)

    def weigh(self, likelihood: Weights, seat: Seat | None = None) -> None:
        """Update on evidence about where one enemy stands, or each of them."""
        factors = [likelihood if seat in (None, it) else np.ones(len(CROWD)) for it in self.seats]
        self._set(self._joint * _outer(factors))

    def learn(self, deed: Deed) -> None:
        own = group_of(deed.seat) == self.seekers
        self.face_down = self.face_down.after(deed)
        if deed.kind in SEARCHES and own and deed.notice is not None:
            members = membership(deed.area)
            unseen = [1 - members * self.visibility(seat) for seat in self.seats]
            unfounded = _outer([self.chance_of_no_bait(members), *unseen])
            self._set(self._joint * (1 - unfounded if deed.notice else unfounded))
        elif deed.kind == "assassinate" and deed.person:
            if deed.other is not None and deed.other in self.seats:
                axis = self.seats.index(deed.other)
                self._joint = np.asarray(self._joint.take(deed.person - 1, axis))
                self.seats = tuple(seat for seat in self.seats if seat != deed.other)
            self._dead += (deed.person,)
            self._rule_out([deed.person])
        elif deed.kind == "change" and own:
            self._rule_out([deed.identities[deed.seat]])
        elif deed.kind == "change":
            elsewhere = self._joint.sum(self.seats.index(deed.seat), keepdims=True) - self._joint
            self._joint = elsewhere * _all_different(len(self.seats))
            self._rule_out([*self._dead, *deed.identities[self.seekers :: 2]])

    def _mean_of_product(self, factors: Sequence[Weights]) -> Weights:
        """Return the factors' expected product. Each is one enemy's, with a row for each area."""
        partial: Weights = np.tensordot(factors[0], self._joint, 1)
        for factor in factors[1:]:
            partial = np.einsum("ap,ap...->a...", factor, partial)
        return partial

    def _rule_out(self, persons: Iterable[Person]) -> None:
        possible = np.ones(len(CROWD))
        possible[[person - 1 for person in persons if person != UNKNOWN]] = 0
        self.weigh(possible)

    def _set(self, joint: Weights) -> None:
        self._joint = joint / joint.sum()


def _outer(factors: Sequence[Weights]) -> Weights:
    return reduce(np.multiply.outer, factors, np.array(1.0))


@cache
def _all_different(spies: int) -> NDArray[np.bool_]:
    places = np.indices([len(CROWD)] * spies, np.int8, sparse=True)
    pairs = (one != other for one, other in combinations(places, 2))
    return reduce(np.logical_and, pairs, np.ones([len(CROWD)] * spies, np.bool_))


def entropy(chances: Weights) -> Weights:
    """Return the bits in the answer to each question that has this chance of a yes."""
    kept = np.clip(chances, 1e-9, 1 - 1e-9)
    bits: Weights = -kept * np.log2(kept) - (1 - kept) * np.log2(1 - kept)
    return bits
