"""Odds that also weigh what the enemy's own choices give away."""

from copy import copy
from functools import cache

import numpy as np

from games.espionage.actions import ways_to_play
from games.espionage.crowd import Area
from games.espionage.danger import is_public_search
from games.espionage.numbers import Card
from games.espionage.odds import Odds, Weights, entropy, membership
from games.espionage.seats import Group, group_of
from games.espionage.state import Deed

CARE = 55.0
"""How sharply the enemy prefer the search that tells them most, for each bit."""
WHIM = 0.1
"""The share of their searches that are taken to be aimed anywhere."""
FLEEING_ODDS = 0.02, 0.3
"""Between these odds, a spy is likelier to change identity the more they are suspected."""


class ReadOdds(Odds):
    """Learns from a record that has the answers of both groups' searches."""

    def __init__(self, first: Deed, seekers: Group) -> None:
        super().__init__(first, seekers)
        self.theirs = Odds(first, 1 - seekers)
        """The enemy's odds on the seekers."""

    def learn(self, deed: Deed) -> None:
        if is_public_search(deed, 1 - self.seekers):
            self.weigh(self._chance_of_choosing(deed))
        elif deed.kind == "change" and group_of(deed.seat) != self.seekers:
            self.weigh(np.clip(self.of_crowd(), *FLEEING_ODDS), deed.seat)
        super().learn(deed)
        self.theirs = copy(self.theirs)
        self.theirs.learn(deed)

    def _chance_of_choosing(self, deed: Deed) -> Weights:
        """Return the chance of this search being chosen, if each person in turn were their own.

        They know that their own are no suspects, so an area that holds one tells them less.
        """
        areas, members = _areas_of(deed.kind)
        spies = self.theirs.of_each_spy()
        notice = self.theirs.chances_of_notice(members)[1][:, None]
        unseen = 1 - notice
        for seat, chances in spies.items():
            seen = members * chances * self.theirs.visibility(seat)
            inside = seen.sum(1, keepdims=True)
            without = (inside - seen) / np.maximum(1 - chances, 1e-6)
            unseen = unseen * (1 - without + 1e-6) / (1 - inside + 1e-6)
        told = entropy(unseen)
        liking = np.exp(CARE * (told - told.max(0)))
        chosen: Weights = liking[areas.index(deed.area)] / liking.sum(0)
        return (1 - WHIM) * chosen + WHIM / len(areas)


@cache
def _areas_of(card: Card) -> tuple[list[Area], Weights]:
    areas = [play.area for play in ways_to_play(card).values()]
    return areas, np.array([membership(area) for area in areas])
