"""A match as it stood after each of its moves."""

from msgspec.structs import replace

from games.once_a_pawn import turns
from games.once_a_pawn.actions import parse
from games.once_a_pawn.state import State


def moments_of(state: State) -> list[State]:
    """List the match before its first move and after each. They are only to be looked at."""
    positions = [state.opening]
    for played in state.history:
        positions.append(turns.after(positions[-1], parse(played.action)))
    return [
        replace(
            state,
            position=position,
            history=state.history[:count],
            resigned=None,
            draws=None,
            failed=False,
        )
        for count, position in enumerate(positions)
    ]
