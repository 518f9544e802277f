"""Paths and distances in four directions, over tcod."""

import numpy as np
import tcod.path
from numpy.typing import NDArray

from maps.grid import Mask, Point

UNREACHABLE = int(np.iinfo(np.int32).max)


def shortest_path(walkable: Mask, start: Point, goal: Point) -> list[Point]:
    """The A* path, without `start`. It is empty if there is none."""
    return tcod.path.AStar(walkable.T, diagonal=0).get_path(*start, *goal)


def distances(cost: "NDArray[np.integer] | Mask", sources: Mask) -> NDArray[np.int32]:
    """The cheapest walk to each tile from any source. A tile that costs 0 cannot be entered."""
    distance = np.where(sources, np.int32(0), np.int32(UNREACHABLE))
    tcod.path.dijkstra2d(distance, cost, cardinal=1, diagonal=0, out=distance)
    return distance
