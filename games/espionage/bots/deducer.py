"""The hard bot. It keeps the odds on the enemy, and works out the enemy's odds on itself."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from msgspec.structs import replace
from numpy.random import RandomState

from games.engine.game import Action
from games.espionage import crowd
from games.espionage.actions import END, ways_to_play
from games.espionage.crowd import Person
from games.espionage.legality import hand_of, why_not_card, why_not_discard
from games.espionage.numbers import SEARCHES, Card
from games.espionage.odds import Odds, Weights
from games.espionage.seats import group_of
from games.espionage.state import Deed
from games.espionage.view import View, tricks_after_each

# Every worth is in bits, of which a good search gives about one.
WAITING = 0.15
KILL = 4
SHOT, FORFEIT = 1, 0.2
"""What a miss costs: the card, which is halved for each spare, and the discard."""
SURE_SHOT, USEFUL_SEARCH = 0.7, 0.3
"""Below SURE_SHOT odds, the bot makes any search worth USEFUL_SEARCH before it strikes."""
SECRET_SEARCH = 0.1
CHANGE_PER_BIT, CHANGE_FROM = 0.6, 0.5
DISGUISE, DISGUISE_PER_BIT = 0.45, 0.15
BAIT = 0.3
INTERFERE = 0.3
KEEPING: dict[Card, float] = {
    "row": 0.8,
    "column": 0.8,
    "block": 0.85,
    "diagonal": 0.75,
    "around": 0.5,
    "assassinate": 1.5,
    "interfere": 0.4,
    "disguise": 0.5,
    "bait": 0.4,
    "change": 1.2,
}
EACH_DUPLICATE = 0.8


def deduce(view: View, chance: RandomState, denied: Card | None = None) -> Action:
    """Choose the action worth most.

    It never plays `denied`, so that card's worth can be measured.
    """
    hand = hand_of(view)
    if view.phase != "play":
        keeping = {
            card: 0 if card == denied else KEEPING[card] * EACH_DUPLICATE ** hand.count(card)
            for card in hand
            if not why_not_discard(view, card)
        }
        return f"discard {min(keeping, key=keeping.__getitem__)}"
    playable = [it for it in dict.fromkeys(hand) if it != denied and not why_not_card(view, it)]
    options = _Deduction(view).options(playable)
    worths = {action: worth + chance.random_sample() / 1000 for action, worth in options}
    return max(worths, key=worths.__getitem__)


class _Deduction:
    """One turn's valuation of each action, from the odds on both groups."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.group = group_of(view.seat)
        self.me = view.spies[view.seat]

    @cached_property
    def odds(self) -> Odds:
        return Odds(self.view.record, self.group)

    @cached_property
    def suspicion(self) -> dict[Person, float]:
        """The odds on this group, as the enemy would work them out."""
        return Odds(list(self._as_the_enemy_heard_it()), 1 - self.group).of_each_person()

    @cached_property
    def exposure(self) -> float:
        """The bits that the enemy has gained on this spy."""
        by_chance = len(self.view.seats(self.group)) / len(self.view.living)
        return math.log2(self.suspicion[self.me.identity or 1] / by_chance)

    def options(self, playable: list[Card]) -> Iterator[tuple[Action, float]]:
        view, searches = self.view, self._searches([it for it in playable if it in SEARCHES])
        yield END, WAITING
        yield from searches.items()
        if "assassinate" in playable:
            yield self._strike(max(searches.values(), default=0))
        if "change" in playable:
            yield "change", CHANGE_PER_BIT * (self.exposure - CHANGE_FROM)
        if "disguise" in playable and not self.me.disguised:
            yield "disguise", DISGUISE + DISGUISE_PER_BIT * self.exposure
        if "bait" in playable:
            taken = [*view.identities(self.group), *(at for it in view.spies for at in it.baits)]
            decoys = (each for each in self.suspicion.items() if each[0] not in taken)
            yield from ((f"bait {person}", BAIT + odds) for person, odds in decoys)
        if "interfere" in playable:
            for seat in view.seats(1 - self.group):
                if cards := view.spies[seat].cards:
                    yield f"interfere {seat + 1}", INTERFERE * (1 + 1 / cards)

    def _searches(self, cards: list[Card]) -> dict[Action, float]:
        """Score each search by mutual information: its answer's entropy, less that due to lies."""
        plays = {action: it for card in cards for action, it in ways_to_play(card).items()}
        if not plays:
            return {}
        areas = [play.area or crowd.around(self.me.identity or 1) for play in plays.values()]
        present, notice = self.odds.chances_of_notice(areas)
        baited = 1 - np.array([self.odds.chance_of_no_bait(area) for area in areas])
        found = (notice - (1 - present) * baited) / np.maximum(present, 1e-9)
        told = _entropy(notice) - present * _entropy(found) - (1 - present) * _entropy(baited)
        return {
            action: bits + (SECRET_SEARCH if action == "around" else 0)
            for action, bits in zip(plays, told.tolist(), strict=True)
        }

    def _strike(self, best_search: float) -> tuple[Action, float]:
        chances, hand = self.odds.of_each_person(), hand_of(self.view)
        victim = max(chances, key=lambda person: round(chances[person], 9))
        chance = chances[victim]
        cost = SHOT / 2 ** (hand.count("assassinate") - 1) + (FORFEIT if len(hand) > 1 else 0)
        worth = KILL * chance - cost * (1 - chance)
        if self.view.plays_left > 1 and chance < SURE_SHOT and best_search > USEFUL_SEARCH:
            worth = min(worth, best_search - 0.01)
        return f"assassinate {victim}", worth

    def _as_the_enemy_heard_it(self) -> Iterator[Deed]:
        """Yield the record, with the answers that this group knows the enemy's searches got."""
        dead: list[Person | None] = []
        for deed, tricks in tricks_after_each(self.view.record):
            if deed.kind == "assassinate":
                dead.append(deed.person)
            elif deed.area and group_of(deed.seat) != self.group:
                spies = enumerate(deed.identities)
                seen = [
                    who for seat, who in spies if who not in dead and (seat, None) not in tricks
                ]
                signs = [*seen, *(bait for _, bait in tricks)]
                deed = replace(deed, notice=any(sign in deed.area for sign in signs))
            yield deed


def _entropy(chances: Weights) -> Weights:
    kept = np.clip(chances, 1e-9, 1 - 1e-9)
    bits: Weights = -kept * np.log2(kept) - (1 - kept) * np.log2(1 - kept)
    return bits
