"""The line under the board: what has just happened, or what the cursor is on."""

from games.once_a_pawn.actions import parse, squares_of
from games.once_a_pawn.economy import site_too_near, why_not_order
from games.once_a_pawn.ground import HARVESTS, ground_of
from games.once_a_pawn.movement import threats_to_king
from games.once_a_pawn.state import Played, State
from maps.chessboard.position import (
    BUILDINGS,
    OPEN,
    SIDE_NAMES,
    TERRAIN_NAMES,
    Kind,
    Order,
    Position,
    Side,
)
from maps.chessboard.squares import NAMES, Square
from tui.kit.look.glyphs import sentence

PRODUCE: dict[Kind, str] = {"camp": "wood", "mine": "metal"}


def about_square(position: Position, square: Square) -> str:
    terrain, ground = position.terrain_at(square), ground_of(position.terrain)
    things = []
    for side, realm in enumerate(position.realms):
        if unit := realm.units.get(square):
            things.append(f"{SIDE_NAMES[side]} {unit}")
        if building := realm.buildings.get(square):
            earns = f" +{ground.yield_of(building, square)}" if building in HARVESTS else ""
            things.append(f"{SIDE_NAMES[side]} {building}{earns}")
        if realm.pending and realm.pending.at == square:
            things.append(f"{realm.pending.kind} on its way")
    if not things and terrain == OPEN:
        yields = {kind: ground.yield_of(kind, square) for kind in HARVESTS}
        free = (kind for kind in HARVESTS if site_too_near(position, Order(kind, square)) is None)
        things = [f"a {kind} +{yields[kind]}" for kind in free if yields[kind]]
        things = [f"room for {' or '.join(things)}"] if things else []
    return f"{NAMES[square]}: {', '.join(things) or TERRAIN_NAMES[terrain]}"


def about_order(position: Position, order: Order) -> tuple[str, bool]:
    """Describe an order, and say whether it is allowed and of any use."""
    if objection := why_not_order(position, order):
        return sentence(objection), False
    if order.kind in HARVESTS:
        amount = ground_of(position.terrain).yield_of(order.kind, order.at)
        if not amount:
            return (
                f"No {TERRAIN_NAMES[HARVESTS[order.kind]]} is near: it would earn nothing.",
                False,
            )
        return f"A {order.kind} here earns {amount} {PRODUCE[order.kind]} a turn.", True
    verb = "Build" if order.kind in BUILDINGS else "Train"
    return f"{verb} a {order.kind} here? It takes a turn.", True


def about_threat(state: State, side: Side) -> str | None:
    position = state.position
    attackers = threats_to_king(position, side)
    if not attackers:
        return None
    enemy = position.realms[1 - side]
    kind = enemy.units.get(attackers[0]) or (enemy.pending and enemy.pending.kind)
    whose = "your" if state.level and side == state.person else f"{SIDE_NAMES[side]}'s"
    return f"The {kind} on {NAMES[attackers[0]]} threatens {whose} king!"


def squares_of_last_turn(state: State) -> tuple[Square, ...]:
    ply = parse(state.history[-1].action) if state.history else None
    return squares_of(ply) if ply else ()


def about_turn(played: Played) -> str:
    who, (_, order, place) = SIDE_NAMES[played.side].title(), played.action.partition("@")
    if order:
        verb = "builds" if played.piece in BUILDINGS else "trains"
        return f"{who} {verb} a {played.piece} on {place}."
    if not played.piece:
        return f"{who} passes."
    target = played.action.partition("-")[2]
    ply = f"takes a {played.took} on" if played.took else "goes to"
    return f"{who}'s {played.piece} {ply} {target}."
