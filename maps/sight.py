"""What can be seen from a tile, over tcod, and the sixteen ways that a viewer can face."""

from functools import lru_cache

import tcod.constants
import tcod.map

from maps.grid import Mask, Point

_QUARTER = [(0, -1000), (383, -924), (707, -707), (924, -383)]
FACINGS: list[Point] = [
    *_QUARTER,
    *[(-y, x) for x, y in _QUARTER],
    *[(-x, -y) for x, y in _QUARTER],
    *[(y, -x) for x, y in _QUARTER],
]
"""Vectors 1,000 long, clockwise from north. They are listed so that every platform agrees."""

_COSINE_OF_HALF = {24: 978, 50: 906, 60: 866, 70: 819, 80: 766, 90: 707}


def field_of_view(transparent: Mask, origin: Point, radius: int) -> Mask:
    """Return the tiles in line of sight, including those that block it."""
    algorithm = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    return tcod.map.compute_fov(transparent, origin[::-1], radius, algorithm=algorithm)


def within_angle(offset: Point, facing: int, angle: int) -> bool:
    """Tell whether an offset lies in a wedge `angle` degrees wide."""
    (dx, dy), (x, y) = offset, FACINGS[facing]
    ahead = dx * x + dy * y
    return ahead > 0 and ahead**2 >= _COSINE_OF_HALF[angle] ** 2 * (dx * dx + dy * dy)


def facing_towards(start: Point, goal: Point) -> int:
    return _facing_along(goal[0] - start[0], goal[1] - start[1])


@lru_cache(maxsize=1024)
def _facing_along(dx: int, dy: int) -> int:
    ahead = [dx * x + dy * y for x, y in FACINGS]
    return ahead.index(max(ahead))


def turn_between(facing: int, wanted: int) -> int:
    """Return the fewest notches from one facing to another, clockwise being positive."""
    half = len(FACINGS) // 2
    return (wanted - facing + half) % len(FACINGS) - half
