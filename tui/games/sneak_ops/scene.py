"""Some rows of the level, with their light and their people, at any zoom."""

from typing import NamedTuple, TypeAlias

from games.sneak_ops.devices import camera_poses
from games.sneak_ops.mission import Mission
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.timetable import new_room
from maps.grid import Point
from tui.games.sneak_ops import people, things
from tui.games.sneak_ops.cones import cone_light, what_cones_show
from tui.games.sneak_ops.fixtures import fixtures_of, what_fixtures_show
from tui.games.sneak_ops.scenery import place, scenery_of
from tui.games.sneak_ops.sheets import Sheet, new_sheet
from tui.kit.look.depth import Look

Sprite: TypeAlias = tuple[things.Thing, float, float]
"""A thing, and its place on a sheet."""
MOST_KEPT = 6


class _Furnished(NamedTuple):
    """A chunk's scenery with its fixtures on it."""

    sheet: Sheet
    fixtures: list[tuple[things.Thing, Point]]
    shown: object


class Scene:
    """Draws the level at one zoom. It keeps each chunk's picture until a fixture there changes."""

    def __init__(self, look: Look, zoom: int) -> None:
        self.look, self.zoom = look, zoom
        self._furnished: dict[int, _Furnished] = {}
        self._lit = self._spare = new_sheet(look, zoom, 0)
        self.shows: object = None
        """A cache key for the last ground."""

    def ground(self, mission: Mission, rooms: list[Room], rows: range) -> Sheet:
        """Draw all that people walk over, lit by the cones. The next call reuses the sheet."""
        level, parts = mission.level, []
        for room in rooms:
            stage = level.stage(room.index)
            parts.append((self._furnish(mission, stage, room), what_cones_show(stage, room)))
        if (rows, parts) != self.shows:  # Even in an alert, most frames have the last one's.
            self.shows = rows, parts
            if len(rows) != self._lit.rows:
                self._lit = new_sheet(self.look, self.zoom, len(rows))
                self._spare = new_sheet(self.look, self.zoom, len(rows))
            for room, (furnished, _) in zip(rooms, parts, strict=True):
                top = level.tops[room.index] - rows.start
                self._lit.copy_rows(furnished, top)
                if (light := cone_light(level.stage(room.index), room)) is not None:
                    self._lit.light(light, top)
        self._spare.copy_rows(self._lit, 0)
        return self._spare

    def _furnish(self, mission: Mission, stage: Stage, room: Room) -> Sheet:
        still, kept = self.look.reduced_motion, self._furnished.get(room.index)
        shown = what_fixtures_show(mission, stage, room, still)
        if kept and kept.shown == shown:
            return kept.sheet
        fixtures = list(fixtures_of(mission, room, still))
        if kept and kept.fixtures == fixtures:
            sheet = kept.sheet
        else:
            number, theme = mission.level.checkpoints.get(room.index), mission.level.plan.theme
            sheet = new_sheet(self.look, self.zoom, stage.chunk.height)
            sheet.copy_rows(scenery_of(stage, number, theme, self.look, self.zoom), 0)
            for thing, (x, y) in fixtures:
                place(sheet, thing, x, y)
        if not kept and len(self._furnished) == MOST_KEPT:
            self._furnished.clear()
        self._furnished[room.index] = _Furnished(sheet, fixtures, shown)
        return sheet


def rooms_in(mission: Mission, rows: range) -> list[Room]:
    """List the rooms in some rows, from the bottom. One that sleeps is shown as it will wake."""
    level = mission.level
    return [
        mission.room(index) or new_room(level.stage(index), index)
        for index in range(level.index_at(rows[-1]), level.index_at(rows[0]) + 1)
    ]


def draw_watchers(
    sheet: Sheet, mission: Mission, rooms: list[Room], rows: range, gliding: bool
) -> None:
    for sprite in cameras_in(mission, rooms, rows) + guards_in(mission, rooms, rows, gliding):
        sheet.put(*sprite)


def cameras_in(mission: Mission, rooms: list[Room], rows: range) -> list[Sprite]:
    level = mission.level
    sprites: list[Sprite] = []
    for room in rooms:
        if level.chunks[room.index].cameras:
            top = level.tops[room.index] - rows.start
            for (x, y), facing in camera_poses(level.stage(room.index), room):
                if 0 <= y + top < len(rows):
                    sprites.append((things.camera(facing), x, y + top))
    return sprites


def guards_in(mission: Mission, rooms: list[Room], rows: range, gliding: bool) -> list[Sprite]:
    """List the guards in some rows. Unless they are `gliding`, each stands on a whole tile."""
    level, height, sprites = mission.level, len(rows), []
    for room in rooms:
        stage, top = level.stage(room.index), level.tops[room.index] - rows.start
        for guard in room.guards:
            if -1 <= guard.at[1] + top <= height:
                x, y = people.place_of(guard) if gliding else guard.at
                sprites.append((people.guard_pose(guard, stage, room, gliding), x, y + top))
    return sprites
