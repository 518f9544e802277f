"""A player's way through one set: what to play next, and learning from what was played."""

import datetime
from collections.abc import Mapping
from typing import Any

from games.engine.game import Options
from games.engine.options import whole_number, with_defaults
from games.engine.run import Run
from games.nichimoto import SHIPPED_SETS
from games.nichimoto.charsets import Charset, shipped_set
from games.nichimoto.library import known_set, set_or_file
from games.nichimoto.progress import LearningStore
from games.nichimoto.schedule import deck_for, learn
from games.nichimoto.state import Level

FLAGS = {"set": SHIPPED_SETS[0], "level": 1, "difficulty": "normal"}
GAMES_REMEMBERED = 20


def options_from_flags(
    flags: Mapping[str, str], store: LearningStore, today: datetime.date
) -> Options:
    """Deal a level that is asked for by name. It is learned from, but moves nobody on."""
    given = with_defaults(flags, FLAGS)
    charset = set_or_file(given["set"], store)
    level = whole_number(given, "level", 1, charset.levels)
    return {**given, **_level_of(charset, level, store, today)}


def _level_of(charset: Charset, level: int, store: LearningStore, today: datetime.date) -> Options:
    deck = deck_for(charset, level, store.learner(charset.id), today)
    return {"set": charset.id, "level": level, "levels": charset.levels, "deck": deck}


class Course:
    """Where a player stands in one set."""

    def __init__(self, store: LearningStore, set_id: str) -> None:
        self.store = store
        self.charset = known_set(set_id, store) or shipped_set(SHIPPED_SETS[0])
        self.learner = store.learner(self.charset.id)
        self.lap, done = divmod(self.learner.cleared, self.charset.levels)
        self.level = done + 1

    def next_options(self, difficulty: str, today: datetime.date) -> Options:
        chosen = {"lap": self.lap, "difficulty": difficulty, "course": "on"}
        return {**chosen, **_level_of(self.charset, self.level, self.store, today)}

    def is_next(self, options: Options) -> bool:
        """Tell whether a game with these options is the course's next level."""
        wanted = {"set": self.charset.id, "level": self.level, "lap": self.lap, "course": "on"}
        return wanted.items() <= options.items()

    def restart(self) -> None:
        """Go back to level 1. What has been learned stays learned."""
        with self.store.changing_learner(self.charset.id) as learner:
            learner.cleared = 0


def learn_from(store: LearningStore, uid: str, run: Run[Level, Any], today: datetime.date) -> None:
    """Store what a game's answers show. Each counts once, however often this is called."""
    level, options = run.state, run.setup.options
    with store.changing_learner(options["set"]) as learner:
        entered = learner.entered.pop(uid, 0)
        learn(learner, level.answers[entered:], today)
        latest = [*learner.entered.items(), (uid, max(entered, len(level.answers)))]
        learner.entered = dict(latest[-GAMES_REMEMBERED:])
        is_next = options["course"] == "on" and level.overall == learner.cleared + 1
        if is_next and level.phase == "won":
            learner.cleared += 1
