"""The odds of who the enemy are, by Bayes' rule over every way that they could stand."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.espionage.clues import Cover, with_cover
from games.espionage.crowd import CROWD, Area, Person
from games.espionage.numbers import SEARCHES
from games.espionage.seats import Group, Seat, group_of
from games.espionage.state import Deed
from games.espionage.view import UNKNOWN

Weights: TypeAlias = NDArray[np.float64]

DISGUISE_CHANCE = 0.5
"""The chance that a face-down card is a Disguise. The deck holds as many as it does Baits."""


@cache
def membership(area: Area) -> Weights:
    return np.isin(CROWD, area).astype(np.float64)


class Odds:
    """The joint distribution of the enemy's identities: an axis for each living enemy."""

    def __init__(self, record: Sequence[Deed], seekers: Group) -> None:
        """Apply a Bayesian update for each deed. Only the seekers' searches need their answers."""
        self.seekers = seekers
        self.seats = list(range(1 - seekers, len(record[0].identities), 2))
        self._joint: Weights = _all_different(len(self.seats)).astype(np.float64)
        self._dead: list[Person] = []
        self.covers: dict[Seat, Cover] = {}
        """Each enemy's cover, as it would be for a search made now."""
        self._rule_out(record[0].identities[seekers::2])
        now = Deed(0, seekers, "row")
        for deed, self.covers in with_cover([*record, now], 1 - seekers):
            self._learn(deed)
        self._joint /= self._joint.sum()

    def of_each_spy(self) -> dict[Seat, Weights]:
        axes = range(len(self.seats))
        others = (tuple(other for other in axes if other != axis) for axis in axes)
        return {seat: self._joint.sum(rest) for seat, rest in zip(self.seats, others, strict=True)}

    def of_each_person(self) -> dict[Person, float]:
        """Return the chance that each person is an enemy."""
        chances = sum(self.of_each_spy().values(), np.zeros(len(CROWD)))
        return dict(zip(CROWD, chances.tolist(), strict=True))

    def chances_of_notice(self, areas: Sequence[Area]) -> tuple[Weights, Weights]:
        """Return, for each area, the chance that an enemy is in it and that a search says so."""
        members = np.array([membership(area) for area in areas])
        absent = self._mean_of_product([1 - members] * len(self.seats))
        unseen = self._mean_of_product([1 - members * self._visibility(it) for it in self.seats])
        return 1 - absent, 1 - unseen * np.array([self.chance_of_no_bait(it) for it in areas])

    def chance_of_no_bait(self, area: Area) -> float:
        baits = sum(cover.baits for cover in self.covers.values())
        return (1 - (1 - DISGUISE_CHANCE) * len(area) / len(CROWD)) ** baits

    def _visibility(self, seat: Seat) -> float:
        return (1 - DISGUISE_CHANCE) ** self.covers.get(seat, Cover()).disguises

    def _mean_of_product(self, factors: list[Weights]) -> Weights:
        """Return the factors' expected product. Each is one enemy's, with a row for each area."""
        partial: Weights = np.tensordot(factors[0], self._joint, 1)
        for factor in factors[1:]:
            partial = np.einsum("ap,ap...->a...", factor, partial)
        return partial

    def _learn(self, deed: Deed) -> None:
        own = group_of(deed.seat) == self.seekers
        if deed.kind in SEARCHES and own and deed.notice is not None:
            unseen = [1 - membership(deed.area) * self._visibility(seat) for seat in self.seats]
            unfounded = reduce(
                np.multiply.outer, unseen, np.array(self.chance_of_no_bait(deed.area))
            )
            self._joint *= 1 - unfounded if deed.notice else unfounded
            self._joint /= self._joint.sum()
        elif deed.kind == "assassinate" and deed.person:
            if deed.other is not None and deed.other in self.seats:
                self._joint = np.array(
                    self._joint.take(deed.person - 1, self.seats.index(deed.other))
                )
                self.seats.remove(deed.other)
            self._dead.append(deed.person)
            self._rule_out([deed.person])
        elif deed.kind == "change" and own:
            self._rule_out([deed.identities[deed.seat]])
        elif deed.kind == "change":
            elsewhere = self._joint.sum(self.seats.index(deed.seat), keepdims=True) - self._joint
            self._joint = elsewhere * _all_different(len(self.seats))
            self._rule_out([*self._dead, *deed.identities[self.seekers :: 2]])

    def _rule_out(self, persons: Iterable[Person]) -> None:
        places = [person - 1 for person in persons if person != UNKNOWN]
        for axis in range(len(self.seats)):
            self._joint.swapaxes(0, axis)[places] = 0


@cache
def _all_different(spies: int) -> NDArray[np.bool_]:
    places = np.indices([len(CROWD)] * spies, np.int8, sparse=True)
    pairs = (one != other for one, other in combinations(places, 2))
    return reduce(np.logical_and, pairs, np.ones([len(CROWD)] * spies, np.bool_))
