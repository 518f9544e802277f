"""A simulated student of Nichimoto, who forgets, and takes the course as Play leads through it."""

from datetime import timedelta
from random import Random
from typing import NamedTuple

from games.engine.game import TICKS_PER_SECOND
from games.engine.run import Run
from games.engine.setups import free_game
from games.nichimoto import WORDS_OF
from games.nichimoto.course import Course, learn_from
from games.nichimoto.progress import LearningStore
from games.nichimoto.rules import GAME
from saves.profile import open_local_profile
from tests.support.playing import TODAY
from tests.support.readers import Reader, best_offer

TICKS_A_DAY = 10 * 60 * TICKS_PER_SECOND
TICKS_A_CARD = 6 * TICKS_PER_SECOND


class Day(NamedTuple):
    due: int
    left: int
    right: int
    answers: int
    words: int


class Memory:
    """Recall halves in a time that grows with each spaced success. It owes nothing to FSRS."""

    def __init__(self, seed):
        self.random, self.known = Random(seed), {}

    def recalls(self, symbol, day):
        """Try to recall a symbol, and then be shown it."""
        seen, half_life, drilled = self.known.get(symbol, (day, 2, 0))
        chance = min(0.7 + 0.08 * drilled, 0.94) * 0.5 ** ((day - seen) / half_life)
        right = self.random.random() < chance
        if day > seen:
            half_life = half_life * 2 + (day - seen) * 4 if right else max(half_life * 0.7, 2)
        self.known[symbol] = day, half_life * (1.15 if right else 1), drilled + 1
        return right


class Student:
    def __init__(self, script, seed=0):
        self.store, self.script = LearningStore(open_local_profile(None)), script
        self.memory, self.hands, self.set_id = Memory(seed), Reader(seed=seed), script
        self.run, self.games = None, 1000 * seed

    def play_a_day(self, day, ticks=TICKS_A_DAY):
        date, answers = TODAY + timedelta(day), []
        due = Course(self.store, self.set_id).count_due(date)
        while ticks > 0:
            if self.run is None or self.run.over:
                self.games += 1
                self.run = Run(
                    GAME, free_game(GAME, self.games, self._next(date), date, chosen=False)
                )
            before = len(self.run.state.answers)
            while ticks > 0 and not self.run.over:
                ticks -= self._play_on(day)
            answers += [it.right for it in self.run.state.answers[before:] if not it.hinted]
            learn_from(self.store, str(self.games), self.run, date)
        left = Course(self.store, self.set_id).count_due(date)
        words = len(self.store.learner(WORDS_OF[self.script]).memories)
        return Day(due, left, sum(answers), len(answers), words)

    def _next(self, date):
        course = Course(self.store, self.set_id)
        if course.is_behind(date):
            return course.review_options(date)
        self.set_id = course.words_to_begin or self.set_id
        return Course(self.store, self.set_id).next_options(date)

    def _play_on(self, day):
        """Do the next thing, and return the ticks that it took."""
        run, level = self.run, self.run.state
        if level.phase == "card":
            run.act("go on")
            return TICKS_A_CARD
        thinking = level.at_pace(2 * TICKS_PER_SECOND) if self._can_answer() else 1
        for _ in range(thinking):
            run.advance()
        if thinking > 1 and self._can_answer():
            offer = level.room and best_offer(level.room)
            found = level.door and any(map(level.door.matches, level.door.chosen))
            recalled = self.memory.recalls((offer.card if offer else level.door.item).symbol, day)
            self.hands.accuracy = recalled or found or bool(offer and offer.hinted)
            for action in self.hands.answer(level):
                run.act(action)
        return thinking

    def _can_answer(self):
        level = self.run.state
        is_jammed = level.door and level.door.blocked
        return level.phase != "map" and bool(self.run.legal_actions()) and not is_jammed
