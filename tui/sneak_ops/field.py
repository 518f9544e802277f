"""The level itself: the strip in the middle of the game screen."""

from collections.abc import Sequence
from typing import NamedTuple

from chunks.chunk import WIDTH
from games.sneak_ops.career import Skin
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles, to_mask
from games.sneak_ops.timetable import new_room
from maps.grid import Point
from tui.canvas.camera import ZOOMS, Camera
from tui.canvas.frame import Frame
from tui.look.depth import Look
from tui.look.palette import Palette
from tui.sneak_ops import people, things
from tui.sneak_ops.effects import Effects
from tui.sneak_ops.fixtures import cones_in, draw_fixtures
from tui.sneak_ops.inks import inks
from tui.sneak_ops.people import Sign
from tui.sneak_ops.scenery import scenery_of
from tui.sneak_ops.sheets import Sheet, new_sheet
from tui.sneak_ops.skins import WARDROBE

LEAST_ROWS = 19
LOOK_AHEAD = 0.2
"""How far above the agent the camera aims, as a share of the view."""


class Preview(NamedTuple):
    """Where a click would lead."""

    tile: Point
    path: Sequence[Point] | None


class Field:
    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        self.camera = Camera((WIDTH, LEAST_ROWS), ZOOMS[1:])
        self.effects = Effects()
        self._room = 2 * WIDTH, LEAST_ROWS

    @property
    def columns(self) -> int:
        return WIDTH * self.camera.zoom

    @property
    def rows_in_view(self) -> range:
        camera = self.camera
        return range(
            camera.top // camera.zoom, (camera.top + camera.view[1] - 1) // camera.zoom + 1
        )

    def aim(self, mission: Mission, room: tuple[int, int] | None = None) -> None:
        """`room` is the most columns that it may take, and its rows."""
        camera, (columns, rows) = self.camera, room or self._room
        self._room = columns, rows
        while (
            camera.chosen_zoom and camera.chosen_zoom > 2 and camera.chosen_zoom * WIDTH > columns
        ):
            camera.change_zoom(-1)
        y = people.place_of(mission.state.player)[1]
        ahead = LOOK_AHEAD * rows * 2 / camera.zoom_for(columns, rows)
        camera.aim(columns, rows, (WIDTH, mission.level.height), (WIDTH / 2, y - ahead))

    def tile_at(self, column: int, row: int) -> Point:
        return self.camera.tile_at(column - self.camera.left, row)

    def draw(
        self, frame: Frame, mission: Mission, look: Look, preview: Preview | None = None
    ) -> None:
        state, level = mission
        palette, zoom, rows = (
            inks(look, level.plan.theme, self.skin),
            self.camera.zoom,
            self.rows_in_view,
        )
        sheet, still = new_sheet(palette, zoom, len(rows)), look.reduced_motion
        rooms = [
            mission.room(index) or new_room(level.stage(index), index)
            for index in range(level.index_at(rows[-1]), level.index_at(rows[0]) + 1)
        ]
        tops = [level.tops[room.index] - rows.start for room in rooms]
        for room, top in zip(rooms, tops, strict=True):
            chunk, number = level.chunks[room.index], level.checkpoints.get(room.index)
            sheet.copy_rows(scenery_of(chunk, number, level.plan.theme, palette, zoom), top)
        self._draw_paths(sheet, mission, preview, still)
        _draw_cones(sheet, mission, rooms, tops, len(rows))

        signs = [] if zoom == 2 or look.plain else _vent_numbers(mission, rooms)
        for room, top in zip(rooms, tops, strict=True):
            draw_fixtures(sheet, mission, room, top, still)
            for guard, patrol in zip(room.guards, level.chunks[room.index].patrols, strict=True):
                people.draw_guard(sheet, guard, patrol.immune, top)
                signs += filter(None, [people.sign_over(guard, top + rows.start, still)])
        people.draw_agent(sheet, mission, WARDROBE[self.skin], -rows.start)
        sheet.show(frame, (self.camera.top - rows.start * zoom) // 2)

        if state.player.path:
            self._bracket(frame, state.player.path[-1], palette["suit"])
        if preview and preview.path is None:
            signs.append(Sign(*preview.tile, "⊘ ", "red"))
        elif preview:
            self._bracket(frame, preview.tile, palette["white"])
        for sign in (*signs, *self.effects.signs(still)):
            # Nothing but its own gauge may hide the agent.
            if (
                abs(sign.y - state.player.at[1]) >= 1
                or abs(sign.x - state.player.at[0]) > len(sign.text) / zoom
            ):
                self._write(frame, sign, palette)
        for sign in people.signs_over_agent(state.player):
            self._write(frame, sign, palette)

    def _draw_paths(
        self, sheet: Sheet, mission: Mission, preview: Preview | None, still: bool
    ) -> None:
        top = self.rows_in_view.start
        dots = (
            (things.TRAIL, () if still else self.effects.trail()),
            (things.PREVIEW, preview.path or () if preview else ()),
            (things.PATH, mission.state.player.path),
        )
        for thing, points in dots:
            for x, y in points:
                sheet.put(thing, x, y - top)

    def _cell_of(self, x: float, y: float) -> Point:
        column, row = self.camera.cell_of(x, y + 0.25)
        return column + self.camera.left, row

    def _bracket(self, frame: Frame, tile: Point, color: int) -> None:
        column, row = self._cell_of(*tile)
        frame.text(column - 1, row, "›", color)
        frame.text(column + self.camera.zoom, row, "‹", color)

    def _write(self, frame: Frame, sign: Sign, palette: Palette) -> None:
        column, row = self._cell_of(sign.x + 0.5, sign.y + (0.25 if self.camera.zoom > 2 else 0))
        column -= (len(sign.text) + 1) // 2
        if len(sign.text) > 1:
            column = min(max(column, 0), frame.width - len(sign.text))
        frame.text(
            column, row, sign.text, palette[sign.ink], palette[sign.paper] if sign.paper else None
        )


def _draw_cones(
    sheet: Sheet, mission: Mission, rooms: list[Room], tops: list[int], rows: int
) -> None:
    cones: dict[str, Tiles] = {}
    for room, top in zip(rooms, tops, strict=True):
        for ink, tiles in cones_in(mission.level.stage(room.index), room).items():
            cones[ink] = cones.get(ink, 0) | (
                tiles << top * WIDTH if top > 0 else tiles >> -top * WIDTH
            )
    for ink, tiles in cones.items():
        if seen := tiles & (1 << rows * WIDTH) - 1:
            sheet.tint(to_mask(seen, rows), ink)


def _vent_numbers(mission: Mission, rooms: list[Room]) -> list[Sign]:
    """A sprite is too small to carry the mark that pairs its vent."""
    level, signs = mission.level, []
    for room in rooms:
        for vent in level.stage(room.index).vents:
            thing = things.VENTS[level.chunks[room.index].mark(vent)]
            signs.append(Sign(*level.place(room.index, vent), thing.glyphs, thing.ink, thing.paper))
    return signs
