"""What never changes about a chunk in play: its two grids, its lines of sight, its patrols."""

from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from chunks import chunk as marks
from chunks.chunk import WIDTH, Chunk, Twist
from chunks.grids import guard_grid, mask_of
from chunks.review import vent_mouths
from games.sneak_ops import numbers
from games.sneak_ops.tiles import Tiles, from_mask, tiles_of
from maps.grid import Point, distance_squared
from maps.paths import EightWays
from maps.rooms import nearest_reachable, number_rooms
from maps.sight import field_of_view, within_angle

Sight: TypeAlias = tuple[int, int]
"""The angle of a cone, and how many tiles it reaches."""


class Stage:
    """A chunk's precomputed grids, sight lines, patrol paths and timetable."""

    def __init__(self, chunk: Chunk, rules: int, twist: Twist | None = None) -> None:
        self.chunk = chunk
        self.numbers = numbers.NUMBERS[rules]._replace(**numbers.TWISTS[twist] if twist else {})
        self.sight: Sight = self.numbers.see_angle, self.numbers.see_distance
        far_sight = numbers.MARKSMAN_ANGLE, numbers.MARKSMAN_RANGE * self.numbers.see_distance
        self.sights = [far_sight if it.kind == "marksman" else self.sight for it in chunk.patrols]
        self.naps = {number: it.nap for number, it in enumerate(chunk.patrols) if it.nap}
        """Each dozer's cycle, by his number."""
        self.fences = {point for laser in chunk.lasers if laser.is_fence for point in laser.beam}
        self.player_grid = mask_of(chunk, marks.WALKABLE)
        """Where the player can walk, with every door open."""
        for x, y in self.fences:
            self.player_grid[y, x] = False
        self.doors = chunk.find(marks.DOORS)
        self.vents = {
            vent: next(other for other in chunk.find(chunk.mark(vent)) if other != vent)
            for vent in chunk.find(marks.VENTS)
        }
        self.mouths = {vent: vent_mouths(chunk, vent)[0] for vent in self.vents}
        self.lockers = {it: vent_mouths(chunk, it)[0] for it in chunk.find(marks.LOCKER)}
        """Each locker, with the tile in front of it."""
        self.beams = [tiles_of(laser.beam) for laser in chunk.lasers]

        # Doors shut behind whoever passes, so they always block sight.
        self._transparent = mask_of(chunk, marks.GROUND + marks.HOLE)
        watchable = mask_of(chunk, marks.GROUND + marks.DOORS + marks.HOLE)
        watchable[[0, -1]] = False  # The thresholds, where the player can always wait unseen.
        self._watchable = watchable
        self._lines_of_sight: dict[Point, Tiles] = {}

        grid = guard_grid(chunk)
        self.guard_paths = EightWays(grid, tcod_ties=rules == 1, mirrored=chunk.mirrored)
        self._guard_rooms = number_rooms(grid)
        self.legs = [self._legs(patrol.waypoints) for patrol in chunk.patrols]
        """For each guard, its path from each waypoint to the next."""

        self.cone = lru_cache(maxsize=64)(self._cone)

        # `timetable` fills these in.
        self.period = 1
        self.laps = [1] * len(chunk.patrols)
        self.sweeps = [(1, 1)] * len(chunk.cameras)

    def _cone(
        self, at: Point, facing: int, has_blind_spot: bool = False, sight: Sight | None = None
    ) -> Tiles:
        """Return the tiles that a guard or camera sees. The same ones are drawn and detect."""
        (x, y), (angle, reach) = at, sight or self.sight
        wedge = _wedge(x, facing, angle, reach, has_blind_spot)
        return (wedge << y * WIDTH >> reach * WIDTH) & self._line_of_sight(at)

    def is_heard(self, noise: Point, by: Point) -> bool:
        return distance_squared(noise, by) <= self.numbers.sound_distance**2

    def path_towards(self, start: Point, goal: Point) -> list[Point]:
        """Find a guard's path to a goal or, if there is none, to the nearest reachable tile."""
        inside = goal[0], min(max(goal[1], 0), self.chunk.height - 1)
        return (
            self.guard_paths.path(start, nearest_reachable(self._guard_rooms, start, inside)) or []
        )

    def _line_of_sight(self, at: Point) -> Tiles:
        if at not in self._lines_of_sight:
            furthest = max(reach for _, reach in (self.sight, *self.sights))
            seen = field_of_view(self._transparent, at, furthest + 1)
            self._lines_of_sight[at] = from_mask(seen & self._watchable)
        return self._lines_of_sight[at]

    def _legs(self, waypoints: tuple[Point, ...]) -> list[list[Point]]:
        pairs = zip(waypoints, waypoints[1:] + waypoints[:1], strict=True)
        return [self.guard_paths.path(start, goal) or [] for start, goal in pairs]


@cache
def _wedge(x: int, facing: int, angle: int, reach: int, has_blind_spot: bool) -> Tiles:
    """Return a cone with nothing in its way, from column `x` of row `reach`."""
    least = int(numbers.SURVEILLANCE_BLIND_SPOT**2) if has_blind_spot else 0
    most, span = int((reach + numbers.DETECTION_COLLIDER_RADIUS) ** 2), range(-reach, reach + 1)
    return tiles_of(
        (x + dx, reach + dy)
        for dx, dy in product(span, span)
        if 0 <= x + dx < WIDTH
        and least < dx * dx + dy * dy <= most
        and within_angle((dx, dy), facing, angle)
    )
