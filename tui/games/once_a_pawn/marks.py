"""What is marked on the board: the last move, enemy fire, legal moves and a building's reach."""

from games.once_a_pawn import numbers
from games.once_a_pawn.actions import Move, Ply, parse
from games.once_a_pawn.ground import HARVESTS, ground_of
from games.once_a_pawn.movement import attacked_by, threats_to_king
from games.once_a_pawn.state import State
from maps.chessboard.position import Order, Position, Side
from maps.chessboard.squares import ONLY, Square, each, within
from tui.games.once_a_pawn.selection import Selection
from tui.games.once_a_pawn.tiles import Mark

CAME_FROM = Mark("trail", "○", "gold")
ARRIVED = Mark("trail", "•", "gold")
UNDER_WAY = Mark("trail", "…", "gold")
FIRE = Mark("fire", "××", "red-light")
SAFE_MOVE = Mark("move", "•", "move")
RISKY_MOVE = Mark("move", "×", "risk")
CAPTURE = Mark("move", "×", "risk", halo="risk")
SELECTED = Mark("move", "", "white", halo="white")
ALARM = Mark("fire", "!", "risk", halo="risk")
ADVISED = Mark("trail", "★", "gold")
IN_RANGE = Mark("zone", "·", "tile-light")
HARVESTED = Mark("zone", "+1", "gold")


def last_move(state: State) -> dict[Square, Mark]:
    ply = parse(state.history[-1].action) if state.history else None
    marks = {ply.origin: CAME_FROM, ply.target: ARRIVED} if isinstance(ply, Move) else {}
    pending = (realm.pending for realm in state.position.realms)
    return marks | {order.at: UNDER_WAY for order in pending if order}


def enemy_fire(position: Position, side: Side) -> dict[Square, Mark]:
    own = position.realms[side]
    return {
        square: ALARM if square in own.units or square in own.buildings else FIRE
        for square in each(attacked_by(position, 1 - side))
        if square not in position.realms[1 - side].units
    }


def danger(position: Position, side: Side) -> dict[Square, Mark]:
    attackers, king = threats_to_king(position, side), position.realms[side].king
    return dict.fromkeys([*attackers, king], ALARM) if attackers and king is not None else {}


def choices(position: Position, selection: Selection) -> dict[Square, Mark]:
    if selection.selected is None:
        return {}
    if selection.order:
        return _reach_of(position, selection.order) | {selection.selected: SELECTED}
    enemy, fire = position.opponent, attacked_by(position, 1 - position.to_move, selection.selected)
    marks = {at: RISKY_MOVE if fire & ONLY[at] else SAFE_MOVE for at in each(selection.targets)}
    marks |= {at: CAPTURE for at in marks if at in enemy.units or at in enemy.buildings}
    return marks | {selection.selected: SELECTED}


def advice(ply: Ply) -> dict[Square, Mark]:
    return {ply.target: ADVISED} if isinstance(ply, Move) else {}


def _reach_of(position: Position, order: Order) -> dict[Square, Mark]:
    if order.kind not in HARVESTS:
        return {}
    harvested = ground_of(position.terrain).harvested_from(order.kind, order.at)
    reach = dict.fromkeys(each(within(numbers.HARVEST_RADIUS, order.at)), IN_RANGE)
    return reach | dict.fromkeys(each(harvested), HARVESTED)
