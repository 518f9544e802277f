"""What never changes about a chunk in play: its two grids, its lines of sight, its patrols."""

from functools import cache
from itertools import product

from chunks import chunk as marks
from chunks.chunk import WIDTH, Chunk
from chunks.grids import guard_grid, mask_of
from chunks.review import vent_mouths
from games.sneak_ops import numbers
from games.sneak_ops.tiles import Tiles, from_mask, tiles_of
from maps.grid import Point
from maps.paths import EightWays
from maps.rooms import nearest_reachable, number_rooms
from maps.sight import field_of_view, within_angle

REACH = numbers.SEE_DISTANCE + numbers.DETECTION_COLLIDER_RADIUS
ROWS_IN_REACH = int(REACH)


class Stage:
    """A chunk's precomputed grids, sight lines, patrol paths and timetable."""

    def __init__(self, chunk: Chunk, rules: int) -> None:
        self.chunk = chunk
        self.numbers = numbers.NUMBERS[rules]
        self.fences = {point for laser in chunk.lasers if laser.is_fence for point in laser.beam}
        self.player_grid = mask_of(chunk, marks.GROUND + marks.DOORS)
        """Where the player can walk, with every door open."""
        for x, y in self.fences:
            self.player_grid[y, x] = False
        self.doors = chunk.find(marks.DOORS)
        self.vents = {
            vent: next(other for other in chunk.find(chunk.mark(vent)) if other != vent)
            for vent in chunk.find(marks.VENTS)
        }
        self.mouths = {vent: vent_mouths(chunk, vent)[0] for vent in self.vents}
        self.beams = [tiles_of(laser.beam) for laser in chunk.lasers]

        # Doors shut behind whoever passes, so they always block sight.
        self._transparent = mask_of(chunk, marks.GROUND + marks.HOLE)
        watchable = mask_of(chunk, marks.GROUND + marks.DOORS + marks.HOLE)
        watchable[[0, -1]] = False  # The thresholds, where the player can always wait unseen.
        self._watchable = watchable
        self._lines_of_sight: dict[Point, Tiles] = {}

        grid = guard_grid(chunk)
        self.guard_paths = EightWays(grid, tcod_ties=rules == 1)
        self._guard_rooms = number_rooms(grid)
        self.legs = [self._legs(patrol.waypoints) for patrol in chunk.patrols]
        """For each guard, its path from each waypoint to the next."""

        # `timetable` fills these in.
        self.period = 1
        self.laps = [1] * len(chunk.patrols)
        self.sweeps = [(1, 1)] * len(chunk.cameras)

    def cone(self, at: Point, facing: int, has_blind_spot: bool = False) -> Tiles:
        """Return the tiles that a guard or camera sees. The same ones are drawn and detect."""
        x, y = at
        wedge = _wedge(x, facing, self.numbers.see_angle, has_blind_spot)
        return (wedge << y * WIDTH >> ROWS_IN_REACH * WIDTH) & self._line_of_sight(at)

    def path_towards(self, start: Point, goal: Point) -> list[Point]:
        """Find a guard's path to a goal or, if there is none, to the nearest reachable tile."""
        inside = goal[0], min(max(goal[1], 0), self.chunk.height - 1)
        return (
            self.guard_paths.path(start, nearest_reachable(self._guard_rooms, start, inside)) or []
        )

    def _line_of_sight(self, at: Point) -> Tiles:
        if at not in self._lines_of_sight:
            seen = field_of_view(self._transparent, at, ROWS_IN_REACH + 1)
            self._lines_of_sight[at] = from_mask(seen & self._watchable)
        return self._lines_of_sight[at]

    def _legs(self, waypoints: tuple[Point, ...]) -> list[list[Point]]:
        pairs = zip(waypoints, waypoints[1:] + waypoints[:1], strict=True)
        return [self.guard_paths.path(start, goal) or [] for start, goal in pairs]


@cache
def _wedge(x: int, facing: int, angle: int, has_blind_spot: bool) -> Tiles:
    """Return a cone with nothing in its way, from column `x` of row ROWS_IN_REACH."""
    least = int(numbers.SURVEILLANCE_BLIND_SPOT**2) if has_blind_spot else 0
    most, span = int(REACH**2), range(-ROWS_IN_REACH, ROWS_IN_REACH + 1)
    return tiles_of(
        (x + dx, ROWS_IN_REACH + dy)
        for dx, dy in product(span, span)
        if 0 <= x + dx < WIDTH
        and least < dx * dx + dy * dy <= most
        and within_angle((dx, dy), facing, angle)
    )
