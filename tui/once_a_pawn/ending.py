"""What is said when a match is over."""

from collections.abc import Mapping
from typing import Any

from games.engine.run import Run
from games.once_a_pawn.state import Match
from maps.chessboard.position import RED, SIDE_NAMES
from tui.once_a_pawn.cabinet import LEVEL_NAMES
from tui.screens.game_over import Ending


def ending_of(run: Run[Any, Match], names: Mapping[int, str]) -> Ending:
    match, turn = run.view(), run.status.score
    if match.loser is None:
        return Ending("Neither king fell", "Draw", f"No winner after {turn} turns.")
    how = "lost the king" if run.given_up_by is None else "gave up"
    if not match.level:
        winner = SIDE_NAMES[1 - match.loser].title()
        loser = names.get(match.loser) or SIDE_NAMES[match.loser].title()
        return Ending(f"{winner} wins", winner, f"{loser} {how} on turn {turn}.")
    if match.loser == RED:
        summary = f"You beat {LEVEL_NAMES[match.level]} in {turn} turn{'s' * (turn > 1)}."
        return Ending("The spell is broken", "Won", summary)
    return Ending("The wizard wins", "Lost", f"You {how} on turn {turn}.")
