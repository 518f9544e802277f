"""Playing one side's turn on a position."""

from msgspec.structs import replace

from games.engine.game import Event
from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.economy import income, legal_orders, why_not_order
from games.once_a_pawn.events import Captured, Finished, Moved, Ordered, Seized
from games.once_a_pawn.movement import legal_moves, threats_to_king, why_not_move
from games.once_a_pawn.numbers import numbers_of
from maps.chessboard.position import BLUE, BUILDINGS, Order, Position, Realm


def legal_plies(position: Position) -> list[Ply]:
    return [*legal_moves(position), *legal_orders(position)] or [None]


def why_not(position: Position, ply: Ply) -> str | None:
    if isinstance(ply, Move):
        return why_not_move(position, ply)
    if ply:
        return why_not_order(position, ply)
    return None if legal_plies(position) == [None] else "you may pass only with nothing else to do"


def play(position: Position, ply: Ply) -> list[Event]:
    """Play a legal ply and, unless it takes the king, begin the other side's turn."""
    events: list[Event] = []
    if isinstance(ply, Move):
        events = _move(position, ply)
    elif ply:
        events = [_pay_for(position, ply)]
    if position.opponent.king is None:
        return events
    position.to_move = 1 - position.to_move
    position.turn += position.to_move == BLUE
    events += finish_order(position)
    wood, metal = income(position, position.mover)
    position.mover.wood += wood
    position.mover.metal += metal
    return events


def finish_order(position: Position) -> list[Event]:
    realm = position.mover
    order, realm.pending = realm.pending, None
    if order is None:
        return []
    (realm.buildings if order.kind in BUILDINGS else realm.units)[order.at] = order.kind
    return [Finished(position.to_move, order.kind, order.at)]


def copy_of(position: Position) -> Position:
    blue, red = (
        Realm(each.wood, each.metal, dict(each.units), dict(each.buildings), each.pending)
        for each in position.realms
    )
    return replace(position, realms=(blue, red))


def after(position: Position, ply: Ply) -> Position:
    play(later := copy_of(position), ply)
    return later


def exposes_king(position: Position, ply: Ply) -> bool:
    return bool(
        (later := after(position, ply)).to_move != position.to_move
        and threats_to_king(later, position.to_move)
    )


def _move(position: Position, move: Move) -> list[Event]:
    side, own, enemy, target = position.to_move, position.mover, position.opponent, move.target
    kind = own.units[target] = own.units.pop(move.origin)
    events: list[Event] = [Moved(side, kind, move.origin, target)]
    if victim := enemy.units.pop(target, None):
        events.append(Captured(side, victim, target))
    if building := enemy.buildings.pop(target, None):
        own.buildings[target] = building
        events.append(Seized(side, building, target))
    if enemy.pending and enemy.pending.at == target:
        enemy.pending = None
    return events


def _pay_for(position: Position, order: Order) -> Event:
    realm, price = position.mover, numbers_of(position).prices[order.kind]
    realm.wood -= price.wood
    realm.metal -= price.metal
    realm.pending = order
    return Ordered(position.to_move, order.kind, order.at)
