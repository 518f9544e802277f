"""Which symbols are offered, and which wrong answers stand beside them."""

from collections import Counter
from collections.abc import Iterable

from numpy.random import RandomState

from games.engine.chance import Purpose, shuffled, stream
from games.nichimoto import numbers
from games.nichimoto.deck import Card
from games.nichimoto.items import clash, first_apart, most_apart
from games.nichimoto.state import Level, Offer, Room
from maps.floors import walks_from
from maps.grid import Direction


def chance_of(level: Level) -> RandomState:
    level.occasions += 1
    return stream(level.seed, Purpose.RULES, level.occasions)


def met(level: Level) -> list[Card]:
    return [card for card in level.deck if card not in level.unmet]


def by_need(level: Level, chance: RandomState) -> list[Card]:
    """Shuffle the cards, favouring the heavier ones and those least often answered so far."""
    asked = Counter(answer.symbol for answer in level.answers)
    cards = [card for card in met(level) if card.weight]
    draws = chance.randint(1, 1000, len(cards)).tolist()
    ranks = [
        draw * card.weight * 100 // (1 + asked[card.symbol])
        for card, draw in zip(cards, draws, strict=True)
    ]
    return [card for _, card in sorted(zip(ranks, cards, strict=True), key=lambda it: -it[0])]


def unlike(level: Level, card: Card, count: int, chance: RandomState) -> list[Card]:
    """Pick distractors for a card: its look-alikes and the player's confusions, then any."""
    others = shuffled(met(level), chance)
    others.sort(key=lambda other: (*card.alike, other.symbol).index(other.symbol))
    return first_apart(others, count, [card])


def next_steps(room: Room) -> list[Direction]:
    """List every way that the cat can go, those towards the nearest jewel that it needs first."""
    unwanted = {"anti": "basic", "basic": "anti"}.get(room.collar[-1]) if room.collar else None
    wanted = [at for at, jewel in room.jewels if jewel != unwanted]
    steps = walks_from(room.floor, *wanted)
    ways = [way for way in Direction if room.has_tile(room.beside_cat(way))]
    return sorted(ways, key=lambda way: steps.get(room.beside_cat(way), room.floor.size))


def deal(level: Level, room: Room) -> None:
    """Deal new offers, with the symbol most in need of practice where the cat will want to step."""
    chance, ways = chance_of(level), next_steps(room)
    level.deals += 1
    due = [card for when, card in level.comebacks if when <= level.deals][:1]
    level.comebacks = [each for each in level.comebacks if each[1] not in due]
    shown = [offer.card for offer in room.offers]
    spare = tuple(tail[0] for tail in (room.spare, *level.tails) if tail)

    def is_unwelcome(card: Card) -> bool:
        """Tell whether a reading just shown could be copied for it, or a spare letter begin it."""
        begun = any(it.startswith(spare) for it in card.spellings)
        return bool(begun or (room.reveal and any(clash(card, it) for it in shown)))

    needed = by_need(level, chance)
    if level.mode == "review":
        needed.sort(key=lambda card: card.symbol not in level.owed)
    cards = _apart(level, [*due, *sorted(needed, key=is_unwelcome)], len(ways))
    before = {offer.way: offer.card for offer in room.offers}
    if room.reveal and before.get(ways[0]) == cards[0]:
        cards.append(cards.pop(0))
    room.offers = [_offer(level, way, card, chance) for way, card in zip(ways, cards, strict=True)]
    room.offers.sort(key=lambda offer: list(Direction).index(offer.way))
    room.picked, room.typed, room.reveal = None, "", 0


def _apart(level: Level, preferred: Iterable[Card], count: int) -> list[Card]:
    cards = first_apart(preferred, count)
    return cards if len(cards) == count else most_apart(level.deck, count)


def _offer(level: Level, way: Direction, card: Card, chance: RandomState) -> Offer:
    choices = [card, *unlike(level, card, numbers.CHOICES - 1, chance)]
    return Offer(way, card, level.hints.get(card.symbol, 0) > 0, shuffled(choices, chance))
