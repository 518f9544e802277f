"""Paths and distances, over tcod."""

import numpy as np
import tcod.path
from numpy.typing import NDArray

from maps.grid import COMPASS, Mask, Point

UNREACHABLE = int(np.iinfo(np.int32).max)


def shortest_path(walkable: Mask, start: Point, goal: Point) -> list[Point]:
    """The A* path in four directions, without `start`. It is empty if there is none."""
    return tcod.path.AStar(walkable.T, diagonal=0).get_path(*start, *goal)


def distances(cost: "NDArray[np.integer] | Mask", sources: Mask) -> NDArray[np.int32]:
    """The cheapest walk to each tile from any source. A tile that costs 0 cannot be entered."""
    distance = np.where(sources, np.int32(0), np.int32(UNREACHABLE))
    tcod.path.dijkstra2d(distance, cost, cardinal=1, diagonal=0, out=distance)
    return distance


class EightWays:
    """A* over one grid in eight directions, with no cutting of corners."""

    STRAIGHT, DIAGONAL = 2, 3

    def __init__(self, walkable: Mask) -> None:
        self.walkable = walkable
        height, width = walkable.shape
        padded, cost = np.pad(walkable, 1), walkable.astype(np.int8)
        self._graph = tcod.path.CustomGraph((height, width))
        for dx, dy in COMPASS.values():
            if dx and dy:
                across, down = padded[1:-1, 1 + dx :][:, :width], padded[1 + dy :, 1:-1][:height]
                both_sides_clear = (across & down).astype(np.int8)
                self._graph.add_edge((dy, dx), self.DIAGONAL, cost=cost, condition=both_sides_clear)
            else:
                self._graph.add_edge((dy, dx), self.STRAIGHT, cost=cost)
        self._graph.set_heuristic(cardinal=self.STRAIGHT, diagonal=self.DIAGONAL)

    def path(self, start: Point, goal: Point) -> list[Point] | None:
        """Without `start`, so it is empty if that is the goal; `None` if there is no way."""
        (x, y), (height, width) = goal, self.walkable.shape
        if goal == start:
            return []
        if not (0 <= x < width and 0 <= y < height and self.walkable[y, x]):
            return None
        finder = tcod.path.Pathfinder(self._graph)
        finder.add_root(start[::-1])
        return [(x, y) for y, x in finder.path_to((y, x))[1:].tolist()] or None
