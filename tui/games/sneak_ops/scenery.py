"""The picture of all that never moves in a chunk."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

import numpy as np

from chunks import chunk as marks
from chunks.chunk import WIDTH, Chunk
from chunks.grids import mask_of
from games.sneak_ops.stage import Stage
from maps.grid import Point, beside
from maps.paths import shortest_path
from tui.games.sneak_ops import things
from tui.games.sneak_ops.sheets import InkNumbers, Sheet, new_sheet
from tui.kit.look.lettering import lettering
from tui.kit.look.palette import Palette

FLOORS = {"final": "vault", "extraction": "grass"}
NUMBER_ROW = 2
WIRE_GLYPHS = " │─└││┌├─┘─┴┐┤┬┼"
"""The wire glyphs, indexed by a bit each for up, right, down and left, from the lowest."""


@lru_cache(maxsize=16)
def scenery_of(stage: Stage, number: int | None, theme: str, palette: Palette, zoom: int) -> Sheet:
    """Draw a chunk's scenery. If it is a checkpoint, `number` is painted on its floor."""
    chunk = stage.chunk
    sheet = new_sheet(palette, zoom, chunk.height)
    sheet.lay_floor(_floor(chunk, palette))
    for x, y in sorted(chunk.gas):
        if (x + y) % 2 == 0 or palette.look.depth == "none":
            sheet.put(things.GAS, x, y)
    for leg in (leg for legs in stage.legs for leg in legs):
        for point in leg:
            if point not in chunk.gas:
                sheet.put(things.PATROL_MARK, *point)
    for camera in chunk.cameras:
        for point in camera.rail if len(camera.rail) > 1 else ():
            sheet.put(things.RAIL, *point)
    _lay_wires(sheet, chunk)
    if number:
        sheet.stencil(lettering(str(number)), "wall-2", NUMBER_ROW)

    props = things.OUTDOOR_PROPS if chunk.kind == "extraction" else things.PROPS[theme]
    fixed = {
        marks.NOISY: things.NOISY,
        marks.RECEIVER: things.RECEIVER,
        marks.HELIPAD: things.HELIPAD,
    }
    fixed |= props | things.VENTS
    for y, row in enumerate(chunk.rows):
        for x, mark in enumerate(row):
            if mark in fixed:
                sheet.put(fixed[mark], x, y)
            elif mark == marks.WALL:
                sheet.put(_wall(chunk, x, y), x, y)
            elif mark == marks.HOLE:
                _edge_hole(sheet, chunk, x, y)
    return sheet


def _floor(chunk: Chunk, palette: Palette) -> InkNumbers:
    chequer = np.indices((chunk.height, WIDTH)).sum(axis=0) % 2
    floor: InkNumbers = (chequer + palette.numbers[FLOORS.get(chunk.kind, "floor") + "-0"]).astype(
        np.uint8
    )
    for x, y in chunk.gas:
        floor[y, x] = palette.numbers["gas-0"]
    floor[mask_of(chunk, marks.HOLE)] = palette.numbers["void"]
    return floor


def _wall(chunk: Chunk, x: int, y: int) -> things.Thing:
    below_is_open = (
        chunk.mark((x, y + 1)) not in marks.WALL + marks.VENTS + marks.EMITTERS + marks.RECEIVER
    )
    if below_is_open:
        return things.WALL_FACE
    return things.RIVETED_WALL if (x + y) % 3 == 0 else things.WALL


def _edge_hole(sheet: Sheet, chunk: Chunk, x: int, y: int) -> None:
    for (dx, dy), line in things.WARNING_LINES.items():
        if chunk.mark((x + dx, y + dy)) not in marks.HOLE + marks.SOLID:
            sheet.put(things.HOLE_EDGE, x, y)
            sheet.put(line, x, y)


def _lay_wires(sheet: Sheet, chunk: Chunk) -> None:
    """Draw a line along the floor from each switch to all that it works."""
    floor = mask_of(chunk, marks.GROUND + marks.DOORS + marks.EMITTERS)
    joined: dict[Point, set[Point]] = defaultdict(set)
    for switch in chunk.switches:
        for target in chunk.find("".join(sorted(switch.opens))):
            path = shortest_path(floor, switch.at, target, tcod_ties=True) or shortest_path(
                floor | True, switch.at, target, tcod_ties=True
            )
            for one, other in pairwise([switch.at, *path]):
                joined[one].add(other)
                joined[other].add(one)
    for (x, y), ends in joined.items():
        for end_x, end_y in ends:
            sheet.put(things.WIRE_ENDS[end_x - x, end_y - y], x, y)
        ways = sum(1 << bit for bit, near in enumerate(beside((x, y))) if near in ends)
        sheet.put(things.wire_joint(WIRE_GLYPHS[ways] + ("─" if ways & 2 else " ")), x, y)
