"""Where units may go, and what they attack."""

from games.once_a_pawn.actions import Move
from games.once_a_pawn.ground import ground_of
from maps.chessboard.position import PASSABLE, TERRAIN_NAMES, Kind, Position, Realm, Side
from maps.chessboard.squares import NAMES, ONLY, Square, Squares, each, set_of


def obstacles(position: Position) -> Squares:
    """Return the blockers. A move ends on the first unit or building that it meets."""
    blue, red = position.realms
    return set_of((*blue.units, *blue.buildings, *red.units, *red.buildings))


def destinations(position: Position, side: Side, origin: Square) -> Squares:
    units = position.realms[side].units
    reach = ground_of(position.terrain).reach(units[origin], origin, obstacles(position))
    return reach & ~set_of(units)


def legal_moves(position: Position) -> list[Move]:
    ground, units = ground_of(position.terrain), position.mover.units
    in_the_way, vacant = obstacles(position), ~set_of(units)
    return [
        Move(origin, target)
        for origin, kind in units.items()
        for target in each(ground.reach(kind, origin, in_the_way) & vacant)
    ]


def strikes(position: Position, side: Side, vacated: Square | None = None) -> dict[Square, Squares]:
    """Return what each of a side's units attacks or defends, counting one about to appear."""
    ground, realm, in_the_way = (
        ground_of(position.terrain),
        position.realms[side],
        obstacles(position),
    )
    if vacated is not None and vacated not in position.realms[1 - side].buildings:
        in_the_way &= ~ONLY[vacated]
    return {at: ground.reach(kind, at, in_the_way) for at, kind in fighters(realm).items()}


def fighters(realm: Realm) -> dict[Square, Kind]:
    """Return a side's units and any in training, which only taking its city can stop."""
    if realm.pending and realm.pending.at not in realm.units:
        return realm.units | {realm.pending.at: realm.pending.kind}
    return realm.units


def attacked_by(position: Position, side: Side, vacated: Square | None = None) -> Squares:
    """Return the squares that a side attacks, once the other's unit has left any `vacated` one."""
    attacked = 0
    for reach in strikes(position, side, vacated).values():
        attacked |= reach
    return attacked


def threats_to_king(position: Position, side: Side) -> list[Square]:
    if (king := position.realms[side].king) is None:
        return []
    ground, there = ground_of(position.terrain), ONLY[king]
    return [
        at
        for at, kind in fighters(position.realms[1 - side]).items()
        if ground.rays[kind][at].lines & there
        and ground.reach(kind, at, obstacles(position)) & there
    ]


def why_not_move(position: Position, move: Move) -> str | None:
    kind, origin, target = position.mover.units.get(move.origin), move.origin, move.target
    if kind is None:
        return f"you have no unit on {NAMES[origin]}"
    if (terrain := position.terrain_at(target)) not in PASSABLE:
        return f"{NAMES[target]} is {TERRAIN_NAMES[terrain]}, which cannot be entered"
    if not destinations(position, position.to_move, origin) & ONLY[target]:
        return f"the {kind} on {NAMES[origin]} cannot reach {NAMES[target]}"
    return None
