"""Which open tiles connect to which. Rooms are numbered from 1; solid tiles are 0.

Knowing this beforehand spares A* its worst case, a goal that cannot be reached.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from maps.grid import Mask, Point
from maps.paths import UNREACHABLE, distances

Rooms: TypeAlias = NDArray[np.uint16]


def number_rooms(walkable: Mask) -> Rooms:
    rooms = np.zeros(walkable.shape, np.uint16)
    while (unnumbered := walkable & (rooms == 0)).any():
        first = np.zeros_like(walkable)
        first.flat[unnumbered.argmax()] = True
        rooms[distances(walkable, first) != UNREACHABLE] = rooms.max() + 1
    return rooms


def dig(rooms: Rooms, corner: Point, side: int) -> None:
    """Open a square that lies inside the outer ring, and join every room that it touches."""
    x, y = corner
    across = rooms[y : y + side, x - 1 : x + side + 1]
    down = rooms[y - 1 : y + side + 1, x : x + side]
    touched = {*across.ravel().tolist(), *down.ravel().tolist()} - {0}
    joined, *others = sorted(touched) or [int(rooms.max()) + 1]
    rooms[y : y + side, x : x + side] = joined
    for other in others:
        rooms[rooms == other] = joined


def nearest_reachable(rooms: Rooms, start: Point, goal: Point) -> Point:
    """Find the tile of `start`'s room that is closest to `goal`."""
    room = rooms[start[1], start[0]]
    if rooms[goal[1], goal[0]] == room:
        return goal
    ys, xs = np.divmod(np.flatnonzero(rooms == room), rooms.shape[1])
    nearest = ((xs - goal[0]) ** 2 + (ys - goal[1]) ** 2).argmin()
    return int(xs[nearest]), int(ys[nearest])
