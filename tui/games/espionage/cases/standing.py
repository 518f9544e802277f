"""How a player stands with today's case. The home screen loads it, so it needs no NumPy."""

from games import usual_daily
from games.espionage import INFO
from saves.profile import Profile
from tui.kit.today import today


def result_today(profile: Profile) -> str:
    first = profile.first_tries.at(usual_daily(INFO.id, today()))
    if first is None:
        return "not played"
    return "unsolved" if first.unplaced == "lost" else first.unplaced or "solved"


def today_words(profile: Profile, game_id: str) -> str:
    return f"case {result_today(profile)}"
