"""A corridor: a ring of tiles that asks a list of symbols one at a time, with no hints."""

from collections.abc import Sequence

import numpy as np

from games.engine.chance import shuffled
from games.nichimoto import numbers
from games.nichimoto.dealing import by_need, chance_of
from games.nichimoto.deck import Card
from games.nichimoto.items import first_apart
from games.nichimoto.state import Level, Offer, Question, Room
from maps.grid import Direction, Point

WIDTH, HEIGHT = 7, 5
RING: list[Point] = [
    *((x, 0) for x in range(WIDTH - 1)),
    *((WIDTH - 1, y) for y in range(HEIGHT - 1)),
    *((x, HEIGHT - 1) for x in range(WIDTH - 1, 0, -1)),
    *((0, y) for y in range(HEIGHT - 1, 0, -1)),
]
LEAST_BETWEEN = 2
"""How many other symbols come before a missed one is back, so that it cannot just be copied."""


def furnish(level: Level, cards: Sequence[Card]) -> Room:
    floor = np.ones((HEIGHT, WIDTH), np.bool_)
    floor[1:-1, 1:-1] = False
    bar = level.new_bar(level.numbers.time_a_step, times=numbers.corridor_steps(len(cards)))
    needed = max(len(cards) - 1, 1) if level.mode == "placement" else len(cards)
    queue = [Question(card, True) for card in shuffled(cards, chance_of(level))]
    return Room(floor, [], [], RING[0], bar, needed, queue=queue)


def deal(level: Level, room: Room, queue: list[Question]) -> None:
    """Offer the next symbol, and lay a jewel ahead for each one that still has to be answered."""
    at, card, chance = RING.index(room.cat), queue[0].card, chance_of(level)
    ahead = RING[at + 1 :] + RING[:at]
    room.jewels = [(tile, "basic") for tile, it in zip(ahead, queue, strict=False) if it.counts]
    # Wrong choices that are as new as the right one, so that it cannot be found by ruling out.
    others = shuffled(level.deck, chance)
    others.sort(key=lambda it: (_group(it) != _group(card), it.symbol not in card.alike))
    choices = [card, *first_apart(others, numbers.CHOICES - 1, [card])]
    way = next(way for way in Direction if room.beside_cat(way) == ahead[0])
    room.offers = [Offer(way, card, False, shuffled(choices, chance))]
    room.picked, room.typed, room.reveal = None, "", 0


def put_back(level: Level, queue: list[Question], question: Question) -> None:
    """Ask a symbol again later, unless it was only there to come between two tries."""
    if question.counts:
        waiting = [question.card, *(it.card for it in queue)]
        spare = first_apart(by_need(level, chance_of(level)), LEAST_BETWEEN, waiting)
        queue += [Question(card, False) for card in spare[len(queue) :]]
        queue.append(question)


def _group(card: Card) -> tuple[bool, int]:
    return card.new, card.lesson
