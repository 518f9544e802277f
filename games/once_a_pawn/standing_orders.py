"""Standing orders: a unit is sent somewhere, and each step is played as an ordinary move."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from games.engine.game import MalformedAction
from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.economy import site_too_near, why_not_order
from games.once_a_pawn.ground import HARVESTS
from games.once_a_pawn.movement import attacked_by, strikes
from games.once_a_pawn.numbers import LEAST_GAP, numbers_of
from games.once_a_pawn.state import Played
from games.once_a_pawn.turns import exposes_king
from games.once_a_pawn.wayfinding import route
from maps.chessboard.position import (
    BUILDINGS,
    OPEN,
    PASSABLE,
    RECRUITS,
    TERRAIN_NAMES,
    Kind,
    Order,
    Position,
    Side,
)
from maps.chessboard.squares import NAMED, NAMES, ONLY, Square, each, set_of

_TYPED = re.compile(r"(?:go|send)\s+([a-z]+\d+)[\s–-]*(?:to\s+)?([a-z]+\d+)\s*(camp|mine|city)?")


class StandingOrder(Struct, frozen=True):
    unit: Square
    """Where the unit stands now."""
    goal: Square
    builds: Kind | None = None


class Step(NamedTuple):
    """An order's next action."""

    order: StandingOrder
    ply: Move | Order


def parse_order(line: str) -> StandingOrder | None:
    """Read a typed order, such as `go c3 k9 camp`. Return `None` for any other line."""
    text = line.strip().lower()
    if text.split()[:1] not in (["go"], ["send"]):
        return None
    found = _TYPED.fullmatch(text)
    if not (found and found[1] in NAMED and found[2] in NAMED):
        raise MalformedAction("an order is like go c3 k9, or go c3 k9 camp")
    builds = next((kind for kind in BUILDINGS if kind == found[3]), None)
    return StandingOrder(NAMED[found[1]], NAMED[found[2]], builds)


def turns_of(position: Position, side: Side, order: StandingOrder) -> int | None:
    """Count the actions that an order has left, or return `None` if its way is barred."""
    stops = route(position, side, order.unit, order.goal)
    return None if stops is None else len(stops) + bool(order.builds)


def why_not_send(position: Position, side: Side, order: StandingOrder) -> str | None:
    kind, goal = position.realms[side].units.get(order.unit), NAMES[order.goal]
    if kind is None:
        return f"you have no unit on {NAMES[order.unit]}"
    if (terrain := position.terrain_at(order.goal)) not in PASSABLE:
        return f"{goal} is {TERRAIN_NAMES[terrain]}, which cannot be entered"
    if order.builds:
        if kind != "pawn":
            return "only a pawn builds"
        if terrain != OPEN or any(order.goal in realm.buildings for realm in position.realms):
            return f"nothing can be built on {goal}"
        other = site_too_near(position, Order(order.builds, order.goal))
        if order.builds in HARVESTS and other is not None:
            return f"the {order.builds} on {NAMES[other]} is within {LEAST_GAP} squares"
    if not turns_of(position, side, order):
        return f"the {kind} on {NAMES[order.unit]} has no way to {goal}"
    return None


def next_step(position: Position, orders: Iterable[StandingOrder]) -> Step | str:
    """Return the step of the first of the mover's orders that can go on, or say why none can."""
    objections = []
    for order in orders:
        objection = why_not_send(position, position.to_move, order)
        if not objection and order.builds and order.unit == order.goal:
            building = Order(order.builds, order.goal)
            if not (objection := why_not_order(position, building)):
                return Step(order, building)
        if not objection and (stops := route(position, position.to_move, order.unit, order.goal)):
            return Step(order, Move(order.unit, stops[0]))
        objections.append(objection or "")
    return objections[0] if objections else "no unit has an order"


def after_ply(
    orders: Iterable[StandingOrder], ply: Ply, position: Position, side: Side
) -> list[StandingOrder]:
    """Return a side's orders once either side has played `ply`, which led to `position`.

    An order follows a unit that is moved by hand, so that it can dodge and then go on.
    """
    left = []
    for order in orders:
        if isinstance(ply, Move) and ply.origin == order.unit:
            order = replace(order, unit=ply.target)
        has_built = isinstance(ply, Order) and ply.at == order.goal
        is_done = order.unit == order.goal and (has_built or not order.builds)
        if order.unit in position.realms[side].units and not is_done:
            left.append(order)
    return left


def risk_of(position: Position, ply: Move | Order) -> str | None:
    """Say why the mover should look before playing this step, if there is a reason."""
    if exposes_king(position, ply):
        return "your king could be taken"
    origin, target = (ply.origin, ply.target) if isinstance(ply, Move) else (None, ply.at)
    if attacked_by(position, 1 - position.to_move, origin) & ONLY[target]:
        return f"{NAMES[target]} is under fire"
    return None


def interruption(
    before: Position, now: Position, played: Sequence[Played], side: Side
) -> str | None:
    """Say what has happened between two positions that should stop a side from playing on."""
    if capture := next((it for it in reversed(played) if it.took), None):
        return f"{'you took a' if capture.side == side else 'you lost a'} {capture.took}"
    realm = now.realms[side]
    if fresh := sorted(threats(now, side) - threats(before, side)):
        target = fresh[0][1]
        kind = realm.units.get(target) or realm.buildings[target]
        return f"your {kind} on {NAMES[target]} is attacked"
    if kinds := [it for it in _affordable(now, side) if it not in _affordable(before, side)]:
        return f"you can afford a {kinds[-1]}"
    return None


def threats(position: Position, side: Side) -> set[tuple[Square, Square]]:
    """Return each enemy unit that attacks a piece of this side's, with the piece."""
    realm = position.realms[side]
    own = set_of([*realm.units, *realm.buildings])
    reaches = strikes(position, 1 - side)
    return {(enemy, target) for enemy, reach in reaches.items() for target in each(reach & own)}


def _affordable(position: Position, side: Side) -> list[Kind]:
    realm, prices = position.realms[side], numbers_of(position).prices
    kinds = [
        *(BUILDINGS if "pawn" in realm.units.values() else ()),
        *(RECRUITS if "city" in realm.buildings.values() else ()),
    ]
    return [it for it in kinds if prices[it].wood <= realm.wood and prices[it].metal <= realm.metal]
