"""What Tab picks among, and what a click on a moving guard means."""

from chunks import chunk as marks
from chunks.chunk import WIDTH
from games.sneak_ops.mission import Mission
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.routes import barrier
from games.sneak_ops.state import GuardId
from maps.grid import Point, distance_squared

TARGET_MARKS = (
    marks.DISK + marks.SWITCHES + marks.VENTS + marks.DOORS + marks.CHECKPOINT + marks.HELIPAD
)
TARGET_MARKS += marks.LOCKER + marks.CARD


class Targets:
    """The target that Tab has picked: a tile or, since they move, a guard."""

    def __init__(self) -> None:
        self._tile: Point | None = None
        self._guard: GuardId | None = None

    def clear(self) -> None:
        self._tile = self._guard = None

    def tile(self, mission: Mission) -> Point | None:
        return dict(mission.standing_guards()).get(self._guard) if self._guard else self._tile

    def cycle(self, mission: Mission, rows: range, backwards: bool, as_first_release: bool) -> None:
        """Pick the next target: nearest first, and what lies ahead before what lies behind."""
        state, level = mission
        at = state.player.at
        choices: list[tuple[Point, GuardId | None]] = [
            (point, guard) for guard, point in mission.standing_guards() if point[1] in rows
        ]
        for point in ((x, y) for y in rows for x in range(WIDTH)):
            is_exit = point[1] in level.tops and level.mark(point) == marks.FLOOR
            if (
                (level.mark(point) in TARGET_MARKS or is_exit)
                and point != at
                and point not in state.taken
                and not _is_card_gone(mission, point)
                and (as_first_release or not barrier(mission, point))
            ):
                choices.append((point, None))

        def is_behind(point: Point) -> bool:
            is_way = level.mark(point) in marks.DOORS + marks.FLOOR and not mission.guard_at(point)
            return point[1] > at[1] + (0 if is_way and not as_first_release else 2)

        choices.sort(key=lambda choice: (is_behind(choice[0]), distance_squared(choice[0], at)))
        if not choices:
            return
        now = (
            at
            for at, (point, guard) in enumerate(choices)
            if guard == self._guard and (guard or point == self._tile)
        )
        index = next(now, 0 if backwards else -1) + (-1 if backwards else 1)
        self._tile, self._guard = choices[index % len(choices)]


def _is_card_gone(mission: Mission, point: Point) -> bool:
    room = mission.room(mission.level.index_at(point[1]))
    return mission.level.mark(point) == marks.CARD and room is not None and room.has_card


def meant_by(mission: Mission, tile: Point) -> Point:
    """Return the tile that a click means.

    A walking guard is drawn a little behind its tile, and a click there means the guard.
    """
    for guard_id, at in mission.standing_guards():
        guard = mission.guard(guard_id)
        gliding = guard and guard.stride and guard.stride - guard.rest <= BEAT // 2
        if guard and gliding and mission.level.place(guard_id[0], guard.came_from) == tile:
            return at
    return tile
