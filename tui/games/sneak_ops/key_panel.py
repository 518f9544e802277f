"""The Key panel, which explains all that is in view."""

from collections.abc import Collection
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from textual.geometry import Size

from chunks import chunk as marks
from chunks.chunk import WIDTH, Chunk
from games.sneak_ops.level import Level
from games.sneak_ops.mission import Mission
from maps.grid import Point
from tui.games.sneak_ops import things
from tui.games.sneak_ops.inks import inks, number_of
from tui.games.sneak_ops.props import props_of
from tui.games.sneak_ops.sheets import GLYPH_ZOOM, new_sheet
from tui.games.sneak_ops.signs import WATCHED
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

NAME_COLUMNS, GLOSS_COLUMNS = 7, 14
SHORT_NAME = 5
"""Two names of this length fit side by side in the narrowest key."""


class Entry(NamedTuple):
    gloss: str
    layers: tuple[things.Thing, ...] = ()
    floor: str = "floor-1"
    cone: str | None = None


YOU, NEXT, GHOST, ALERT, COVER = "You", "Seen next", "Ghost", "Alert", "Cover"
ENTRIES = {
    YOU: Entry("head upwards", (things.agent(WARDROBE["lucas"], 0),)),
    "Guard": Entry("can be punched", (things.guard(8, False, 0),)),
    "Immune": Entry("cannot be hit", (things.guard(8, True, 0),)),
    "Dozer": Entry("naps, wakes", (things.sleeper(8, False, False),)),
    "Marksman": Entry("sees far", (things.guard(8, False, 0, "marksman"),)),
    "Sight": Entry("a guard's cone", cone="guard-cone-3"),
    "Camera": Entry("blind beneath", (things.camera(6),)),
    "Filmed": Entry("camera's cone", cone="camera-cone-3"),
    ALERT: Entry("any cone, now", cone="alert-cone-3"),
    NEXT: Entry("after one step"),
    "Laser": Entry("on, then off", (things.RED_BEAM,)),
    "Fence": Entry("always on", (things.FENCE,)),
    "Switch": Entry("has a timer", (things.SWITCH,)),
    "Gate": Entry("needs a switch", (things.POWER_DOOR,)),
    "Beam": Entry("needs a switch", (things.PINK_BEAM,)),
    "Locker": Entry("hides you", (things.LOCKER,)),
    "Keycard": Entry("for this room", (things.CARD,)),
    "Card door": Entry("needs the card", (things.CARD_DOOR,)),
    "Vent": Entry("joins its twin", (things.VENTS["W"],)),
    "Gas": Entry("5 s of air", (things.GAS,), "gas-0"),
    "Noisy": Entry("guards hear it", (things.NOISY,)),
    "Hole": Entry("hides nobody", (things.HOLE_EDGE, *things.WARNING_LINES.values()), "pit"),
    "One way": Entry("as it points", (things.UP_DOOR,)),
    "Locked": Entry("guards only", (things.LOCKED_DOOR,)),
    "Save": Entry("a checkpoint", (things.CHECKPOINT,)),
    "Helipad": Entry("the way out", (things.HELIPAD,)),
    "Disk": Entry("your score", (things.DISK,)),
    "Door": Entry("blocks sight", (things.DOOR,)),
    COVER: Entry("blocks sight"),
    "Patrol": Entry("a guard's path", (things.PATROL_MARK,)),
    "Rail": Entry("camera's track", (things.RAIL,)),
    GHOST: Entry("your rival", (things.RIVAL,)),
}
MARKS = {
    "Gate": marks.POWER_DOORS,
    "Switch": marks.SWITCHES,
    "Beam": marks.PINK_BEAM,
    "Locker": marks.LOCKER,
    "Keycard": marks.CARD,
    "Card door": marks.CARD_DOOR,
    "Vent": marks.VENTS,
    "Noisy": marks.NOISY,
    "Hole": marks.HOLE,
    "One way": marks.UP_DOOR + marks.DOWN_DOOR,
    "Locked": marks.LOCKED_DOOR,
    "Save": marks.CHECKPOINT,
    "Helipad": marks.HELIPAD,
    "Disk": marks.DISK,
    "Door": marks.PLAIN_DOOR,
    COVER: marks.PROPS,
}


class Grid(NamedTuple):
    """How the entries are set out."""

    zoom: int
    gap: int
    columns: int
    size: int
    name_columns: int


class KeyPage(NamedTuple):
    title: str
    names: tuple[str, ...]
    grid: Grid
    cover: things.Thing
    """The prop that stands for all of them."""


def extras_of(mission: Mission, has_rival: bool) -> tuple[str, ...]:
    """Name the entries that belong to no room."""
    state = mission.state
    wanted = {
        YOU: state.blueprint.is_tutorial and mission.here == 0,
        ALERT: state.alert > 0,
        NEXT: state.pace == "turns",
        GHOST: has_rival,
    }
    return tuple(name for name, is_wanted in wanted.items() if is_wanted)


@lru_cache(maxsize=8)
def page_of(
    level: Level, here: int, rows: range, extras: tuple[str, ...], size: Size, zoom: int, page: int
) -> KeyPage:
    """List all that is in the rooms in view, if it fits, since that changes least often.

    Failing that it lists just what is in the rows in view, a page at a time.
    """
    indices = range(level.index_at(rows[-1]), level.index_at(rows[0]) + 1)
    places = [(level.tops[index], _rows_of_each(level.chunks[index])) for index in indices]
    found = {name for _, each in places for name in each}.union(extras)
    if len(found) > _grid_of(size, zoom, found).size:
        found = {
            name
            for top, each in places
            for name, ys in each.items()
            if any(top + y in rows for y in ys)
        }.union(extras)
    names, grid = tuple(name for name in ENTRIES if name in found), _grid_of(size, zoom, found)
    in_view = "".join(level.rows[rows.start : rows.stop])
    cover = props_of(level.chunks[here], level.plan.theme)[max(marks.PROPS, key=in_view.count)]
    if len(names) <= grid.size:
        return KeyPage("Key", names, grid, cover)
    long, short = ([it for it in names if (len(it) <= SHORT_NAME) == way] for way in (False, True))
    if zoom == GLYPH_ZOOM and grid.columns == 1 and 2 * len(long) + len(short) <= 2 * grid.size:
        spaced = (it for name in long for it in (name, ""))
        return KeyPage("Key", (*spaced, *short), grid._replace(columns=2), cover)
    pages = -(-len(names) // grid.size)
    first = page % pages * grid.size
    return KeyPage(f"Key {page % pages + 1}/{pages}", names[first : first + grid.size], grid, cover)


@lru_cache(maxsize=8)
def _rows_of_each(chunk: Chunk) -> dict[str, set[int]]:
    """Find the rows that each entry can show in. Guards and cones may be anywhere."""
    anywhere = [(0, y) for y in range(chunk.height)]
    present = {
        "Guard": any(not it.immune and it.kind == "plain" for it in chunk.patrols),
        "Dozer": any(it.kind == "dozer" for it in chunk.patrols),
        "Marksman": any(it.kind == "marksman" for it in chunk.patrols),
        "Immune": any(it.immune for it in chunk.patrols),
        "Sight": chunk.patrols,
        "Patrol": any(len(it.waypoints) > 1 for it in chunk.patrols),
        "Camera": chunk.cameras,
        "Filmed": chunk.cameras,
    }
    places: dict[str, Collection[Point]] = {
        **{name: anywhere for name, is_there in present.items() if is_there},
        **{name: chunk.find(its_marks) for name, its_marks in MARKS.items()},
        **({"Keycard": anywhere} if any(it.has_card for it in chunk.patrols) else {}),
        "Laser": [it.beam[0] for it in chunk.lasers if it.off and not it.pink],
        "Fence": [it.beam[0] for it in chunk.lasers if it.is_fence],
        "Gas": chunk.gas,
        "Rail": [point for it in chunk.cameras if len(it.rail) > 1 for point in it.rail],
    }
    return {name: {y for _, y in points} for name, points in places.items() if points}


def _grid_of(panel: Size, zoom: int, names: set[str]) -> Grid:
    return _grid_for(panel, zoom, len(names), max([NAME_COLUMNS, *map(len, names)]))


@lru_cache(maxsize=32)
def _grid_for(panel: Size, zoom: int, count: int, name_columns: int) -> Grid:
    """Choose the roomiest grid that holds so many entries, or else the one that holds most."""
    grids = []
    for size in (6, 4) if zoom > 4 else (zoom,):
        most_columns = max((panel.width - 3) // (size + name_columns + 2), 1)
        for columns, gap in product(range(1, most_columns + 1), (1, 0)):
            rows = max((panel.height - 2 + gap) // (size // 2 + gap), 1)
            grids.append(Grid(size, gap, columns, columns * rows, name_columns))
    return next((grid for grid in grids if grid.size >= count), grids[-1])


def draw_key(frame: Frame, page: KeyPage, theme: str, look: Look) -> None:
    """Draw the key, with its tiles as the field draws them."""
    grid, colors = page.grid, chrome(look)
    draw_panel(frame, page.title, (), look)
    inside = frame.window(2, 1, frame.width - 3, frame.height - 2)
    across = (inside.width + 1) // grid.columns
    for number, name in enumerate(page.names):
        if not name:
            continue
        row, column = divmod(number, grid.columns)
        x, y = column * across, row * (grid.zoom // 2 + grid.gap)
        inside.paste(_tile(name, page.cover, theme, look, grid.zoom), x, y)
        inside.text(x + grid.zoom + 1, y, name, colors["paper"])
        gloss_x, gloss_y = (grid.name_columns + 1, 0) if grid.zoom == GLYPH_ZOOM else (0, 1)
        if across - grid.zoom - 2 - gloss_x >= GLOSS_COLUMNS:
            gloss = ENTRIES[name].gloss
            inside.text(x + grid.zoom + 1 + gloss_x, y + gloss_y, gloss, colors["muted"])


@lru_cache(maxsize=64)
def _tile(name: str, cover: things.Thing, theme: str, look: Look, zoom: int) -> Cells:
    entry, sheet = ENTRIES[name], new_sheet(look, zoom, 1)
    sheet.lay_floor(np.full((1, WIDTH), number_of(entry.floor), np.uint8))
    for thing in (cover,) if name == COVER else entry.layers:
        sheet.put(thing, 0, 0)
    if entry.cone:
        sheet.light(np.full((1, WIDTH), number_of(entry.cone), np.uint8), 0)
    strip, palette = Frame.blank(WIDTH * zoom, zoom // 2, look.ascii), inks(look, theme)
    sheet.show(strip, palette)
    if name == NEXT:
        strip.text(zoom // 2, round(zoom / 4) // 2, WATCHED, palette["white"])
    return strip.cells[:, :, :zoom]
