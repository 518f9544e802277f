"""A match as plain data, for programs. Both sides see all of it."""

from typing import Any

from games.engine.game import Observation
from games.once_a_pawn.actions import notation
from games.once_a_pawn.economy import income
from games.once_a_pawn.numbers import numbers_of
from games.once_a_pawn.state import State
from maps.chessboard.position import LAST_TURN, SIDE_NAMES, SIDES, Position, Realm, Side
from maps.chessboard.squares import NAMES


def observation_of(state: State, side: Side) -> Observation:
    position, is_over = state.position, state.drawn or state.loser is not None
    return {
        "you": SIDE_NAMES[side],
        "enemy": SIDE_NAMES[1 - side],
        "to_move": None if is_over else SIDE_NAMES[position.to_move],
        "winner": None if state.loser is None else SIDE_NAMES[1 - state.loser],
        "turn": min(position.turn, LAST_TURN),
        "last_turn": LAST_TURN,
        "terrain": position.ranks,
        **{SIDE_NAMES[each]: _realm(position, position.realms[each]) for each in SIDES},
        "prices": {kind: price._asdict() for kind, price in numbers_of(position).prices.items()},
        "history": [played.action for played in state.history],
    }


def _realm(position: Position, realm: Realm) -> dict[str, Any]:
    return {
        "wood": realm.wood,
        "metal": realm.metal,
        "income": income(position, realm)._asdict(),
        "units": {NAMES[square]: kind for square, kind in realm.units.items()},
        "buildings": {NAMES[square]: kind for square, kind in realm.buildings.items()},
        "pending": notation(realm.pending) if realm.pending else None,
    }
