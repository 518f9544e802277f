"""The palette of tools, each drawn as it looks in a room."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from textual.geometry import Region

from chunks import chunk as marks
from chunks.chunk import WIDTH
from games.sneak_ops.editor import tools
from games.sneak_ops.editor.tools import PALETTE, TOOLS, Tool
from maps.grid import Point
from tui.games.sneak_ops import things
from tui.games.sneak_ops.editor.layout import PANEL, SPRITES_WIDTH
from tui.games.sneak_ops.editor.surface import Surface
from tui.games.sneak_ops.inks import inks, number_of
from tui.games.sneak_ops.props import PROPS
from tui.games.sneak_ops.sheets import GLYPH_ZOOM, new_sheet
from tui.games.sneak_ops.things import Thing
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.look.depth import Look

DOWN, SPRITE_ZOOM = 8, 4
BY_MARK = PROPS["bunker"] | {
    marks.DISK: things.DISK,
    marks.NOISY: things.NOISY,
    marks.HOLE: things.HOLE_EDGE._replace(art="h.h. ...h h... .h.h"),
    marks.GAS: things.GAS,
    marks.LOCKER: things.LOCKER,
    marks.PLAIN_DOOR: things.DOOR,
    marks.LOCKED_DOOR: things.LOCKED_DOOR,
    marks.UP_DOOR: things.UP_DOOR,
    marks.DOWN_DOOR: things.DOWN_DOOR,
    marks.CARD_DOOR: things.CARD_DOOR,
    marks.CARD: things.CARD,
    marks.WALL: things.RIVETED_WALL._replace(art="2222 1111 2022 0000"),
}
BY_TOOL = {
    tools.MOVE: Thing("‹›", "white", None, ".ww. w..w w..w .ww."),
    tools.SELECT: Thing("┌┘", "ice", None, "ii.i i... ...i i.ii"),
    tools.ERASE: Thing("××", "red", None, "r..r .rr. .rr. r..r"),
    tools.POWER_DOOR: things.POWER_DOOR,
    tools.SWITCH: things.SWITCH,
    tools.VENT: things.VENTS["W"],
    tools.GUARD: things.guard(DOWN, False, 0),
    tools.DOZER: things.guard(DOWN, False, 0, "dozer"),
    tools.MARKSMAN: things.guard(DOWN, False, 0, "marksman"),
    tools.CAMERA: things.camera(DOWN),
    tools.RED_LASER: things.RED_BEAM,
    tools.PINK_LASER: things.PINK_BEAM,
    tools.FENCE: things.FENCE,
}
GROUNDS = {marks.GAS: "gas-0", marks.HOLE: "pit"}


def places_in(width: int, height: int) -> dict[Tool, Region]:
    """Lay out a palette of this size: glyphs beside their names, or sprites above them."""
    across, rows = (4, 3) if width >= SPRITES_WIDTH else (2, 1)
    lines = sum(-(-len(group) // across) for group in PALETTE.values()) * rows
    headings = len(PALETTE) - 1
    above_group = min((height - 2 - lines) // headings, 2)
    each, y, places = (width - 2) // across, -above_group, {}
    for group in PALETTE.values():
        y += above_group
        for at, tool in enumerate(group):
            places[tool] = Region(at % across * each, y + at // across * rows, each, rows)
        y += -(-len(group) // across) * rows
    return places


def next_tool(tool: Tool, by: int) -> Tool:
    return TOOLS[(TOOLS.index(tool) + by) % len(TOOLS)]


def tool_towards(tool: Tool, way: Point, palette: Region) -> Tool:
    """Find the tool that is one step away in the palette."""
    if way[0]:
        return next_tool(tool, way[0])
    places = places_in(*palette.size)
    rows = sorted({place.y for place in places.values()})
    x, y = places[tool].x, rows[(rows.index(places[tool].y) + way[1]) % len(rows)]
    return [it for it, place in places.items() if place.y == y and place.x <= x][-1]


def draw_palette(
    surface: Surface, chosen: Tool, has_keys: bool, take: Callable[[Tool], object]
) -> None:
    has_names, places = surface.width >= PANEL, places_in(surface.width, surface.height)
    inside = surface.panel("Palette" if has_names else "", "gold" if has_keys else "rule")
    for heading, (first, *_) in PALETTE.items():
        inside.text(1, places[first].y - 1, heading if has_names else "", "mint")
    for tool, place in places.items():
        inside.target(place, partial(take, tool), about=(tool.name, tool.about))
        (x, y), style = place.offset, "night on gold" if tool == chosen else "paper"
        if place.height == 1:
            inside.frame.paste(icon_of(tool, surface.look, GLYPH_ZOOM), x + 1, y)
            if has_names:
                inside.text(x + 3, y, f" {tool.name}".ljust(place.width - 3), style)
        else:
            inside.frame.paste(icon_of(tool, surface.look, SPRITE_ZOOM), x + 1, y)
            inside.text(x + 1, y + 2, tool.name.ljust(place.width - 1), style)
        if tool == chosen:
            inside.text(x, place.bottom - 1, "▸", "gold")
    if has_keys:
        inside.frame.place_cursor(*places[chosen].offset)


@lru_cache(maxsize=2 * len(TOOLS))
def icon_of(tool: Tool, look: Look, zoom: int) -> Cells:
    sheet, frame = new_sheet(look, zoom, 1), Frame.blank(zoom * WIDTH, zoom // 2, look.ascii)
    sheet.lay_floor(np.full((1, WIDTH), number_of(GROUNDS.get(tool.mark, "floor-1")), np.uint8))
    if thing := BY_TOOL.get(tool) or BY_MARK.get(tool.mark):
        sheet.put(thing, 0, 0)
    sheet.show(frame, inks(look))
    return frame.cells[:, :, :zoom]
