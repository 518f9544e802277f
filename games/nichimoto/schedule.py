"""Spaced repetition: learning from a game's answers, and choosing the next game's symbols."""

import datetime
from collections.abc import Iterable

import fsrs
from msgspec.structs import asdict

from games.nichimoto import numbers
from games.nichimoto.charsets import Charset
from games.nichimoto.deck import Card
from games.nichimoto.items import Item, most_apart
from games.nichimoto.learner import Learner, Memory
from games.nichimoto.state import Answer

NEW, DUE, WEAK, KNOWN = 6, 6, 3, 1
"""The weights: how often each class of symbol comes up, against the others."""
WEAK_STABILITY = 2
MOST_ALIKE = 6

_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def learn(learner: Learner, answers: Iterable[Answer], today: datetime.date) -> None:
    """Update the learner from answers, skipping right ones that had their reading in sight."""
    for answer in answers:
        if answer.hinted and answer.right:
            continue
        old = learner.memories.get(answer.symbol)
        rating = fsrs.Rating.Good if answer.right else fsrs.Rating.Again
        day = max(today, old.reviewed) if old else today
        card, _ = _SCHEDULER.review_card(_card_of(old), rating, _moment(day))
        memory = Memory(card.stability or 1, card.difficulty or 1, day, card.due.date())
        if old:
            memory.right, memory.wrong, memory.taken_for = old.right, old.wrong, old.taken_for
        memory.right += answer.right
        memory.wrong += not answer.right
        if answer.taken_for:
            memory.taken_for[answer.taken_for] = memory.taken_for.get(answer.taken_for, 0) + 1
        learner.memories[answer.symbol] = memory


def deck_for(charset: Charset, level: int, learner: Learner, today: datetime.date) -> list[Card]:
    """Build a deck of the level's own symbols, and the earlier ones that most need a review."""
    lesson = charset.lessons[level - 1] if level <= len(charset.lessons) else []
    earlier = [item for each in charset.lessons[: level - 1] for item in each]
    if learner.cleared >= charset.levels:
        earlier = [item for item in charset.items if item not in lesson]
    start = level * numbers.MOST_REVIEWED % max(len(earlier), 1)
    earlier = earlier[start:] + earlier[:start]  # So that equals take turns.
    earlier.sort(key=lambda item: _recall(learner.memories.get(item.symbol), today))
    room = numbers.MOST_REVIEWED + numbers.MOST_NEW - len(lesson)
    chosen = [*lesson, *earlier[: room if not lesson else numbers.MOST_REVIEWED]]
    if len(most_apart(chosen, numbers.CHOICES)) < numbers.CHOICES:
        chosen = list(dict.fromkeys([*chosen, *most_apart(charset.lessons[0], numbers.CHOICES)]))
    taught = {item.symbol: item for item in (*lesson, *earlier)}
    # The player's own confusions come before what merely looks alike.
    groups = [*(pair for _, *pair in learner.confusions()), *charset.look_alikes]
    alike = {item: _alike(item, groups, taught) for item in chosen}
    extras = {it: () for others in alike.values() for it in others if it not in alike}
    cards = []
    for item, others in (alike | extras).items():
        memory = learner.memories.get(item.symbol)
        is_new = item in lesson and not (memory and memory.right)
        weight = 0 if item in extras else NEW if item in lesson else _weight(memory, today)
        symbols = tuple(other.symbol for other in others)
        cards.append(Card(**asdict(item), weight=weight, new=is_new, alike=symbols))
    return cards


def _alike(item: Item, groups: list[list[str]], taught: dict[str, Item]) -> tuple[Item, ...]:
    own = (group for group in groups if item.symbol in group)
    symbols = dict.fromkeys(it for group in own for it in group if it != item.symbol)
    return tuple(taught[symbol] for symbol in symbols if symbol in taught)[:MOST_ALIKE]


def _weight(memory: Memory | None, today: datetime.date) -> int:
    if memory and memory.due <= today:
        return DUE
    return KNOWN if memory and memory.stability >= WEAK_STABILITY else WEAK


def _recall(memory: Memory | None, today: datetime.date) -> float:
    """Estimate recall by tomorrow, so that of the symbols just seen the weaker come first."""
    tomorrow = _moment(today) + datetime.timedelta(1)
    return _SCHEDULER.get_card_retrievability(_card_of(memory), tomorrow)


def _card_of(memory: Memory | None) -> fsrs.Card:
    if memory is None:
        return fsrs.Card(0, due=_moment(datetime.date.min))
    figures = memory.stability, memory.difficulty, _moment(memory.due), _moment(memory.reviewed)
    return fsrs.Card(0, fsrs.State.Review, None, *figures)


def _moment(day: datetime.date) -> datetime.datetime:
    return datetime.datetime.combine(day, datetime.time(), datetime.UTC)
