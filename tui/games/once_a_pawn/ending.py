"""What is said when a match is over."""

from collections.abc import Mapping
from typing import Any

from games.engine.run import Run
from games.once_a_pawn.state import State
from maps.chessboard.position import RED, SIDE_NAMES
from tui.games.once_a_pawn.ui import LEVEL_NAMES
from tui.screens.play.game_over import Ending


def ending_of(run: Run[Any, State], names: Mapping[int, str]) -> Ending:
    state, turn = run.view(), run.status.score
    if state.loser is None:
        return Ending("Neither king fell", "Draw", f"No winner after {turn} turns.")
    how = "lost the king" if run.given_up_by is None else "gave up"
    if not state.level:
        winner = SIDE_NAMES[1 - state.loser].title()
        loser = names.get(state.loser) or SIDE_NAMES[state.loser].title()
        return Ending(f"{winner} wins", winner, f"{loser} {how} on turn {turn}.")
    if state.loser == RED:
        summary = f"You beat {LEVEL_NAMES[state.level]} in {turn} turn{'s' if turn > 1 else ''}."
        return Ending("The spell is broken", "Won", summary)
    return Ending("The wizard wins", "Lost", f"You {how} on turn {turn}.")
