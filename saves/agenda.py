"""What a player has to do today, and their streaks. The home screen loads it."""

import datetime
from pkgutil import resolve_name
from typing import NamedTuple

from games import GAME_IDS, dailies_on, spec_of
from games.engine.daily import Daily, Habit, HabitReader, Task, TaskState
from games.engine.streaks import Streak, streak_of
from saves.first_tries import UNDER_WAY
from saves.profile import Profile
from saves.settings import settings_from


class Agenda(NamedTuple):
    tasks: dict[str, list[Task]]
    """Each game's, by its id."""
    streak: Streak
    """It counts the days on which any game's was kept."""


def agenda_of(profile: Profile, today: datetime.date) -> Agenda:
    tasks, days = {}, list[datetime.date]()
    for game in GAME_IDS:
        habit, names = _habit_of(profile, game, today), spec_of(game).daily_names
        dailies = (Task(names[it.mode], state_of(profile, it)) for it in dailies_on(game, today))
        tasks[game] = [*dailies, *habit.tasks]
        days += habit.days
    return Agenda(tasks, streak_of(days, today))


def streak_in(profile: Profile, game: str, today: datetime.date) -> Streak:
    """Count the days in a row on which any of one game's dailies was played."""
    return streak_of(_habit_of(profile, game, today).days, today)


def _habit_of(profile: Profile, game: str, today: datetime.date) -> Habit:
    """Add the days of the player's first tries to whatever the game itself keeps."""
    spec, days = spec_of(game), profile.first_tries.dates(game)
    if not spec.habit:
        return Habit(days)
    read: HabitReader = resolve_name(spec.habit)
    settings = settings_from(profile.stored_settings(), spec.settings) if spec.settings else None
    own = read(profile, settings, today)
    return Habit([*days, *own.days], own.tasks)


def state_of(profile: Profile, daily: Daily) -> TaskState:
    """Go by the first try or, for a guest, who has none, by the games that are kept."""
    if first := profile.first_tries.at(daily):
        return "begun" if first.unplaced == UNDER_WAY else "done"
    if not profile.is_guest:
        return "new"
    if daily in profile.replays.dailies_of(daily.date):
        return "done"
    return "begun" if profile.suspended.tries_at(daily) else "new"
