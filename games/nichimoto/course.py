"""A player's way through one set: what to play next, and learning from what was played."""

import datetime
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from games.engine.game import Options
from games.engine.options import whole_number, with_defaults
from games.engine.run import Run
from games.nichimoto import SHIPPED_SETS, WORDS_OF, NichimotoSettings, stages_of
from games.nichimoto.charsets import Charset, shipped_set
from games.nichimoto.deck import Card
from games.nichimoto.learner import Learner
from games.nichimoto.library import known_set, set_or_file
from games.nichimoto.pinyin import is_pinyin
from games.nichimoto.progress import LearningStore
from games.nichimoto.schedule import learn, take_as_known
from games.nichimoto.selection import deck_for, drill_deck, due_items, placement_deck, review_deck
from games.nichimoto.state import Level

FLAGS = {
    "set": SHIPPED_SETS[0],
    "level": 1,
    "difficulty": "normal",
    "length": "short",
    "tones": "off",
}
LARGE_PILE = 30
GAMES_REMEMBERED = 20


def options_from_flags(
    flags: Mapping[str, str], store: LearningStore, today: datetime.date
) -> Options:
    """Deal a level that is asked for by name. It is learned from, but moves nobody on."""
    given = with_defaults(flags, FLAGS)
    charset = set_or_file(given["set"], store)
    level = whole_number(given, "level", 1, charset.levels)
    deck = deck_for(charset, level, store.learner(charset.id), today)
    return {**given, "set": charset.id, "level": level, "levels": charset.levels, "deck": deck}


class Course:
    """Where a player stands in one set."""

    def __init__(
        self, store: LearningStore, set_id: str, settings: NichimotoSettings | None = None
    ) -> None:
        self.store, self.settings = store, settings or NichimotoSettings()
        self.charset = known_set(set_id, store) or shipped_set(SHIPPED_SETS[0])
        self.learner = store.learner(self.charset.id)
        self.lap, done = divmod(self.learner.cleared, self.charset.levels)
        self.level = done + 1

    def next_options(self, today: datetime.date) -> Options:
        can_grow = self.charset.id not in SHIPPED_SETS
        deck = deck_for(self.charset, self.level, self.learner, today, catch_up=can_grow)
        return {**self._options(deck), "lap": self.lap, "course": "on"}

    def is_next(self, options: Options) -> bool:
        """Tell whether a game with these options is the course's next level."""
        wanted = {"set": self.charset.id, "level": self.level, "lap": self.lap, "course": "on"}
        return wanted.items() <= options.items()

    def restart(self) -> None:
        """Go back to level 1. What has been learned stays learned."""
        with self.store.changing_learner(self.charset.id) as learner:
            learner.cleared = 0

    @property
    def has_lessons_left(self) -> bool:
        return self.learner.cleared < len(self.charset.lessons)

    @property
    def has_tones(self) -> bool:
        """Tell whether the set's answers are pinyin, to go by most of its first lesson's."""
        lesson = self.charset.lessons[0]
        return sum(is_pinyin(item.reading) for item in lesson) * 2 > len(lesson)

    @property
    def words_to_begin(self) -> str | None:
        """The set of words that comes next, once all of a script's letters have been taught."""
        words = WORDS_OF.get(self.charset.id)
        is_time = words and not self.has_lessons_left and not self.store.learner(words).memories
        return words if is_time else None

    @cached_property
    def stages(self) -> list["Course"]:
        """A script's letters and its words, which are reviewed together, or one set alone."""
        ids = stages_of(self.charset.id)
        return [
            self if it == self.charset.id else Course(self.store, it, self.settings) for it in ids
        ]

    def count_due(self, today: datetime.date) -> int:
        return sum(len(due_items(it.charset, it.learner, today)) for it in self.stages)

    def is_behind(self, today: datetime.date) -> bool:
        """Tell whether so much is due that new symbols should wait for a review."""
        return self.count_due(today) > LARGE_PILE

    def review_options(self, today: datetime.date) -> Options:
        stage = max(self.stages, key=lambda it: len(due_items(it.charset, it.learner, today)))
        deck = review_deck(stage.charset, stage.learner, today)
        return {**stage._options(deck), "mode": "review"}

    def drill_options(self, today: datetime.date) -> Options:
        deck = drill_deck(self.charset, self.learner, today)
        return {**self._options(deck), "mode": "drill"}

    def placement_options(self, today: datetime.date) -> Options:
        deck = placement_deck(self.charset, self.level, today)
        return {**self._options(deck), "mode": "placement"}

    def _options(self, deck: list[Card]) -> Options:
        return {
            "set": self.charset.id,
            "level": self.level,
            "levels": self.charset.levels,
            "deck": deck,
            "difficulty": self.settings.script_difficulty,
            "length": self.settings.script_length,
            "tones": "on" if self.settings.script_tones and self.has_tones else "off",
        }


def learn_from(store: LearningStore, uid: str, run: Run[Level, Any], today: datetime.date) -> None:
    """Store what a game's answers show. Each counts once, however often this is called."""
    level, options = run.state, run.setup.options
    with store.changing_learner(options["set"]) as learner:
        entered = learner.entered.pop(uid, 0)
        learn(learner, level.answers[entered:], today)
        if level.answers[entered:]:
            store.note_days([today])
        latest = [*learner.entered.items(), (uid, max(entered, len(level.answers)))]
        learner.entered = dict(latest[-GAMES_REMEMBERED:])
        is_next = options["course"] == "on" and level.overall == learner.cleared + 1
        if is_next and level.phase == "won":
            learner.cleared += 1
        if level.mode == "placement" and (charset := known_set(options["set"], store)):
            _skip_lessons(learner, charset, level, today)


def _skip_lessons(learner: Learner, charset: Charset, test: Level, today: datetime.date) -> None:
    first = test.number - 1
    if learner.cleared >= first:
        passed = charset.lessons[first : first + test.stop]
        take_as_known(learner, (item.symbol for lesson in passed for item in lesson), today)
        learner.cleared = max(learner.cleared, first + len(passed))
