"""The player's grid, and where a click on it leads."""

from functools import lru_cache

import numpy as np

from chunks import chunk as marks
from games.sneak_ops.devices import why_shut
from games.sneak_ops.mission import Mission
from games.sneak_ops.stage import Stage
from maps.grid import COMPASS, Point
from maps.paths import EightWays

ROWS_BELOW = 2
STRAIGHT_FIRST = sorted(COMPASS.values(), key=lambda way: way[0] * way[1] != 0)


def barrier(mission: Mission, point: Point) -> str | None:
    """Say why the player cannot enter a tile that is no wall: the sign of a door or a fence."""
    state, level = mission
    mark = level.mark(point)
    if mark != marks.RED_BEAM and mark not in marks.DOORS:
        return None
    index = level.index_at(point[1])
    if mark == marks.RED_BEAM:
        return "STAFF ONLY" if level.local(index, point) in level.stage(index).fences else None
    door, player = level.local(index, point), level.local(index, state.player.at)
    return why_shut(level.stage(index), mission.room(index), door, player[1], state.alert > 0)


def is_free(mission: Mission, point: Point) -> bool:
    return mission.level.mark(point) in marks.WALKABLE and not barrier(mission, point)


def cuts_corner(mission: Mission, start: Point, goal: Point) -> bool:
    corners = (start[0], goal[1]), (goal[0], start[1])
    diagonal = start not in corners
    return diagonal and not all(is_free(mission, corner) for corner in corners)


def hugs_wall(mission: Mission) -> Point | None:
    """Return the direction of the wall that an idle player flattens against, if there is one."""
    player = mission.state.player
    if player.is_busy:
        return None
    x, y = player.at
    return next(
        (way for way in STRAIGHT_FIRST if not is_free(mission, (x + way[0], y + way[1]))), None
    )


@lru_cache(maxsize=4)
def _paths_over(stages: tuple[Stage, ...], shut_doors: tuple[Point, ...], rules: int) -> EightWays:
    grid = np.concatenate([stage.player_grid for stage in stages])
    for x, y in shut_doors:
        grid[y, x] = False
    return EightWays(grid, tcod_ties=rules == 1)


class Routes:
    """Paths from where the player stands, over the chunks that are awake, as things are now."""

    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        state, level = mission
        awake = [room.index for room in reversed(state.rooms)]
        self._top = level.tops[awake[0]]
        doors = (level.place(index, door) for index in awake for door in level.stage(index).doors)
        shut = tuple((x, y - self._top) for x, y in doors if barrier(mission, (x, y)))
        self._paths = _paths_over(tuple(map(level.stage, awake)), shut, level.rules)

    def to(self, goal: Point) -> list[Point] | None:
        (x, y), top = self.mission.state.player.at, self._top
        path = self._paths.path((x, y - top), (goal[0], goal[1] - top))
        return None if path is None else [(x, y + top) for x, y in path]

    def for_click(self, tile: Point) -> list[Point] | None:
        """Find a path to the tile, or else next to it, or else to two rows below it; or `None`."""
        level, (x, y) = self.mission.level, tile
        if level.mark(tile) in marks.VENTS:
            index = level.index_at(y)
            mouth = level.place(index, level.stage(index).mouths[level.local(index, tile)])
            if (path := self.to(mouth)) is not None:
                return [*path, tile]
        if (path := self.to(tile)) is not None:
            return path
        best: list[Point] | None = None
        here_x, here_y = self.mission.state.player.at
        # Nearest first, since none that is further as the crow flies than `best` can beat it.
        around = [(x + dx, y + dy) for dx, dy in COMPASS.values()]
        for least, goal in sorted(
            (max(abs(a - here_x), abs(b - here_y)), (a, b)) for a, b in around
        ):
            if best is not None and least >= len(best):
                break
            if (path := self.to(goal)) is not None and (best is None or len(path) < len(best)):
                best = path
        return self.to((x, y + ROWS_BELOW)) if best is None else best
