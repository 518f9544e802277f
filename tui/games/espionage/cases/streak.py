"""How a player stands with the daily cases. The home screen loads it, so it needs no NumPy."""

import datetime

from games import usual_daily
from games.espionage import INFO
from saves.first_tries import UNDER_WAY
from saves.profile import Profile
from tui.kit.today import today

A_DAY = datetime.timedelta(1)


def streak_of(profile: Profile, day: datetime.date) -> int:
    """Count the days in a row, up to this one, whose case was solved unaided at the first try.

    A day that is still open does not end it.
    """
    tries = {it.date: it.unplaced for it in profile.first_tries.all() if it.game == INFO.id}
    if tries.get(day, UNDER_WAY) == UNDER_WAY:
        day -= A_DAY
    days = 0
    while tries.get(day - days * A_DAY) == "":
        days += 1
    return days


def result_today(profile: Profile) -> str:
    own = profile.first_tries.standing(usual_daily(INFO.id, today()))
    if own is None:
        return "not played"
    return "unsolved" if own.result.unplaced == "lost" else own.result.unplaced or "solved"


def today_words(profile: Profile, game_id: str) -> str:
    streak = streak_of(profile, today())
    return f"case {result_today(profile)}" + (f", streak {streak}" if streak else "")
