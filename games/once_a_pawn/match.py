"""What a match between bots counts of each game."""

from collections import Counter

from games.once_a_pawn.rules import GAME
from games.once_a_pawn.state import State

OPTIONS = {"players": 2}


def summarize(state: State) -> tuple[int, Counter[str]]:
    orders = (it for it in state.history if it.is_order and 1 - it.side == state.loser)
    return GAME.status(state).score, Counter(str(each.piece) for each in orders)
