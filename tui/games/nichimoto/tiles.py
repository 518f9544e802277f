"""A tile of a room's floor: bare, or with a jewel, a teleport or the cat on it."""

from functools import lru_cache

import numpy as np

from tui.games.nichimoto import figures
from tui.games.nichimoto.floors import Floor
from tui.games.nichimoto.inks import inks
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.depth import Look
from tui.kit.look.picture import Rows, enlarged

NARROWEST_ART = 4
GROUNDS = {"teleport": "swirl-0", "cat": "dusk-0"}
"""The cat has the same dark ground on every floor, so that it always stands out."""


@lru_cache(maxsize=128)
def ground_cells(
    floor: Floor, shade: int, thing: str | None, width: int, height: int, look: Look
) -> Cells:
    """Draw a floor tile.

    `thing` is a kind of jewel, the cat, a teleport, the door, or a sparkle.
    """
    frame, palette = Frame.blank(width, height, look.ascii), inks(look)
    if look.plain:
        _draw_in_text(frame, floor, thing, look)
        return frame.cells
    ground = GROUNDS.get(thing or "", f"{floor.ink}-{shade}")
    # The 16 colours are too bright for a floor, and jewels would be lost on them.
    is_stippled = look.depth == "16" and thing not in GROUNDS
    ground = "night" if is_stippled else ground
    pixels = np.full((height * 2, width), palette.numbers[ground], np.uint8)
    if thing not in GROUNDS and not is_stippled:
        marks = np.array([list(row) for row in floor.pattern.split()]) == "#"
        y, x = np.indices(pixels.shape)
        is_marked = marks[(y + 1) % len(marks), (x + 1) % marks.shape[1]]
        pixels[is_marked] = palette.numbers[f"{floor.ink}-mark"]
    pixels[-1] = palette.numbers["night"]
    if thing and width >= NARROWEST_ART:
        sprite = Sprite(_art(thing, width, 2 * height), figures.LEGEND, palette)
        sprite.stamp(pixels, (width - sprite.width) // 2, height - sprite.height // 2)
    show_pixels(frame, pixels, palette)
    if is_stippled:
        is_bare = (frame.cells[1:] == palette["night"]).all(axis=0)
        frame.glyphs[is_bare] = ord("░▒"[shade])
        frame.foreground[is_bare] = palette[f"{floor.ink}-0"]
    if thing and width < NARROWEST_ART:
        _draw_sign(frame, thing, ground, look)
    return frame.cells


def _art(thing: str, width: int, height: int) -> Rows:
    """Pick the most detailed art that fits. Jewels are not enlarged, to leave symbols largest."""
    sizes = figures.SIZES[thing]
    art = next((it for it in sizes if len(it[0]) <= width and len(it) <= height), sizes[-1])
    if thing in figures.GEMS:
        return art
    return enlarged(art, max(min(width // len(art[0]), height // len(art)), 1))


def _draw_in_text(frame: Frame, floor: Floor, thing: str | None, look: Look) -> None:
    palette = inks(look)
    frame.fill(palette["night"])
    sizes = figures.SIZES_IN_TEXT[thing] if thing else [(floor.text[: frame.width],)]
    for lines in sizes:
        if len(lines) <= frame.height and max(map(len, lines)) <= frame.width:
            ink = figures.SIGNS[thing][1] if thing else "rule"
            for y, line in enumerate(lines, (frame.height - len(lines)) // 2):
                frame.centred(y, line, palette[ink])
            return
    if thing:
        _draw_sign(frame, thing, "night", look)


def _draw_sign(frame: Frame, thing: str, ground: str, look: Look) -> None:
    sign, ink = figures.SIGNS[thing]
    y, palette = (frame.height - 1) // 2, inks(look)
    frame.text(0, y, sign.center(frame.width), palette[ink], palette[ground])
