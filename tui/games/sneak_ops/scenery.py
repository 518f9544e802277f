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
from tui.games.sneak_ops.inks import number_of
from tui.games.sneak_ops.props import props_of
from tui.games.sneak_ops.sheets import InkNumbers, Sheet, new_sheet
from tui.kit.look.depth import Look
from tui.kit.look.lettering import lettering

FLOORS = {"final": "vault", "extraction": "grass"}
FIXED = things.VENTS | {
    marks.NOISY: things.NOISY,
    marks.RECEIVER: things.RECEIVER,
    marks.HELIPAD: things.HELIPAD,
    marks.LOCKER: things.LOCKER,
}
NUMBER_ROW = 2
WIRE_GLYPHS = " │─└││┌├─┘─┴┐┤┬┼"
"""The wire glyphs, indexed by a bit each for up, right, down and left, from the lowest."""


@lru_cache(maxsize=24)
def scenery_of(stage: Stage, number: int | None, theme: str, look: Look, zoom: int) -> Sheet:
    """Draw a chunk's scenery. If it is a checkpoint, `number` is painted on its floor."""
    chunk = stage.chunk
    sheet = new_sheet(look, zoom, chunk.height)
    sheet.lay_floor(_floor(chunk))
    sheet.raise_walls(mask_of(chunk, marks.WALL), mask_of(chunk, marks.SOLID))
    for x, y in sorted(chunk.gas):
        if ((x + y) % 2 == 0 or look.depth == "none") and chunk.mark((x, y)) != marks.HOLE:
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
        sheet.stencil(lettering(str(number)), "wall-1", NUMBER_ROW)
    for x, y in chunk.find(marks.HOLE):
        _edge_hole(sheet, chunk, x, y)
    fixed = FIXED | props_of(chunk, theme)
    for x, y in chunk.find("".join(fixed)):
        place(sheet, fixed[chunk.mark((x, y))], x, y)
    return sheet


def place(sheet: Sheet, thing: things.Thing, x: int, y: int) -> None:
    """Put a thing down, with any light that it casts."""
    if thing.glow:
        sheet.glow(thing.glow, x, y)
    sheet.put(thing, x, y)


def _floor(chunk: Chunk) -> InkNumbers:
    chequer = np.indices((chunk.height, WIDTH)).sum(axis=0) % 2
    floor: InkNumbers = (chequer + number_of(FLOORS.get(chunk.kind, "floor") + "-0")).astype(
        np.uint8
    )
    for x, y in chunk.gas:
        floor[y, x] = number_of("gas-0")
    floor[mask_of(chunk, marks.HOLE)] = number_of("pit")
    return floor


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
