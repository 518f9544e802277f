"""Paths and distances, over tcod.

Of two equally short paths, the one whose step comes first clockwise from north is taken. With
`tcod_ties`, tcod's A* chooses instead: version 1 of the rules depends on that, and no other may.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from maps.grid import COMPASS, Mask, Point, beside

UNREACHABLE = int(np.iinfo(np.int32).max)


def shortest_path(
    walkable: Mask, start: Point, goal: Point, *, tcod_ties: bool = False
) -> list[Point]:
    """Find a path in four directions, without `start`. It is empty if there is none."""
    if tcod_ties:
        return tcod.path.AStar(walkable.T, diagonal=0).get_path(*start, *goal)
    at_goal = np.zeros_like(walkable)
    at_goal[goal[::-1]] = walkable[goal[::-1]]
    to_goal = distances(walkable, at_goal).tolist()
    return _descend(to_goal, start, goal, lambda at: ((near, 1) for near in beside(at))) or []


def _descend(
    to_goal: list[list[int]],
    start: Point,
    goal: Point,
    steps_from: Callable[[Point], Iterable[tuple[Point, int]]],
) -> list[Point] | None:
    """Walk down a map of distances, taking the first of the steps that are equally good."""
    height, width, path = len(to_goal), len(to_goal[0]), [start]
    while path[-1] != goal:
        totals = {
            (x, y): cost + to_goal[y][x]
            for (x, y), cost in steps_from(path[-1])
            if 0 <= x < width and 0 <= y < height and to_goal[y][x] != UNREACHABLE
        }
        if not totals:
            return None
        path.append(min(totals, key=totals.__getitem__))
    return path[1:]


def distances(cost: "NDArray[np.integer] | Mask", sources: Mask) -> NDArray[np.int32]:
    """Run Dijkstra from all the sources to each tile. A tile that costs 0 cannot be entered."""
    distance = np.where(sources, np.int32(0), np.int32(UNREACHABLE))
    tcod.path.dijkstra2d(distance, cost, cardinal=1, diagonal=0, out=distance)
    return distance


class EightWays:
    """Paths over one grid in eight directions, with no cutting of corners."""

    STRAIGHT, DIAGONAL = 2, 3

    def __init__(self, walkable: Mask, *, tcod_ties: bool = False, mirrored: bool = False) -> None:
        """Prepare a grid. If it is `mirrored`, ties go anticlockwise, so its paths are too."""
        self.walkable, self._tcod_ties = walkable, tcod_ties
        self._ways = [(-dx if mirrored else dx, dy) for dx, dy in COMPASS.values()]
        self._rows: list[list[bool]] = walkable.tolist()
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
        self._remembered = lru_cache(maxsize=256)(self._search)
        self._distances_to = lru_cache(maxsize=32)(self._measure_to)
        self._regions: list[Mask] = []
        """Sets of tiles that failed searches have shown to be cut off from all others."""

    def path(self, start: Point, goal: Point) -> list[Point] | None:
        """Find a path without `start`, so empty if that is the goal, or `None` if there is none."""
        (x, y), (height, width) = goal, self.walkable.shape
        if goal == start:
            return []
        if not (0 <= x < width and 0 <= y < height and self._rows[y][x]):
            return None
        path = self._line(start, goal) or self._remembered(start, goal)
        return path and list(path)

    def _line(self, start: Point, goal: Point) -> list[Point] | None:
        """Return the straight or diagonal way if it is clear, since no other is as short."""
        (x, y), length = start, max(abs(goal[0] - start[0]), abs(goal[1] - start[1]))
        dx, dy = (goal[0] - x) // length, (goal[1] - y) // length
        line = [(x + dx * step, y + dy * step) for step in range(1, length + 1)]
        rows = self._rows
        is_clear = line[-1] == goal and all(
            rows[b][a] and (not (dx and dy) or (rows[b - dy][a] and rows[b][a - dx]))
            for a, b in line
        )
        return line if is_clear else None

    def _search(self, start: Point, goal: Point) -> list[Point] | None:
        root, end = start[::-1], goal[::-1]
        if any(region[root] and not region[end] for region in self._regions):
            return None
        if not self._tcod_ties:
            return _descend(self._distances_to(goal), start, goal, self._steps_from)
        finder = tcod.path.Pathfinder(self._graph)
        finder.add_root(root)
        path = [(x, y) for y, x in finder.path_to(end)[1:].tolist()]
        if not path and self.walkable[root]:
            self._regions.append(finder.distance != UNREACHABLE)
        return path or None

    def _measure_to(self, goal: Point) -> list[list[int]]:
        finder = tcod.path.Pathfinder(self._graph)
        finder.add_root(goal[::-1])
        finder.resolve()
        rows: list[list[int]] = finder.distance.tolist()
        return rows

    def _steps_from(self, at: Point) -> Iterable[tuple[Point, int]]:
        (x, y), (height, width), rows = at, self.walkable.shape, self._rows
        for dx, dy in self._ways:
            to_x, to_y = x + dx, y + dy
            if not (dx and dy):
                yield (to_x, to_y), self.STRAIGHT
            elif 0 <= to_x < width and 0 <= to_y < height and rows[y][to_x] and rows[to_y][x]:
                yield (to_x, to_y), self.DIAGONAL
