"""Spaced repetition: what a game's answers show of a memory, and when it is next due."""

import datetime
from collections.abc import Iterable

import fsrs

from games.nichimoto.learner import Learner, Memory
from games.nichimoto.state import Answer

FIRST_CHECKS = range(2, 15)
MIDDLE_DIFFICULTY = 5

_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def learn(learner: Learner, answers: Iterable[Answer], today: datetime.date) -> None:
    """Update the learner from answers, but for hinted right ones and misses that name none."""
    for answer in answers:
        if not answer.symbol or (answer.hinted and answer.right):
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


def take_as_known(learner: Learner, symbols: Iterable[str], today: datetime.date) -> None:
    """Give symbols that a placement test skipped a memory each, due over the next two weeks."""
    for at, symbol in enumerate(it for it in symbols if it not in learner.memories):
        days = FIRST_CHECKS[at % len(FIRST_CHECKS)]
        due = today + datetime.timedelta(days)
        learner.memories[symbol] = Memory(days, MIDDLE_DIFFICULTY, today, due)


def recall(memory: Memory | None, today: datetime.date) -> float:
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
