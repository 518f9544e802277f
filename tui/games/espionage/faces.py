"""One person's tile in the crowd."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.espionage.crowd import Person, place_of
from maps.grid import Point
from tui.games.espionage.cast import cast, character, portrait_inks
from tui.kit.canvas.frame import SPACE, Cells, Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.depth import Look, brightness
from tui.kit.look.picture import Rows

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
    dim: bool = False
    edges: str = ""
    """The sides that an outline runs along, of `N` and `S`."""


@lru_cache(maxsize=512)
def cells_of(face: Face, tile: Point, look: Look) -> Cells:
    """Draw a tile. Its last column is a gutter, so that no number touches the next face."""
    (width, height), palette, who = tile, portrait_inks(look), character(face.person)
    whole = Frame.blank(width, height, look.ascii)
    whole.fill(palette["night"])
    frame, width = whole.window(0, 0, width - 1, height), width - 1
    ground = face.ground or f"floor-{sum(place_of(face.person)) % 2}"
    inverted = look.depth == "none" and ground in PLAIN_HIGHLIGHTS
    frame.fill(palette["paper" if inverted else ground])
    is_large = tile[0] >= LARGE_TILE[0] and height >= LARGE_TILE[1] and not look.plain
    side = 10 if is_large else 6
    left = max((width - side - MARGIN_COLUMNS) // 2, 0)
    has_name_row = height > side // 2
    top = (height - side // 2 - has_name_row) // 2
    if look.plain:
        _draw_in_text(frame.window(left, top, side, side // 2), face, look, named=not has_name_row)
    else:
        art = (who.large if is_large else who.small).split()
        # With no name under it, a face gives up its shoulders to stand clear of the next.
        art = art if has_name_row else art[:-1]
        _draw_in_pixels(frame, face, art, (left, 2 * top), ground, look)
    _draw_edges(whole, face.edges, look)

    def write(x: int, y: int, text: str, ink: str, paper: str = ground) -> None:
        paper = "paper" if inverted and paper == ground else paper
        frame.text(min(x, width - len(text)), y, text, palette[ink], palette[paper])

    quiet = "muted" if face.faded or face.dead or face.dim else "paper"
    if face.pointed:
        write(left + side, top, f"{face.person:<2}", "night", "gold")
        whole.text(width, top, "◂", palette["gold"])
    else:
        write(left + side, top, str(face.person), quiet)
    for y, (text, ink) in enumerate(face.remarks, top + 1):
        write(left + side, y, text, ink)
    if has_name_row:
        write(left + max((side - len(who.name)) // 2, 0), top + side // 2, who.name, quiet)
    return whole.cells


def _draw_edges(frame: Frame, edges: str, look: Look) -> None:
    outline = portrait_inks(look)["outline"]
    for y, edge, thin in ((0, "N", "▔"), (frame.height - 1, "S", "▁")):
        for x in range(frame.width) if edge in edges else ():
            if look.plain:
                frame.text(x, y, thin if frame.glyphs[y, x] == SPACE else "", outline)
            elif edge == "N":
                frame.text(x, y, "▆", int(frame.background[y, x]), outline)
            else:
                frame.text(x, y, "▂", outline)


def _draw_in_text(frame: Frame, face: Face, look: Look, named: bool) -> None:
    lines = [line[1:-1] for line in character(face.person).plain.splitlines()]
    if face.dead or face.faded:
        lines = ["  __  ", " |††| ", "_|__|_"] if face.dead else ["", "  ..  ", ""]
    elif face.dim:
        lines = ["", lines[1], ""]
    elif named:
        lines[-1] = character(face.person).name.center(frame.width)
    ink = "muted" if face.dead or face.faded or face.dim else "stock"
    for y, line in enumerate(lines):
        frame.text(0, y, line, portrait_inks(look)[ink])


def _draw_in_pixels(
    frame: Frame, face: Face, art: Rows, at: Point, ground: str, look: Look
) -> None:
    palette = portrait_inks(look)
    legend = {
        mark: _faded(mark) if face.faded or face.dead else f"dim {mark}" if face.dim else mark
        for mark in cast().inks
    }
    pixels = np.full((2 * frame.height, frame.width), palette.numbers[ground], np.uint8)
    Sprite(art, legend, palette).stamp(pixels, *at)
    if face.dead:
        along, portrait = np.arange(1, len(art[0]) - 1), pixels[at[1] :, at[0] :]
        portrait[along, along] = portrait[along, along[::-1]] = palette.numbers["print-red"]
    for outer, inner, edge in ((0, 1, "N"), (-1, -2, "S")):
        if edge in face.edges:  # A cell has two colours, and the outline takes one.
            pixels[outer] = pixels[inner]
    show_pixels(frame, pixels, palette)


def _faded(mark: str) -> str:
    shades = "floor-0", "faded-dark", "faded", "faded"
    return shades[int(brightness(portrait_inks(Look())[mark]) * len(shades))]
