"""What is added to a board before the first move: the developed start, and a handicap."""

from collections.abc import Iterable

from games.engine.game import BadOption
from games.once_a_pawn.ground import HARVESTS, ground_of
from games.once_a_pawn.movement import attacked_by, obstacles
from games.once_a_pawn.numbers import DEVELOPED_STOCK, LEAST_GAP, PAWN_STEPS
from maps.chessboard.position import BLUE, BRIDGE, Kind, Position, Side
from maps.chessboard.squares import (
    ONLY,
    Square,
    Squares,
    distance,
    each,
    joined_to,
    opposite,
    point_of,
    set_of,
    widened,
    within,
)

VANGUARD: tuple[Kind, ...] = ("knight", "bishop", "rook", "queen")


def develop(position: Position) -> None:
    """Give both sides of a symmetric board a camp, a mine and a vanguard, half a turn apart.

    Each building takes the richest site of the home bank, with a pawn just too far to guard it.
    The vanguard stands at the nearest bridge. Nothing begins under attack.
    """
    ground, (blue, red) = ground_of(position.terrain), position.realms
    city = next(iter(blue.buildings))
    bank = joined_to(ONLY[city], ground.buildable)
    home = set_of(at for at in each(bank) if distance(at, city) < distance(at, opposite(city)))
    pawns = [at for at, kind in blue.units.items() if kind == "pawn"]
    for kind, pawn in zip(HARVESTS, (pawns[0], pawns[-1]), strict=True):
        del blue.units[pawn], red.units[opposite(pawn)]
        sites = _nearest_first(home & ~obstacles(position), city)
        site = max(
            (at for at in sites if distance(at, opposite(at)) > LEAST_GAP),
            key=lambda at: ground.yield_of(kind, at),
        )
        blue.buildings[site] = red.buildings[opposite(site)] = kind
        _place_pair(position, "pawn", _nearest_first(home & ~within(PAWN_STEPS, site), site))
    bridge = _nearest_first(ground.marked(BRIDGE), city)[0]
    for kind in VANGUARD:
        posts = home & ~widened(ground.marked(BRIDGE))
        _place_pair(position, kind, _nearest_first(posts, bridge))
    for realm in position.realms:
        realm.wood, realm.metal = DEVELOPED_STOCK


def give_extra_unit(position: Position, side: Side, kind: Kind) -> None:
    """Put a unit as near its king as it can stand without attacking or being attacked."""
    realm, ground = position.realms[side], ground_of(position.terrain)
    in_the_way, enemy = obstacles(position), position.realms[1 - side]
    prey = set_of((*enemy.units, *enemy.buildings))
    free = ground.passable & ~in_the_way & ~attacked_by(position, 1 - side)
    for square in _nearest_first(free, realm.king or 0):
        if not ground.reach(kind, square, in_the_way) & prey:
            realm.units[square] = kind
            return
    raise BadOption(f"this board has no quiet square for an extra {kind}")


def _nearest_first(squares: Squares, centre: Square) -> list[Square]:
    x, y = point_of(centre)

    def remoteness(square: Square) -> int:
        other_x, other_y = point_of(square)
        return (x - other_x) ** 2 + (y - other_y) ** 2

    return sorted(each(squares), key=remoteness)


def _place_pair(position: Position, kind: Kind, squares: Iterable[Square]) -> None:
    """Put a blue unit, and red's twin of it, on the first square that leaves nothing attacked."""
    blue, red = position.realms
    taken = obstacles(position)
    for square in (it for it in squares if not taken & ONLY[it]):
        blue.units[square] = red.units[opposite(square)] = kind
        if not attacked_by(position, BLUE) & set_of((*red.units, *red.buildings)):
            return
        del blue.units[square], red.units[opposite(square)]
