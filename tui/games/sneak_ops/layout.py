"""Where the field and each panel go, for a size of screen and a zoom."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from chunks.chunk import WIDTH
from tui.games.sneak_ops.sheets import GLYPH_ZOOM
from tui.kit.canvas.camera import OVERVIEW

ZOOMS = GLYPH_ZOOM, 4, 6, 8
SPRITE_COLUMNS = 100
"""From this width the field has sprites however few rows they leave, unless one zooms out."""
LEAST_TILE_ROWS = 13
"""Otherwise a size of sprite is used only if it leaves so many rows of the level in view."""

NARROWEST_LEFT, NARROWEST_RIGHT, NARROWEST_ONLY, WIDEST = 20, 25, 23, 36
MISSION_ROWS, SHORT_MISSION_ROWS = 10, 5
MONTH_ROWS, WEEK_ROWS = 9, 3
TALL = 28
"""From this height there is room for a whole month, and for the mission's figures in full."""
TALL_ROOM = 33


class Layout(NamedTuple):
    field: Region
    room: Region
    calendar: Region
    """It has no rows in a game that shows none."""
    mission: Region
    route: Region
    """The notes take their rows from the bottom of it."""
    key: Region | None
    """With no place of its own, the key shares the route's."""


def zooms_for(width: int) -> tuple[int, ...]:
    """List the zooms that leave room for the panels."""
    least_spare = _room_width(OVERVIEW) + NARROWEST_ONLY
    return tuple(
        zoom for zoom in ZOOMS if zoom == GLYPH_ZOOM or width - zoom * WIDTH >= least_spare
    )


def usual_zoom(width: int, height: int, prefers_sprites: bool = False) -> int:
    roomy = (zoom for zoom in zooms_for(width) if 2 * height >= zoom * LEAST_TILE_ROWS)
    return max([ZOOMS[1] if prefers_sprites or width >= SPRITE_COLUMNS else GLYPH_ZOOM, *roomy])


@lru_cache(maxsize=8)
def layout_of(width: int, height: int, zoom: int, has_calendar: bool = True) -> Layout:
    field = zoom * WIDTH
    sides = NARROWEST_LEFT + NARROWEST_RIGHT
    has_large_room = (
        zoom > GLYPH_ZOOM
        and height - 2 >= TALL_ROOM
        and width - field - _room_width(GLYPH_ZOOM) >= sides
    )
    room = _room_width(GLYPH_ZOOM if has_large_room else OVERVIEW)
    spare = width - field - room
    if spare < sides:
        return _with_one_side(field, room, spare, height, WEEK_ROWS if has_calendar else 0)
    calendar_rows = (MONTH_ROWS if height >= TALL else WEEK_ROWS) if has_calendar else 0
    return _with_two_sides(field, room, spare, height, calendar_rows)


def _room_width(zoom: int) -> int:
    return zoom * WIDTH + 2


def _with_two_sides(field: int, room: int, spare: int, height: int, calendar_rows: int) -> Layout:
    right = max(min((spare + 3) // 2, WIDEST, field), NARROWEST_RIGHT)
    left = min(spare - right, WIDEST)
    margin = (spare - left - right) // 2
    mission, key = Region(margin, 0, left, height).split_horizontal(MISSION_ROWS)
    calendar, route = Region(mission.right + field + room, 0, right, height).split_horizontal(
        calendar_rows
    )
    return Layout(
        field=Region(mission.right, 0, field, height),
        room=Region(mission.right + field, 0, room, height),
        calendar=calendar,
        mission=mission,
        route=route,
        key=key,
    )


def _with_one_side(field: int, room: int, spare: int, height: int, calendar_rows: int) -> Layout:
    calendar, below = Region(field, 0, room + spare, height).split_horizontal(calendar_rows)
    room_panel, column = below.split_vertical(room)
    mission, route = column.split_horizontal(MISSION_ROWS if height >= TALL else SHORT_MISSION_ROWS)
    return Layout(Region(0, 0, field, height), room_panel, calendar, mission, route, key=None)
