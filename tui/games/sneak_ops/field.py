"""The level itself: the strip in the middle of the game screen."""

from collections.abc import Sequence
from typing import NamedTuple

from chunks.chunk import WIDTH
from games.sneak_ops.career import Skin
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import Room
from games.sneak_ops.timetable import new_room
from maps.grid import Point
from tui.games.sneak_ops import people, things
from tui.games.sneak_ops.backdrop import Backdrop, Dots
from tui.games.sneak_ops.effects import Effects
from tui.games.sneak_ops.inks import inks
from tui.games.sneak_ops.people import Sign
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.canvas.camera import ZOOMS, Camera
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look
from tui.kit.look.palette import Palette

LEAST_ROWS = 19
LOOK_AHEAD = 0.2
"""How far above the agent the camera aims, as a share of the view."""


class Preview(NamedTuple):
    """Where a click would lead."""

    tile: Point
    path: Sequence[Point] | None


class Field:
    """Draws the part of the level that the camera sees, with its people and signs."""

    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        self.camera = Camera((WIDTH, LEAST_ROWS), ZOOMS[1:])
        self.effects = Effects()
        self._backdrop = Backdrop()
        self._room = 2 * WIDTH, LEAST_ROWS
        self._aimed_for: object = None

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
        """Aim the camera at the agent.

        `room` is the most columns that it may take, and its rows.
        """
        camera, (columns, rows) = self.camera, room or self._room
        self._room, y = (columns, rows), people.place_of(mission.state.player)[1]
        if self._aimed_for == (wanted := (columns, rows, y, camera.chosen_zoom)):
            return
        self._aimed_for = wanted
        while (
            camera.chosen_zoom and camera.chosen_zoom > 2 and camera.chosen_zoom * WIDTH > columns
        ):
            camera.change_zoom(-1)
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
        still = look.reduced_motion
        rooms = [
            mission.room(index) or new_room(level.stage(index), index)
            for index in range(level.index_at(rows[-1]), level.index_at(rows[0]) + 1)
        ]
        planned = preview.path or () if preview else ()
        dots = Dots([] if still else self.effects.trail(), planned, list(state.player.path))
        sheet = self._backdrop.sheet(mission, rooms, rows, dots, palette, zoom)
        signs = [] if zoom == 2 or look.plain else _vent_numbers(mission, rooms)
        for room in rooms:
            top = level.tops[room.index]
            for guard, patrol in zip(room.guards, level.chunks[room.index].patrols, strict=True):
                if rows.start - 2 <= top + guard.at[1] <= rows.stop + 1:
                    people.draw_guard(sheet, guard, patrol.immune, top - rows.start)
                    signs += filter(None, [people.sign_over(guard, top, still)])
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
        frame.place_cursor(*self._cell_of(*state.player.at))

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


def _vent_numbers(mission: Mission, rooms: list[Room]) -> list[Sign]:
    """Label the vents, since a sprite is too small to carry the mark that pairs them."""
    level, signs = mission.level, []
    for room in rooms:
        for vent in level.stage(room.index).vents:
            thing = things.VENTS[level.chunks[room.index].mark(vent)]
            signs.append(Sign(*level.place(room.index, vent), thing.glyphs, thing.ink, thing.paper))
    return signs
