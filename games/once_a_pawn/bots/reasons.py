"""Why an action is worth playing, as data for a screen to put into words."""

from typing import Literal, NamedTuple, TypeAlias

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots.armies import Army, SearchContext
from games.once_a_pawn.bots.styles import NORMAL
from games.once_a_pawn.economy import site_too_near
from games.once_a_pawn.ground import HARVESTS
from maps.chessboard.position import BUILDINGS, Kind, Order, Position
from maps.chessboard.squares import ONLY, Square, Squares, distance, each, within

Idea: TypeAlias = Literal[
    "takes",  # It captures the target, which may be a building or the king.
    "forces a win",  # The king, which is the target, falls in `amount` moves.
    "saves",  # The target was attacked, and now has moved or is shielded. It may be the king.
    "forks",  # It attacks all the targets, of which there are at least two.
    "threatens the king",
    "attacks",  # It threatens to win the target.
    "defends",  # The target had no defender.
    "builds",  # The target is the new building, and `amount` is what it will earn a turn.
    "trains",  # The target is the new unit.
    "clears the city",  # The target may now train.
    "heads for a site",  # The target is what the pawn could build nearby, to earn `amount`.
    "advances",  # It comes nearer the target, which is the enemy king.
    "regroups",
    "passes",
]
GOOD_YIELD = 6
SITE_RANGE = 6


class Piece(NamedTuple):
    kind: Kind
    at: Square


class Reason(NamedTuple):
    idea: Idea
    piece: Kind | None = None
    """The unit that moves."""
    targets: tuple[Piece, ...] = ()
    """What the idea is about, dearest first, where it stood before the action."""
    amount: int = 0


def reason_for(position: Position, ply: Ply) -> Reason:
    """Name the plainest thing that a legal action does. It searches nothing."""
    if ply is None:
        return Reason("passes")
    context = SearchContext(position, NORMAL)
    if isinstance(ply, Order):
        idea: Idea = "builds" if ply.kind in BUILDINGS else "trains"
        made = Piece(ply.kind, ply.at)
        return Reason(idea, None, (made,), context.ground.yield_of(*made))
    return _tactical_reason(position, context, ply) or _quiet_reason(position, context, ply)


def _tactical_reason(position: Position, context: SearchContext, move: Move) -> Reason | None:
    us, them = context.us, context.them
    kind = us.units[move.origin]

    def pieces(army: Army, squares: Squares) -> tuple[Piece, ...]:
        buildings = position.mover.buildings | position.opponent.buildings
        found = (Piece(army.units.get(at) or buildings[at], at) for at in each(squares))
        return tuple(sorted(found, key=lambda it: -context.capture_value(army, it.at)))

    if taken := ONLY[move.target] & (them.squares | them.buildings):
        return Reason("takes", kind, pieces(them, taken))
    them_later, us_later = context.after_move(us, them, move.origin, move.target)
    still_hanging = _hanging(us_later, them_later)
    if still_hanging & ONLY[move.target]:
        still_hanging |= ONLY[move.origin]
    saved = _hanging(us, them) & ~still_hanging
    if saved & ONLY[us.king]:
        return Reason("saves", kind, pieces(us, ONLY[us.king]))
    prey = _hanging(them_later, us_later) & ~_hanging(them, us)
    if prey.bit_count() > 1:
        return Reason("forks", kind, pieces(them, prey))
    if prey & ONLY[them.king]:
        return Reason("threatens the king", kind, pieces(them, prey))
    if saved:
        dearest = pieces(us, saved)[0]
        stands_fast = dearest.at != move.origin and them_later.attacks & ONLY[dearest.at]
        return Reason("defends" if stands_fast else "saves", kind, (dearest,))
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
    return Reason("regroups", kind)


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
