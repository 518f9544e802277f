"""Routes for a player's units, and the sites that are worth a pawn's walk."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.once_a_pawn.economy import sites_of
from games.once_a_pawn.ground import HARVESTS, ground_of
from games.once_a_pawn.movement import attacked_by, obstacles
from games.once_a_pawn.numbers import LEAST_GAP
from maps.chessboard.position import Kind, Position, Side
from maps.chessboard.squares import ONLY, Square, Squares, each, point_of, set_of, widened, within

LONGEST_DETOUR = 2
"""How many more moves a route may take in order to keep out of fire."""
LEAST_YIELD = 4
SITES_OF_A_KIND = 4


class Site(NamedTuple):
    kind: Kind
    at: Square
    earns: int
    pawn: Square
    """The pawn that is the fewest moves away."""
    moves: int


def route(position: Position, side: Side, origin: Square, goal: Square) -> list[Square] | None:
    """List the stops of a unit's way to a square, or return `None` if there is no way.

    It takes nothing before the goal, and keeps out of fire if a short detour does so.
    """
    if goal == origin:
        return []
    if goal in position.realms[side].units or not ground_of(position.terrain).passable & ONLY[goal]:
        return None
    fire, free = attacked_by(position, 1 - side, origin), _free_squares(position, side)
    shortest = _route_over(position, side, origin, goal, free, fire)
    if shortest and fire & set_of(shortest[:-1]):
        safe = _route_over(position, side, origin, goal, free & ~fire, fire)
        if safe and len(safe) <= len(shortest) + LONGEST_DETOUR:
            return safe
    return shortest


def good_sites(
    position: Position,
    side: Side,
    pawns: Iterable[Square],
    claimed: Sequence[tuple[Kind, Square]] = (),
) -> list[Site]:
    """List the best camps and mines for these pawns. All can be built, as can the `claimed`."""
    ground, free = ground_of(position.terrain), _free_squares(position, side)
    walks: dict[Square, tuple[int, Square]] = {}
    for pawn in pawns:
        for moves, ring in enumerate(_rings(position, "pawn", pawn, pawn, free)):
            for at in each(ring & ground.buildable):
                walks[at] = min(walks.get(at, (moves, pawn)), (moves, pawn))
    built = set_of(at for realm in position.realms for at in realm.buildings)
    chosen: list[Site] = []
    for kind in HARVESTS:
        rivals = [*sites_of(position, kind), *(at for it, at in claimed if it == kind)]
        barred = widened(set_of(rivals), LEAST_GAP) | built
        barred |= set_of(site.at for site in chosen)
        sites = [
            Site(kind, at, earns, pawn, moves)
            for at, (moves, pawn) in walks.items()
            if not barred & ONLY[at] and (earns := ground.yield_of(kind, at)) >= LEAST_YIELD
        ]
        for _ in range(SITES_OF_A_KIND):
            if not sites:
                break
            chosen.append(best := max(sites, key=_merit))
            sites = [site for site in sites if not within(LEAST_GAP, best.at) & ONLY[site.at]]
    return sorted(chosen, key=_merit, reverse=True)


def _merit(site: Site) -> tuple[int, int]:
    """Rate a site. A move of walking costs about as much as one square of income is worth."""
    return site.earns - site.moves, site.earns


def _free_squares(position: Position, side: Side) -> Squares:
    enemy = position.realms[1 - side]
    return ~set_of([*position.realms[side].units, *enemy.units, *enemy.buildings])


def _rings(
    position: Position, kind: Kind, unit: Square, start: Square, stops: Squares
) -> Iterator[Squares]:
    """Yield the squares that are 0, 1, 2… moves from `start`, as if `unit` had left the board."""
    ground, in_the_way = ground_of(position.terrain), obstacles(position)
    if not any(unit in realm.buildings for realm in position.realms):
        in_the_way &= ~ONLY[unit]
    ring = seen = ONLY[start]
    while ring:
        yield ring
        ring = ground.spread(kind, ring, in_the_way) & (stops | ONLY[unit]) & ~seen
        seen |= ring


def _route_over(
    position: Position, side: Side, origin: Square, goal: Square, stops: Squares, fire: Squares
) -> list[Square] | None:
    kind, rings = position.realms[side].units[origin], []
    for ring in _rings(position, kind, origin, goal, stops):
        if ring & ONLY[origin]:
            break
        rings.append(ring)
    else:
        return None
    ground, in_the_way = ground_of(position.terrain), obstacles(position)
    (goal_x, goal_y), way = point_of(goal), [origin]

    def drawback(at: Square) -> tuple[bool, int]:
        x, y = point_of(at)
        return bool(fire & ONLY[at]), (x - goal_x) ** 2 + (y - goal_y) ** 2

    for ring in reversed(rings):
        way.append(min(each(ground.reach(kind, way[-1], in_the_way) & ring), key=drawback))
    return way[1:]
