"""One game between two AIs."""

from collections import Counter

from games.engine.matches import Result
from games.once_a_pawn import bots
from games.once_a_pawn.boards import generated_board
from games.once_a_pawn.rules import GAME, new_match


def play_game(levels: tuple[str, str], seed: int) -> Result:
    state = new_match(generated_board(seed))
    while (side := GAME.status(state).to_act) is not None:
        GAME.apply(state, side, bots.choose(state, levels[side], seed))
    winner = None if state.loser is None else 1 - state.loser
    orders = (played for played in state.history if played.side == winner and played.is_order)
    return Result(winner, GAME.status(state).score, Counter(str(each.piece) for each in orders))
