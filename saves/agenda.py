"""What a player has to do today, and their streaks. The home screen loads it."""

import datetime
from pkgutil import resolve_name
from typing import NamedTuple

from games import GAME_IDS, dailies_on, spec_of
from games.engine.daily import Habit, HabitReader, Task, TaskState
from games.engine.streaks import Streak, streak_of
from saves.first_tries import UNDER_WAY, FirstTry
from saves.profile import Profile
from saves.settings import settings_from


class Agenda(NamedTuple):
    tasks: dict[str, list[Task]]
    """Each game's, by its id."""
    streak: Streak
    """It counts the days on which any game's was kept."""


def agenda_of(profile: Profile, today: datetime.date) -> Agenda:
    habits = {game: _habit_of(profile, game, today) for game in GAME_IDS}
    days = (day for habit in habits.values() for day in habit.days)
    return Agenda({game: [*it.tasks] for game, it in habits.items()}, streak_of(days, today))


def streak_in(profile: Profile, game: str, today: datetime.date) -> Streak:
    """Count the days in a row on which any of one game's dailies was played."""
    return streak_of(_habit_of(profile, game, today).days, today)


def _habit_of(profile: Profile, game: str, today: datetime.date) -> Habit:
    spec, tries = spec_of(game), profile.first_tries
    days = tries.dates(game)
    tasks = [
        Task(spec.daily_names[daily.mode], _state_of(tries.at(daily) if today in days else None))
        for daily in dailies_on(game, today)
    ]
    if not spec.habit:
        return Habit(days, tasks)
    read: HabitReader = resolve_name(spec.habit)
    settings = settings_from(profile.stored_settings(), spec.settings) if spec.settings else None
    more = read(profile, settings, today)
    return Habit([*days, *more.days], [*tasks, *more.tasks])


def _state_of(first: FirstTry | None) -> TaskState:
    return "new" if first is None else "begun" if first.unplaced == UNDER_WAY else "done"
