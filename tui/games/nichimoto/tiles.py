"""One tile of a room: bare, or with a jewel, the cat or a symbol on it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rich.cells import cell_len, set_cell_size

from tui.games.nichimoto import figures
from tui.games.nichimoto.inks import inks
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.depth import Look
from tui.kit.look.picture import Rows, enlarged


class Slip(NamedTuple):
    """A symbol on a slip of paper, with whatever is written round it."""

    symbol: str
    paper: str = "paper"
    under: str = ""
    corner: str = ""
    jewel: str | None = None
    teleport: bool = False


def shortened(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


@lru_cache(maxsize=128)
def slip_cells(slip: Slip, width: int, height: int, look: Look) -> Cells:
    frame, palette = Frame.blank(width, height, look.ascii), inks(look)
    is_dark = slip.paper in ("wrong", "tile-0", "rule")
    ink, middle = palette["paper" if is_dark else "print"], (height - 1) // 2
    frame.fill(palette[slip.paper])
    if height > 3:
        edge = "─" if look.plain else "▄"
        frame.text(
            0, height - 1, edge * width, palette["night"], palette["night"] if look.plain else None
        )
    if slip.teleport:
        for y in (0, middle + 1):
            frame.text(0, y, "≈" * width, palette["print-teal"])
    frame.text(0, 0, slip.corner, ink if is_dark else palette["print-soft"])
    if slip.jewel:
        gem = palette[slip.jewel] if look.depth != "none" else palette["paper"]
        frame.text(width - 3, 0, f" {figures.GEMS[slip.jewel]} ", gem, palette["tile-0"])
    frame.centred(middle, slip.symbol, ink, verbatim=True)
    under = shortened(slip.under, width)
    frame.centred(
        middle + 1,
        under,
        palette["print-red"] if slip.paper in ("paper", "gold") else ink,
        verbatim=True,
    )
    return frame.cells


@lru_cache(maxsize=64)
def ground_cells(shade: int, thing: str | None, width: int, height: int, look: Look) -> Cells:
    """Draw a floor tile.

    `thing` is a kind of jewel, the cat, a teleport, the door, or a sparkle.
    """
    frame, palette = Frame.blank(width, height, look.ascii), inks(look)
    if look.plain:
        _draw_in_text(frame, thing, look)
        return frame.cells
    ground = "swirl-0" if thing == "teleport" else f"tile-{shade}"
    pixels = np.full((height * 2, width), palette.numbers[ground], np.uint8)
    pixels[-1] = palette.numbers["tile-edge"]
    if art := _art(thing, width, height):
        sprite = Sprite(art, figures.LEGEND, palette)
        sprite.stamp(pixels, (width - sprite.width) // 2, height - sprite.height // 2)
    show_pixels(frame, pixels, palette)
    return frame.cells


def _art(thing: str | None, width: int, height: int) -> Rows | None:
    arts = {
        "cat": figures.CAT,
        "teleport": figures.SWIRL,
        "sparkle": figures.SPARKLE,
        "door": figures.DOOR,
    }
    art = (figures.JEWELS | arts).get(thing or "")
    return art and enlarged(art, max(min(width // 8, height // 3), 1))


def _draw_in_text(frame: Frame, thing: str | None, look: Look) -> None:
    palette, top = inks(look), (frame.height - 3) // 2
    frame.fill(palette["night"])
    if thing == "cat":
        lines, ink = figures.CAT_IN_TEXT, "fur"
    elif thing == "teleport":
        lines, ink = ("≈" * 6, "≈(@@)≈", "≈" * 6), "swirl-1"
    elif thing == "door":
        lines, ink = ("╭──╮", "│ ·│", "│  │"), "gold"
    elif thing in figures.JEWELS_IN_TEXT:
        lines, ink = figures.JEWELS_IN_TEXT[thing], thing
    else:
        lines, ink = ("", "* *" if thing else "· ·", ""), "rule"
    for y, line in enumerate(lines, top):
        frame.centred(y, line, palette[ink])
