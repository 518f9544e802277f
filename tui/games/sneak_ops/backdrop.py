"""All of the field but its people. It is drawn again only when something in it changes."""

from collections.abc import Sequence
from typing import NamedTuple

from chunks.chunk import WIDTH
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles, to_mask
from games.sneak_ops.timetable import stage_of
from maps.grid import Point
from tui.games.sneak_ops import things
from tui.games.sneak_ops.fixtures import cones_in, draw_fixtures, what_fixtures_show
from tui.games.sneak_ops.scenery import scenery_of
from tui.games.sneak_ops.sheets import Sheet, new_sheet
from tui.kit.look.palette import Palette


class Dots(NamedTuple):
    trail: Sequence[Point]
    preview: Sequence[Point]
    path: Sequence[Point]


class Backdrop:
    def __init__(self) -> None:
        self._sheet: Sheet | None = None
        self._drawn_for: object = None

    def sheet(
        self,
        mission: Mission,
        rooms: list[Room],
        rows: range,
        dots: Dots,
        palette: Palette,
        zoom: int,
    ) -> Sheet:
        """Return a copy of the backdrop, to draw the people on."""
        still = palette.look.reduced_motion
        wanted = rows, dots, palette, zoom, [what_fixtures_show(mission, it, still) for it in rooms]
        if self._sheet is None or wanted != self._drawn_for:
            self._drawn_for, self._sheet = wanted, new_sheet(palette, zoom, len(rows))
            _draw(self._sheet, mission, rooms, rows.start, dots)
        return self._sheet.copy()


def _draw(sheet: Sheet, mission: Mission, rooms: list[Room], first_row: int, dots: Dots) -> None:
    level, palette = mission.level, sheet.palette
    tops = [level.tops[room.index] - first_row for room in rooms]
    for room, top in zip(rooms, tops, strict=True):
        chunk, number = level.chunks[room.index], level.checkpoints.get(room.index)
        sheet.copy_rows(
            scenery_of(stage_of(chunk, level.rules), number, level.plan.theme, palette, sheet.zoom),
            top,
        )
    for thing, points in zip((things.TRAIL, things.PREVIEW, things.PATH), dots, strict=True):
        for x, y in points:
            sheet.put(thing, x, y - first_row)
    _draw_cones(sheet, mission, rooms, tops)
    for room, top in zip(rooms, tops, strict=True):
        draw_fixtures(sheet, mission, room, top, palette.look.reduced_motion)


def _draw_cones(sheet: Sheet, mission: Mission, rooms: list[Room], tops: list[int]) -> None:
    cones: dict[str, Tiles] = {}
    for room, top in zip(rooms, tops, strict=True):
        for ink, tiles in cones_in(mission.level.stage(room.index), room).items():
            shifted = tiles << top * WIDTH if top > 0 else tiles >> -top * WIDTH
            cones[ink] = cones.get(ink, 0) | shifted
    for ink, tiles in cones.items():
        if seen := tiles & (1 << sheet.rows * WIDTH) - 1:
            sheet.tint(to_mask(seen, sheet.rows), ink)
