"""Agreeing a draw. None of it uses a turn, and either side may speak during the other's."""

from games.engine.game import Action, Event, IllegalAction
from games.once_a_pawn import ACCEPT_DRAW, DECLINE_DRAW, OFFER_DRAW
from games.once_a_pawn.events import DrawDeclined, DrawOffered
from games.once_a_pawn.state import State
from maps.chessboard.position import Side

ACTIONS = OFFER_DRAW, ACCEPT_DRAW, DECLINE_DRAW


def why_not(state: State, side: Side, action: Action) -> str | None:
    if state.draws is None:
        return "no draw can be agreed in this match"
    if action != OFFER_DRAW:
        return None if state.draws.offered_by == 1 - side else "you have been offered no draw"
    if state.draws.offered_by is not None:
        return "a draw is on offer already"
    if state.draws.offered_after == len(state.history):
        return "a draw has just been declined"
    return None


def apply(state: State, side: Side, action: Action) -> list[Event]:
    if objection := why_not(state, side, action):
        raise IllegalAction(objection)
    assert state.draws
    if action == OFFER_DRAW:
        state.draws.offered_by, state.draws.offered_after = side, len(state.history)
        return [DrawOffered(side)]
    state.draws.offered_by, state.draws.agreed = None, action == ACCEPT_DRAW
    return [] if state.draws.agreed else [DrawDeclined(side)]


def lapse(state: State, mover: Side) -> None:
    """Moving declines the other side's offer."""
    if state.draws and state.draws.offered_by == 1 - mover:
        state.draws.offered_by = None
