"""A symbol on a slip of paper: drawn large where there is room, and otherwise as text."""

from functools import lru_cache
from typing import NamedTuple

from tui.games.nichimoto.brush import in_blocks
from tui.games.nichimoto.figures import GEMS
from tui.games.nichimoto.inks import inks
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.look.clusters import shortened, text_width, wrapped
from tui.kit.look.depth import Look

GEM_COLUMNS = 3
CAPTION_PAPERS = {"paper": "paper-shade", "gold": "gold-shade"}


class Slip(NamedTuple):
    """A symbol on a slip of paper, with whatever is written round it."""

    symbol: str
    paper: str = "paper"
    under: str = ""
    corner: str = ""
    jewel: str | None = None
    teleport: bool = False
    as_text: bool = False
    """Whether it stays text even where it could be drawn."""


def lines_of(text: str, width: int, most: int) -> list[str]:
    """Wrap text if it is too wide, and shorten the last line if there would be too many."""
    lines = wrapped(text, width) if text_width(text) > width else [text] if text else []
    if len(lines) > most > 0:
        lines[most - 1] = shortened(" ".join(lines[most - 1 :]), width)
    return lines[: max(most, 0)]


def drawing_on_slip(symbol: str, width: int, height: int, look: Look) -> tuple[str, ...]:
    return () if look.ascii else in_blocks(symbol, width - 2, height - 1)


@lru_cache(maxsize=256)
def slip_cells(slip: Slip, width: int, height: int, look: Look) -> Cells:
    frame = Frame.blank(width, height, look.ascii)
    frame.fill(inks(look)[slip.paper])
    drawing = () if slip.as_text else drawing_on_slip(slip.symbol, width, height, look)
    if drawing and text_width(slip.under) <= width:
        _draw_large(frame, slip, drawing, look)
    else:
        _draw_as_text(frame, slip, look)
    return frame.cells


def _draw_large(frame: Frame, slip: Slip, drawing: tuple[str, ...], look: Look) -> None:
    """Draw the strokes above a caption, which has the symbol as a font prints it."""
    palette, ink = inks(look), inks(look)[_ink_of(slip)]
    for y, line in enumerate(drawing):
        frame.text(1, y, line, ink)
    caption = frame.window(0, frame.height - 1, frame.width, 1)
    if slip.jewel and slip.paper != "wrong":
        slip = slip._replace(paper=slip.jewel)
    caption.fill(palette[CAPTION_PAPERS.get(slip.paper, slip.paper)])
    if slip.teleport:
        caption.text(0, 0, "≈" * frame.width, palette["print-teal"])
    _draw_corners(caption, slip, look)
    symbol = f"{slip.symbol}  " if slip.under else slip.symbol
    if text_width(symbol + slip.under) > frame.width - (GEM_COLUMNS if slip.under else 0) * 2:
        symbol = ""
    x = caption.text(
        (frame.width - text_width(symbol + slip.under)) // 2, 0, symbol, ink, verbatim=True
    )
    caption.text(x, 0, slip.under, palette[_ink_of(slip, "print-red")], verbatim=True)


def _draw_as_text(frame: Frame, slip: Slip, look: Look) -> None:
    palette, width, height = inks(look), frame.width, frame.height
    symbol = lines_of(slip.symbol, width, height)
    under = lines_of(slip.under, width, max(height - len(symbol) - 1, height > len(symbol)))
    top = min((height - len(symbol)) // 2, height - len(symbol) - len(under))
    if top + len(symbol) + len(under) + slip.teleport < height:
        night = palette["night"]
        edge, paper = ("─", night) if look.plain else ("▄", None)
        frame.text(0, height - 1, edge * width, palette["rule"] if look.plain else night, paper)
    if slip.teleport:
        for y in (0, top + len(symbol)):
            frame.text(0, y, "≈" * width, palette["print-teal"])
    # The corners give way to a symbol that begins on the top row.
    if top or text_width(symbol[0]) + 2 * GEM_COLUMNS <= width:
        _draw_corners(frame, slip, look)
    elif len(symbol) < height:
        _draw_corners(frame.window(0, height - 1, width, 1), slip, look)
    for y, line in enumerate(symbol + under):
        ink = _ink_of(slip, "print" if y < len(symbol) else "print-red")
        frame.centred(top + y, line, palette[ink], palette[slip.paper], verbatim=True)


def _draw_corners(frame: Frame, slip: Slip, look: Look) -> None:
    palette = inks(look)
    frame.text(0, 0, slip.corner, palette[_ink_of(slip)])
    if slip.jewel:
        gem = palette[slip.jewel if look.depth != "none" else "paper"]
        frame.text(frame.width - GEM_COLUMNS, 0, f" {GEMS[slip.jewel]} ", gem, palette["dusk-0"])


def _ink_of(slip: Slip, on_light_paper: str = "print") -> str:
    if slip.paper == "wrong":
        return "paper"
    return on_light_paper if slip.paper in CAPTION_PAPERS else "print"
