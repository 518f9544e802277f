"""One person's tile in the crowd."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.espionage.crowd import Person, place_of
from maps.grid import Point
from tui.games.espionage.cast import cast, character, portrait_inks
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.depth import Look, brightness

LARGE_TILE = 14, 6
MARGIN_COLUMNS = 3
PLAIN_HIGHLIGHTS = ("lit", "lit-cursor", "hostile")


class Face(NamedTuple):
    person: Person
    ground: str | None = None
    faded: bool = False
    dead: bool = False
    pointed: bool = False
    remarks: tuple[tuple[str, str], ...] = ()
    """The two lines under the person's number: up to three letters each, and an ink."""


@lru_cache(maxsize=512)
def cells_of(face: Face, tile: Point, look: Look) -> Cells:
    (width, height), palette, who = tile, portrait_inks(look), character(face.person)
    frame = Frame.blank(width, height, look.ascii)
    ground = face.ground or f"floor-{sum(place_of(face.person)) % 2}"
    inverted = look.depth == "none" and ground in PLAIN_HIGHLIGHTS
    frame.fill(palette["paper" if inverted else ground])
    is_large = width >= LARGE_TILE[0] and height >= LARGE_TILE[1] and not look.plain
    side = 10 if is_large else 6
    left = (width - side - MARGIN_COLUMNS) // 2
    has_name_row = height > side // 2
    top = (height - side // 2 - has_name_row) // 2
    portrait = frame.window(left, top, side, side // 2)
    if look.plain:
        _draw_in_text(portrait, face, look, named=not has_name_row)
    else:
        _draw_in_pixels(portrait, face, who.large if is_large else who.small, ground, look)
    quiet = "muted" if face.faded or face.dead else "paper"
    number = (palette["night"], palette["gold"]) if face.pointed else (palette[quiet], None)
    label = f"◂{face.person}" if face.pointed else str(face.person)
    frame.text(left + side, top, label.ljust(MARGIN_COLUMNS), *number)
    for y, (text, ink) in enumerate(face.remarks, top + 1):
        frame.text(left + side, y, text, palette[ink])
    if has_name_row:
        frame.text(
            left + max((side - len(who.name)) // 2, 0), top + side // 2, who.name, palette[quiet]
        )
    return frame.cells


def _draw_in_text(frame: Frame, face: Face, look: Look, named: bool) -> None:
    lines = [line[1:-1] for line in character(face.person).plain.splitlines()]
    if face.dead or face.faded:
        lines = ["  __  ", " |††| ", "_|__|_"] if face.dead else ["", "  ..  ", ""]
    elif named:
        lines[-1] = character(face.person).name[: frame.width - 1].center(frame.width)
    for y, line in enumerate(lines):
        frame.text(0, y, line, portrait_inks(look)["muted" if face.dead or face.faded else "stock"])


def _draw_in_pixels(frame: Frame, face: Face, art: str, ground: str, look: Look) -> None:
    palette, side = portrait_inks(look), frame.width
    legend = {mark: _faded(mark) if face.faded or face.dead else mark for mark in cast().inks}
    pixels = np.full((side, side), palette.numbers[ground], np.uint8)
    Sprite(art.split(), legend, palette).stamp(pixels, 0, 0)
    if face.dead:
        along = np.arange(1, side - 1)
        pixels[along, along] = pixels[along, side - 1 - along] = palette.numbers["print-red"]
    show_pixels(frame, pixels, palette)


def _faded(mark: str) -> str:
    shades = "floor-0", "faded-dark", "faded", "faded"
    return shades[int(brightness(portrait_inks(Look())[mark]) * len(shades))]
