"""Where the room and each panel of the editor go, for a size of screen and a zoom."""

from typing import NamedTuple

from textual.geometry import Region

from chunks.chunk import WIDTH
from tui.games.sneak_ops.layout import ZOOMS

GUTTERS = 2
"""A column for the cursor's row, on the left, and one for the scroll bar."""
PANEL, NARROW_PANEL, WIDEST_PANEL = 28, 26, 44
ICONS_ONLY = 8
"""The width of a palette that has no space for names."""
SPRITES_WIDTH, SPRITES_HEIGHT = 42, 33
"""The least size of a palette of sprites."""
TALL, SETTINGS_ROWS, LEAST_KEY_ROWS = 36, 11, 5
LEAST_TILE_ROWS = 15
BUTTON_ROWS = 4


class Layout(NamedTuple):
    palette: Region
    room: Region
    """With its gutters."""
    verdict: Region
    settings: Region
    keys: Region | None
    buttons: Region
    time: Region


def zooms_for(width: int) -> list[int]:
    spare = width - GUTTERS - ICONS_ONLY - NARROW_PANEL
    return [zoom for zoom in ZOOMS if zoom == ZOOMS[0] or zoom * WIDTH <= spare]


def usual_zoom(width: int, height: int) -> int:
    """Pick the largest zoom that leaves the palette its names, and shows most of a usual room."""
    spare, pixels = width - GUTTERS - 2 * PANEL, 2 * (height - 1)
    fitting = (it for it in ZOOMS if it * WIDTH <= spare and it * LEAST_TILE_ROWS <= pixels)
    return max(fitting, default=ZOOMS[0])


def layout_of(width: int, height: int, zoom: int) -> Layout:
    room, rows = zoom * WIDTH + GUTTERS, height - 1
    spare = width - room
    left = PANEL if spare >= PANEL + NARROW_PANEL else ICONS_ONLY
    if spare >= SPRITES_WIDTH + PANEL and rows >= SPRITES_HEIGHT:
        left = SPRITES_WIDTH
    right = min(spare - left, WIDEST_PANEL)
    margin = (spare - left - right) // 2
    verdict, below = Region(margin + left + room, 0, right, rows).split_horizontal(7)
    settings, buttons = below.split_horizontal(-BUTTON_ROWS * (2 if rows >= TALL else 1))
    keys = None
    if settings.height >= SETTINGS_ROWS + LEAST_KEY_ROWS:
        settings, keys = settings.split_horizontal(SETTINGS_ROWS)
    return Layout(
        palette=Region(margin, 0, left, rows),
        room=Region(margin + left, 0, room, rows),
        verdict=verdict,
        settings=settings,
        keys=keys,
        buttons=buttons,
        time=Region(margin, rows, width - 2 * margin, 1),
    )
