"""What a match between bots counts of each game."""

from collections import Counter

from games.engine.game import Options
from games.espionage.numbers import DECK, LAST_TURN
from games.espionage.seats import group_of
from games.espionage.state import State


def options_for(spies: int) -> Options:
    return {"spies": spies, "players": 2 * spies}


def summarize(state: State) -> tuple[int, Counter[str]]:
    played = (deed.kind for deed in state.record if group_of(deed.seat) != state.loser)
    return min(state.turn, LAST_TURN), Counter(it for it in played if it in DECK)
