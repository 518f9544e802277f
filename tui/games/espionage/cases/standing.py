"""How a player stands with today's case. The home screen loads it, so it needs no NumPy."""

from games import usual_daily
from saves.profile import Profile
from tui.kit.today import today


def today_words(profile: Profile, game_id: str) -> str:
    first = profile.first_tries.at(usual_daily(game_id, today()))
    if first is None:
        return "not played"
    return "unsolved" if first.unplaced == "lost" else first.unplaced or "solved"
