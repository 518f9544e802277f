"""Some rows of the level, with their light and their people, at any zoom."""

from typing import NamedTuple

from games.sneak_ops.devices import camera_poses
from games.sneak_ops.mission import Mission
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.timetable import new_room
from maps.grid import Point
from tui.games.sneak_ops import people, things
from tui.games.sneak_ops.cones import cone_light
from tui.games.sneak_ops.fixtures import fixtures_of, what_fixtures_show
from tui.games.sneak_ops.scenery import place, scenery_of
from tui.games.sneak_ops.sheets import InkNumbers, Sheet, new_sheet
from tui.kit.look.depth import Look

MOST_KEPT = 6


class _Furnished(NamedTuple):
    """A chunk's scenery with its fixtures on it."""

    sheet: Sheet
    fixtures: list[tuple[things.Thing, Point]]
    shown: object


class _Lit(NamedTuple):
    sheet: Sheet
    furnished: Sheet
    light: InkNumbers


class Scene:
    """Draws the level at one zoom. It keeps each chunk's picture until a fixture there changes."""

    def __init__(self, look: Look, zoom: int) -> None:
        self.look, self.zoom = look, zoom
        self._furnished: dict[int, _Furnished] = {}
        self._lit: dict[int, _Lit] = {}

    def ground(self, mission: Mission, rooms: list[Room], rows: range) -> Sheet:
        """Draw all that people walk over, lit by the cones."""
        level, sheet = mission.level, new_sheet(self.look, self.zoom, len(rows))
        for room in rooms:
            stage, top = level.stage(room.index), level.tops[room.index] - rows.start
            furnished = self._furnish(mission, stage, room)
            sheet.copy_rows(self._light(room.index, furnished, cone_light(stage, room)), top)
        return sheet

    def _light(self, index: int, furnished: Sheet, light: InkNumbers | None) -> Sheet:
        """Light a chunk's picture. Even in an alert, most frames have the last one's cones."""
        if light is None:
            return furnished
        kept = self._lit.get(index)
        if not (kept and kept.furnished is furnished and kept.light is light):
            sheet = new_sheet(self.look, self.zoom, furnished.rows)
            sheet.copy_rows(furnished, 0)
            sheet.light(light, 0)
            kept = self._lit[index] = _Lit(sheet, furnished, light)
        return kept.sheet

    def _furnish(self, mission: Mission, stage: Stage, room: Room) -> Sheet:
        still, kept = self.look.reduced_motion, self._furnished.get(room.index)
        shown = what_fixtures_show(mission, stage, room, still)
        if kept and kept.shown == shown:
            return kept.sheet
        fixtures = list(fixtures_of(mission, room, still))
        if kept and kept.fixtures == fixtures:
            sheet = kept.sheet
        else:
            level, sheet = mission.level, new_sheet(self.look, self.zoom, stage.chunk.height)
            number = level.checkpoints.get(room.index)
            sheet.copy_rows(scenery_of(stage, number, level.plan.theme, self.look, self.zoom), 0)
            for thing, (x, y) in fixtures:
                place(sheet, thing, x, y)
        if not kept and len(self._furnished) == MOST_KEPT:
            self._furnished.clear()
            self._lit.clear()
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
    """Draw the cameras and guards. Unless they are `gliding`, each stands on a whole tile."""
    level, height = mission.level, len(rows)
    for room in rooms:
        stage, top = level.stage(room.index), level.tops[room.index] - rows.start
        for (x, y), facing in camera_poses(stage, room):
            if 0 <= y + top < height:
                sheet.put(things.camera(facing), x, y + top)
        for guard in room.guards:
            if -1 <= guard.at[1] + top <= height:
                x_now, y_now = people.place_of(guard) if gliding else guard.at
                sheet.put(people.guard_pose(guard, stage, room, gliding), x_now, y_now + top)
