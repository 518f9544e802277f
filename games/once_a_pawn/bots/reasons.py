"""Why an action is worth playing, as data for a screen to put into words."""

from typing import Literal, NamedTuple, TypeAlias

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots.armies import Army
from games.once_a_pawn.bots.context import SearchContext
from games.once_a_pawn.bots.styles import NORMAL
from games.once_a_pawn.bots.tree import Tree
from games.once_a_pawn.economy import site_too_near
from games.once_a_pawn.ground import HARVESTS
from games.once_a_pawn.movement import attacked_by, destinations, strikes
from games.once_a_pawn.turns import after
from maps.chessboard.position import BLUE, BUILDINGS, Kind, Order, Position, Side
from maps.chessboard.squares import ONLY, Square, Squares, distance, each, within

Idea: TypeAlias = Literal[
    "takes",  # It captures the target, which may be a building or the king.
    "forces a win",  # The king, which is the target, falls in `amount` moves.
    "escapes",  # The target, which moves, was attacked by `enemy`. It may be the king.
    "saves",  # The target was attacked by `enemy`, and now is shielded.
    "forks",  # It attacks all the targets, of which there are at least two.
    "threatens the king",
    "attacks",  # It threatens to win the target.
    "defends",  # The target had no defender.
    "builds",  # The target is the new building, and `amount` is what it will earn a turn.
    "trains",  # The target is the new unit.
    "clears the city",  # The target may now train.
    "heads for a site",  # The target is what the pawn could build nearby, to earn `amount`.
    "advances",  # It comes nearer the target, which is the enemy king.
    "regroups",  # It has `amount` moves from its new square.
    "passes",
]
THREATS: tuple[Idea, ...] = ("forks", "attacks", "threatens the king")
GOOD_YIELD = 6
SITE_RANGE = 6


class Piece(NamedTuple):
    kind: Kind
    at: Square


class Reason(NamedTuple):
    idea: Idea
    piece: Kind | None = None
    """The unit that moves or builds, or the city that trains."""
    targets: tuple[Piece, ...] = ()
    """What the idea is about, dearest first, where it stood before the action."""
    amount: int = 0
    enemy: Piece | None = None
    side: Side = BLUE
    ply: Ply = None
    took: Piece | None = None


def reason_for(position: Position, ply: Ply) -> Reason:
    """Name the plainest thing that a legal action does. It searches nothing."""
    reason = _plainest_reason(position, ply)
    took = reason.targets[0] if reason.idea == "takes" else None
    return reason._replace(side=position.to_move, ply=ply, took=took)


def prospect_of(position: Position, move: Move) -> Reason | None:
    """Find the best threat that a unit could safely make from its new square, if it were let."""
    side, later = position.to_move, after(position, move)
    later.to_move, fire = side, attacked_by(later, 1 - side, move.target)
    targets = each(destinations(later, side, move.target) & ~fire)
    reasons = (reason_for(later, Move(move.target, at)) for at in targets)
    threats = (it for it in reasons if it.idea in THREATS)
    return min(threats, key=lambda it: THREATS.index(it.idea), default=None)


def _plainest_reason(position: Position, ply: Ply) -> Reason:
    if ply is None:
        return Reason("passes")
    context = SearchContext(position, NORMAL)
    if isinstance(ply, Order):
        made = Piece(ply.kind, ply.at)
        if ply.kind in BUILDINGS:
            return Reason("builds", "pawn", (made,), context.ground.yield_of(*made))
        return Reason("trains", "city", (made,))
    return _tactical_reason(position, context, ply) or _quiet_reason(position, context, ply)


def _tactical_reason(position: Position, context: SearchContext, move: Move) -> Reason | None:
    us, them = context.us, context.them
    kind = us.units[move.origin]

    def pieces(army: Army, squares: Squares) -> tuple[Piece, ...]:
        buildings = position.mover.buildings | position.opponent.buildings
        found = (Piece(army.units.get(at) or buildings[at], at) for at in each(squares))
        return tuple(sorted(found, key=lambda it: -context.capture_value(army, it.at)))

    def rescue(target: Piece) -> Reason:
        attackers = (
            at
            for at, reach in strikes(position, 1 - position.to_move).items()
            if reach & ONLY[target.at]
        )
        enemy = next((Piece(them.units[at], at) for at in attackers), None)
        idea: Idea = "escapes" if target.at == move.origin else "saves"
        return Reason(idea, kind, (target,), enemy=enemy)

    if taken := ONLY[move.target] & (them.squares | them.buildings):
        return Reason("takes", kind, pieces(them, taken))
    later = Tree(context).after(move)
    them_later, us_later = later.us, later.them
    still_hanging = _hanging(us_later, them_later)
    if still_hanging & ONLY[move.target]:
        still_hanging |= ONLY[move.origin]
    saved = _hanging(us, them) & ~still_hanging
    if saved & ONLY[us.king]:
        return rescue(Piece("king", us.king))
    prey = _hanging(them_later, us_later) & ~_hanging(them, us)
    prey &= attacked_by(after(position, move), position.to_move)  # Not through the king.
    if prey.bit_count() > 1:
        return Reason("forks", kind, pieces(them, prey))
    if prey & ONLY[them.king]:
        return Reason("threatens the king", kind, pieces(them, prey))
    if saved:
        dearest = pieces(us, saved)[0]
        stands_fast = dearest.at != move.origin and them_later.attacks & ONLY[dearest.at]
        return Reason("defends", kind, (dearest,)) if stands_fast else rescue(dearest)
    if prey:
        return Reason("attacks", kind, pieces(them, prey))
    if guarded := us.buildings & us_later.attacks & ~us.attacks & ~ONLY[move.origin]:
        return Reason("defends", kind, pieces(us, guarded)[:1])
    return None


def _hanging(army: Army, enemy: Army) -> Squares:
    """Return what the enemy could win: the king, what has no defender, and what is dearer."""
    hanging = (army.squares | army.buildings) & enemy.attacks & (~army.attacks | ONLY[army.king])
    for at in each(army.squares & enemy.attacks):
        if enemy.attacks_of_cheaper_than(army.units[at]) & ONLY[at]:
            hanging |= ONLY[at]
    return hanging


def _quiet_reason(position: Position, context: SearchContext, move: Move) -> Reason:
    kind, king = context.us.units[move.origin], context.them.king
    if position.mover.buildings.get(move.origin) == "city":
        return Reason("clears the city", kind, (Piece("city", move.origin),))
    if kind == "pawn" and (site := _site_ahead(position, context, move)):
        return Reason("heads for a site", kind, (site,), context.ground.yield_of(*site))
    if kind != "king" and distance(move.target, king) < distance(move.origin, king):
        return Reason("advances", kind, (Piece("king", king),))
    freedom = destinations(after(position, move), position.to_move, move.target).bit_count()
    return Reason("regroups", kind, amount=freedom)


def _site_ahead(position: Position, context: SearchContext, move: Move) -> Piece | None:
    ground = context.ground
    sites = (
        Piece(kind, at)
        for at in each(within(SITE_RANGE, move.target) & ground.buildable & ~context.buildings)
        for kind in HARVESTS
        if ground.yield_of(kind, at) >= GOOD_YIELD
        and distance(move.target, at) < distance(move.origin, at)
        and site_too_near(position, Order(kind, at)) is None
    )
    return max(
        sites, key=lambda it: ground.yield_of(*it) - distance(move.target, it.at), default=None
    )
