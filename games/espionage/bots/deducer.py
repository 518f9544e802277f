"""The bots that keep the odds on the enemy, and work out the enemy's odds on themselves."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from games.engine.game import Action
from games.espionage import crowd
from games.espionage.actions import END, ways_to_play
from games.espionage.bots.reading import ReadOdds
from games.espionage.crowd import CROWD, Area, Person
from games.espionage.danger import as_the_enemy_heard_it
from games.espionage.legality import hand_of, why_not_card, why_not_discard
from games.espionage.numbers import SEARCHES, Card
from games.espionage.odds import Odds, entropy, membership
from games.espionage.seats import group_of
from games.espionage.view import View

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
MARK_WEIGHTS = {None: 1, "suspect": 5, "innocent": 0.01}
"""How much likelier a teammate's mark makes a person."""
TIE = 0.001
"""Chance decides between actions whose worths are closer than this."""


class Style(NamedTuple):
    """What a bot thinks each play is worth, in bits, of which a good search gives about one."""

    waiting: float = 0.15
    kill: float = 4
    shot: float = 1
    """What a miss costs in the card, which is halved for each spare."""
    forfeit: float = 0.2
    sure_shot: float = 0.7
    """Below these odds, the bot makes any search worth `useful_search` before it strikes."""
    useful_search: float = 0.3
    secret_search: float = 0.1
    change_per_bit: float = 0.6
    change_from: float = 0.5
    disguise: float = 0.45
    disguise_per_bit: float = 0.15
    bait: float = 0.3
    interfere: float = 0.3
    reads: bool = False
    """Whether its odds weigh what the enemy's choices give away."""
    bluff: float = 0
    """The most that it pays to search where its own spies stand, as no careful searcher would."""
    decoy: float = 0
    """The worth of a Bait that shares no line with its own spies, and so leads away from them."""
    denied: Card | None = None
    """A card that it never plays, so that the card's worth can be measured."""


HARD = Style()
MASTER = Style(
    kill=5.7,
    secret_search=0.25,
    change_per_bit=0.95,
    change_from=0.4,
    disguise=0.3,
    disguise_per_bit=0.05,
    interfere=0.4,
    reads=True,
    bluff=0.12,
    decoy=0.05,
)


def deduce(
    view: View,
    chance: RandomState,
    yield_to_ui: Callable[[], object] = lambda: None,
    style: Style = HARD,
) -> Action:
    """Choose the action worth most."""
    if style.bluff:  # A bluff that is always made can be read too.
        style = style._replace(bluff=style.bluff * chance.random_sample())
    options = Deduction(view, style, yield_to_ui).options()
    worths = {action: worth + chance.random_sample() * TIE for action, worth in options}
    return max(worths, key=worths.__getitem__)


class Deduction:
    """One turn's valuation of each action, from the odds on both groups."""

    def __init__(self, view: View, style: Style, yield_to_ui: Callable[[], object]) -> None:
        self.view, self.style, self._yield_to_ui = view, style, yield_to_ui
        self.group = group_of(view.seat)
        self.me = view.spies[view.seat]
        self.heard = as_the_enemy_heard_it(view.record, self.group)

    @cached_property
    def odds(self) -> Odds:
        kind, record = (ReadOdds, self.heard) if self.style.reads else (Odds, self.view.record)
        odds = kind.after(record, self.group, self._yield_to_ui)
        if notes := self.view.notes:
            odds.weigh(np.array([MARK_WEIGHTS[notes.get(person)] for person in CROWD]))
        return odds

    @cached_property
    def suspicion(self) -> dict[Person, float]:
        """The odds on this group, as the enemy would work them out."""
        if isinstance(self.odds, ReadOdds):
            return self.odds.theirs.of_each_person()
        return Odds.after(self.heard, 1 - self.group, self._yield_to_ui).of_each_person()

    @cached_property
    def exposure(self) -> float:
        """The bits that the enemy has gained on this spy."""
        by_chance = len(self.view.seats(self.group)) / len(self.view.living)
        return math.log2(self.suspicion[self.me.identity or 1] / by_chance)

    def options(self) -> Iterator[tuple[Action, float]]:
        view, style = self.view, self.style
        if view.phase != "play":
            yield from self._discards()
            return
        held = dict.fromkeys(hand_of(view))
        playable = [it for it in held if it != style.denied and not why_not_card(view, it)]
        searches = self._searches([it for it in playable if it in SEARCHES])
        yield END, style.waiting
        yield from searches.items()
        if "assassinate" in playable:
            yield from self._strikes(max(searches.values(), default=0))
        if "change" in playable:
            yield "change", style.change_per_bit * (self.exposure - style.change_from)
        if "disguise" in playable and not self.me.disguised:
            yield "disguise", style.disguise + style.disguise_per_bit * self.exposure
        if "bait" in playable:
            yield from self._baits()
        if "interfere" in playable:
            for seat in view.seats(1 - self.group):
                if cards := view.spies[seat].cards:
                    yield f"interfere {seat + 1}", style.interfere * (1 + 1 / cards)

    def _discards(self) -> Iterator[tuple[Action, float]]:
        hand = hand_of(self.view)
        for card in dict.fromkeys(hand):
            if not why_not_discard(self.view, card):
                loss = KEEPING[card] * EACH_DUPLICATE ** hand.count(card)
                yield f"discard {card}", 0 if card == self.style.denied else -loss

    def _searches(self, cards: list[Card]) -> dict[Action, float]:
        """Score each search by mutual information: its answer's entropy, less that due to lies."""
        plays = {action: it for card in cards for action, it in ways_to_play(card).items()}
        if not plays:
            return {}
        areas = [play.area or crowd.around(self.me.identity or 1) for play in plays.values()]
        members = np.array([membership(area) for area in areas])
        present, notice = self.odds.chances_of_notice(members)
        baited = 1 - self.odds.chance_of_no_bait(members)
        found = (notice - (1 - present) * baited) / np.maximum(present, 1e-9)
        told = entropy(notice) - present * entropy(found) - (1 - present) * entropy(baited)
        own = set(self.view.identities(self.group))
        return {
            action: bits + self._worth_of_misleading(play.area, own)
            for (action, play), bits in zip(plays.items(), told.tolist(), strict=True)
        }

    def _worth_of_misleading(self, area: Area, own: set[Person]) -> float:
        if not area:
            return self.style.secret_search
        return 0 if own.isdisjoint(area) else self.style.bluff

    def _strikes(self, best_search: float) -> Iterator[tuple[Action, float]]:
        """Value a strike at each of the likeliest suspects whom no teammate has cleared."""
        style, hand, notes = self.style, hand_of(self.view), self.view.notes
        chances = {
            person: chance
            for person, chance in self.odds.of_each_person().items()
            if chance and (notes.get(person) != "innocent" or chance > 1 - 1e-9)
        }
        chance = max(chances.values(), default=0)
        cost = style.shot / 2 ** (hand.count("assassinate") - 1)
        cost += style.forfeit if len(hand) > 1 else 0
        worth = style.kill * chance - cost * (1 - chance)
        can_search_first = self.view.plays_left > 1 and best_search > style.useful_search
        if can_search_first and chance < style.sure_shot:
            worth = min(worth, best_search - 0.01)
        likeliest = (person for person, it in chances.items() if math.isclose(it, chance))
        yield from ((f"assassinate {person}", worth) for person in likeliest)

    def _baits(self) -> Iterator[tuple[Action, float]]:
        own = self.view.identities(self.group)
        taken = [*own, *(at for spy in self.view.spies for at in spy.baits)]
        for person, odds in self.suspicion.items():
            if person not in taken:
                is_apart = not any(crowd.are_in_line(person, it) for it in own)
                yield f"bait {person}", self.style.bait + odds + is_apart * self.style.decoy
