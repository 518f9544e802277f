"""Which daily a game is a try at, and what a game offers each day."""

import datetime
from collections.abc import Callable, Collection, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from games.engine.progress import Owner

TaskState: TypeAlias = Literal["new", "begun", "done"]


class Daily(NamedTuple):
    """One day's shared game. Each has its own first tries, and is spoiled on its own."""

    game: str
    date: datetime.date
    mode: str = ""
    """One of the spec's `daily_modes`, or empty for the game's usual daily."""
    generator: int = 1
    """A release goes on dealing by its own after a later one has begun, so a date can have two."""


class Task(NamedTuple):
    """One thing to do today."""

    name: str
    state: TaskState
    number: int = 0
    """How many, of a task such as "to review"."""

    @property
    def label(self) -> str:
        return f"{self.number} {self.name}" if self.number else self.name


class Habit(NamedTuple):
    """How a player keeps up with a game."""

    days: Collection[datetime.date]
    """Those that count towards its streak."""
    tasks: Sequence[Task] = ()


HabitReader: TypeAlias = Callable[[Owner, Any, datetime.date], Habit]
"""Reads a player's habit, given their settings for the game and today's date."""
