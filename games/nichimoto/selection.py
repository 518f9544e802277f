"""Choosing a game's symbols: those of a level, a review, a drill or a placement test."""

import datetime
from collections.abc import Iterable

from msgspec.structs import asdict, replace

from games.engine.chance import Purpose, shuffled, stream
from games.nichimoto import numbers
from games.nichimoto.charsets import Charset
from games.nichimoto.deck import MOST_CARDS, Card
from games.nichimoto.items import Item, most_apart
from games.nichimoto.learner import Learner, Memory
from games.nichimoto.schedule import recall

NEW, DUE, WEAK, KNOWN = 6, 6, 3, 1
"""The weights: how often each class of symbol comes up, against the others."""
WEAK_STABILITY = 2
MOST_ALIKE = 6
MOST_DUE = 60
"""The most symbols in one review. More are left to the next."""
SMALLEST_DECK = 8
DRILLED_PAIRS, DRILLED_TIMES = 6, 2
SETTLED_STABILITY = 14
"""A confusion is no longer drilled once both of its symbols are remembered for this many days."""
ASKED_A_LESSON, MOST_LESSONS_TESTED = 5, 40


def deck_for(
    charset: Charset, level: int, learner: Learner, today: datetime.date, catch_up: bool = False
) -> list[Card]:
    """Build a deck of the level's own symbols, and the earlier ones that most need a review.

    With `catch_up`, earlier symbols that were never taught, as when a set has grown, come first.
    """
    lesson = charset.lessons[level - 1] if level <= len(charset.lessons) else []
    earlier = [item for each in charset.lessons[: level - 1] for item in each]
    if learner.cleared >= charset.levels:
        earlier = [item for item in charset.items if item not in lesson]
    if catch_up:
        untaught = [item for item in earlier if item.symbol not in learner.memories]
        earlier = [item for item in earlier if item.symbol in learner.memories]
        lesson = [*untaught, *lesson][: max(numbers.MOST_NEW, len(lesson))]
    start = level * numbers.MOST_REVIEWED % max(len(earlier), 1)
    earlier = _by_recall(earlier[start:] + earlier[:start], learner, today)  # Equals take turns.
    room = numbers.MOST_REVIEWED + (0 if lesson else numbers.MOST_NEW)
    chosen = _playable([*lesson, *earlier[:room]], charset)
    cards = _cards(chosen, [*lesson, *earlier], charset, learner, today)
    is_new = {item.symbol: not _is_known(item, learner) for item in lesson}
    return [
        replace(card, weight=NEW, new=is_new[card.symbol]) if card.symbol in is_new else card
        for card in cards
    ]


def due_items(charset: Charset, learner: Learner, today: datetime.date) -> list[Item]:
    due = learner.due(today)
    return [item for item in charset.items if item.symbol in due]


def review_deck(charset: Charset, learner: Learner, today: datetime.date) -> list[Card]:
    due = _by_recall(due_items(charset, learner, today), learner, today)
    return _owing(due[:MOST_DUE], 1, charset, learner, today)


def confused_items(charset: Charset, learner: Learner) -> list[Item]:
    """List the symbols of the commonest confusions that are not yet settled."""
    items, memories = {item.symbol: item for item in charset.items}, learner.memories
    pairs = [
        pair
        for _, *pair in learner.confusions()
        if all(it in items for it in pair)
        and any(it in memories and memories[it].stability < SETTLED_STABILITY for it in pair)
    ]
    return list({it: items[it] for pair in pairs[:DRILLED_PAIRS] for it in pair}.values())


def drill_deck(charset: Charset, learner: Learner, today: datetime.date) -> list[Card]:
    return _owing(confused_items(charset, learner), DRILLED_TIMES, charset, learner, today)


def placement_deck(charset: Charset, level: int, today: datetime.date) -> list[Card]:
    """Sample each lesson from the level's own onwards. Another day takes another sample."""
    chance = stream(today.toordinal(), Purpose.GENERATION)
    lessons = charset.lessons[level - 1 :][:MOST_LESSONS_TESTED]
    samples = [shuffled(it, chance)[:ASKED_A_LESSON] for it in lessons]
    asked = {item: number for number, sample in enumerate(samples, 1) for item in sample}
    return [Card(**asdict(it), lesson=asked.get(it, 0)) for it in _playable([*asked], charset)]


def _owing(
    owed: list[Item], times: int, charset: Charset, learner: Learner, today: datetime.date
) -> list[Card]:
    taught = [item for item in charset.items if item.symbol in learner.memories]
    chosen = list(dict.fromkeys([*owed, *_by_recall(taught, learner, today)]))
    chosen = _playable(chosen[: max(len(owed), SMALLEST_DECK)], charset)
    symbols = {item.symbol for item in owed}
    return [
        replace(card, weight=DUE, owed=times) if card.symbol in symbols else card
        for card in _cards(chosen, taught, charset, learner, today)
    ]


def _by_recall(items: Iterable[Item], learner: Learner, today: datetime.date) -> list[Item]:
    return sorted(items, key=lambda item: recall(learner.memories.get(item.symbol), today))


def _playable(chosen: list[Item], charset: Charset) -> list[Item]:
    """Add from the first lesson, if too few of the chosen can be told apart to deal a room."""
    if len(most_apart(chosen, numbers.CHOICES)) == numbers.CHOICES:
        return chosen
    return list(dict.fromkeys([*chosen, *most_apart(charset.lessons[0], numbers.CHOICES)]))


def _cards(
    chosen: list[Item], taught: list[Item], charset: Charset, learner: Learner, today: datetime.date
) -> list[Card]:
    """Weigh the chosen items, and add those taught that look like them, as wrong choices only."""
    by_symbol = {item.symbol: item for item in taught}
    # The player's own confusions come before what merely looks alike.
    groups = [*(pair for _, *pair in learner.confusions()), *charset.look_alikes]
    alike = {item: _alike(item, groups, by_symbol) for item in chosen}
    extras = {it: () for others in alike.values() for it in others if it not in alike}
    return [
        Card(
            **asdict(item),
            weight=0 if item in extras else _weight(learner.memories.get(item.symbol), today),
            alike=tuple(other.symbol for other in others),
        )
        for item, others in (alike | extras).items()
    ][:MOST_CARDS]


def _alike(item: Item, groups: list[list[str]], taught: dict[str, Item]) -> tuple[Item, ...]:
    own = (group for group in groups if item.symbol in group)
    symbols = dict.fromkeys(it for group in own for it in group if it != item.symbol)
    return tuple(taught[symbol] for symbol in symbols if symbol in taught)[:MOST_ALIKE]


def _is_known(item: Item, learner: Learner) -> bool:
    memory = learner.memories.get(item.symbol)
    return bool(memory and memory.right)


def _weight(memory: Memory | None, today: datetime.date) -> int:
    if memory and memory.due <= today:
        return DUE
    return KNOWN if memory and memory.stability >= WEAK_STABILITY else WEAK
