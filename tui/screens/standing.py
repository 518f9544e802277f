"""How a player stands in a game, in words that the home and title screens share."""

from saves.profile import Profile
from saves.scores import Score
from saves.suspended import Suspended
from tui.today import today


def result_words(result: Score | Suspended) -> str:
    return f"{result.score}, {result.progress}"


def best_words(profile: Profile, game_id: str) -> str:
    best = profile.scores.best(game_id)
    return result_words(best) if best else "no score yet"


def today_words(profile: Profile, game_id: str) -> str:
    day = today()
    if best := profile.scores.best(game_id, day):
        return f"best {best.score}"
    suspended = profile.suspended.all(game_id)
    under_way = any(game.setup.daily and game.setup.date == day for game in suspended)
    return "under way" if under_way else "not played"
