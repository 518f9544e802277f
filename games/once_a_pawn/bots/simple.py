"""The two opponents that look no further than their own move."""

from numpy.random import RandomState

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots.routes import Approach
from games.once_a_pawn.economy import income, legal_orders, sites_of
from games.once_a_pawn.ground import HARVESTS, ground_of
from games.once_a_pawn.movement import attacked_by, legal_moves, obstacles
from games.once_a_pawn.numbers import LEAST_GAP
from maps.chessboard.position import RECRUITS, Kind, Order, Position
from maps.chessboard.squares import ONLY, Square, distance, each

POINTS: dict[Kind, int] = {
    "pawn": 100,
    "knight": 150,
    "bishop": 220,
    "rook": 260,
    "queen": 480,
    "king": 10_000,
    "camp": 120,
    "mine": 120,
    "city": 250,
}
ADVANCE = 10
JITTER = 3
FAIR_YIELD = 6


def classic(position: Position, chance: RandomState) -> Ply:
    """Play as the original's AI does: prioritize each action, add jitter, and take the highest."""
    priorities = _priorities(position)
    for move in legal_moves(position):
        priorities[move] += _site_seeking_bonus(position, move)
    priorities |= {order: _worth_ordering(position, order) for order in legal_orders(position)}
    return _highest(priorities, chance)


def rush(position: Position, chance: RandomState) -> Ply:
    """March on the king with what there is, and buy only when nothing can move."""
    return _highest(_priorities(position) or dict.fromkeys(legal_orders(position), 0), chance)


def _highest(priorities: dict[Ply, int], chance: RandomState) -> Ply:
    jitters = dict(zip(priorities, chance.randint(JITTER, size=len(priorities)), strict=True))
    return max(priorities, key=lambda ply: priorities[ply] + jitters[ply], default=None)


def _priorities(position: Position) -> dict[Ply, int]:
    """Prioritize moves: capture, leave or keep out of enemy attack, or else close on the king."""
    own, enemy = position.mover, position.opponent
    attacks, advances = attacked_by(position, 1 - position.to_move), _advances(position)
    priorities: dict[Ply, int] = {}
    for move in legal_moves(position):
        worth = POINTS[own.units[move.origin]]
        capture_value = (layer.get(move.target) for layer in (enemy.units, enemy.buildings))
        priorities[move] = (
            sum(POINTS[kind] for kind in capture_value if kind)
            * (3 if move.target == enemy.king else 1)
            + (worth if attacks & ONLY[move.origin] else 0)
            - (worth if attacks & ONLY[move.target] else 0)
            + advances.get(move, 0)
        )
    return priorities


def _advances(position: Position) -> dict[Move, int]:
    ground, in_the_way = ground_of(position.terrain), obstacles(position)
    king = ONLY[position.opponent.king or 0]
    approaches = {kind: Approach(ground, kind, king, in_the_way, ~in_the_way) for kind in RECRUITS}
    advances: dict[Move, int] = {}
    for origin, kind in position.mover.units.items():
        reach = ground.reach(kind, origin, in_the_way)
        if kind != "king" and (found := approaches[kind].nearest(reach)):
            advances |= {Move(origin, target): ADVANCE for target in each(found[1])}
    return advances


def _site_seeking_bonus(position: Position, move: Move) -> int:
    """Score a pawn's move to richer squares, until its side has both kinds of income."""
    if position.mover.units[move.origin] != "pawn":
        return 0
    earned = dict(zip(HARVESTS, income(position, position.mover), strict=True))
    gains = [
        _yield(position, kind, move.target) - _yield(position, kind, move.origin)
        for kind in HARVESTS
        if not earned[kind]
    ]
    return 8 * max([0, *gains])


def _yield(position: Position, kind: Kind, square: Square) -> int:
    crowded = any(distance(other, square) <= LEAST_GAP for other in sites_of(position, kind))
    return 0 if crowded else ground_of(position.terrain).yield_of(kind, square)


def _worth_ordering(position: Position, order: Order) -> int:
    if order.kind in HARVESTS:
        amount = _yield(position, order.kind, order.at)
        return 8 * amount if amount >= FAIR_YIELD else -ADVANCE
    if not income(position, position.mover).wood:
        return -ADVANCE
    if order.kind == "city":
        return 0 if "city" in position.mover.buildings.values() else 5 * ADVANCE
    saving_up = order.kind == "pawn" and [*position.mover.units.values()].count("pawn") >= 4
    return 0 if saving_up else 2 * ADVANCE + POINTS[order.kind] // 10
