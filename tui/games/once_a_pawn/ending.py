"""What is said when a match is over."""

from typing import cast

from games.once_a_pawn import LEVEL_NAMES
from games.once_a_pawn.state import State
from maps.chessboard.position import SIDE_NAMES
from textfiles.text import counted
from tui.screens.match import Match
from tui.screens.play.game_over import Ending


def ending_of(match: Match) -> Ending:
    run = match.run
    state, turn = cast(State, run.view()), run.status.score
    if state.draw_agreed:
        return Ending("Neither king fell", "Draw", f"A draw was agreed on turn {turn}.")
    if state.loser is None:
        return Ending("Neither king fell", "Draw", f"No winner after {turn} turns.")
    how = "lost the king" if run.given_up_by is None else "gave up"
    if not state.level:
        winner = SIDE_NAMES[1 - state.loser].title()
        loser = match.names.get(state.loser) or SIDE_NAMES[state.loser].title()
        loser = "You" if match.seat == state.loser else loser
        banner = winner if match.seat is None else "Lost" if match.seat == state.loser else "Won"
        return Ending(f"{winner} wins", banner, match.forfeit or f"{loser} {how} on turn {turn}.")
    opponent = match.opponent_name or LEVEL_NAMES[state.level]
    if state.loser != state.person:
        feat = f"{opponent} in {counted(turn, 'turn')}"
        summary = match.forfeit or f"You beat {feat}."
        return Ending("The spell is broken", "Won", summary, shared=f"Beat {feat}")
    shared = f"Lost to {opponent} on turn {turn}"
    return Ending("The wizard wins", "Lost", f"You {how} on turn {turn}.", shared=shared)
