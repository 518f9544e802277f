"""The two ways that a frame reaches the terminal: whole lines, or only what has changed."""

from functools import cache
from itertools import pairwise

import numpy as np
from rich.segment import Segment
from textual.geometry import Offset
from textual.strip import Strip

from tui.kit.canvas.frame import SECOND_HALF, SPACE, Frame
from tui.kit.look.depth import Depth, Rgb, cell_style, is_bright, terminal_color


def line_of(frame: Frame, y: int, depth: Depth) -> Strip:
    colors = frame.cells[1:, y]
    edges = np.flatnonzero((colors[:, 1:] != colors[:, :-1]).any(axis=0)) + 1
    glyphs = list(map(frame.spell, frame.glyphs[y].tolist()))
    foreground, background = colors.tolist()
    segments = [
        Segment(
            "".join(glyphs[start:end]).replace(chr(SECOND_HALF), ""),
            cell_style(foreground[start], background[start], depth),
        )
        for start, end in pairwise([0, *edges.tolist(), frame.width])
    ]
    return Strip(segments, frame.width)


def changes(old: Frame, new: Frame, origin: Offset, depth: Depth, has_wide_glyphs: bool) -> str:
    """Diff two frames at `origin`, and return the escape codes and text for the dirty cells."""
    differs = old.cells != new.cells
    changed = differs[0] | differs[1] | differs[2]
    if has_wide_glyphs:
        changed[:, 1:] |= changed[:, :-1] & (new.glyphs[:, 1:] == SECOND_HALF)
    places = changed.ravel().nonzero()[0]
    if not len(places):
        return ""

    inks, papers = _codes(depth, foreground=True), _codes(depth, foreground=False)
    width, left, top = new.width, origin.x + 1, origin.y + 1
    pieces: list[str] = []
    write, spell = pieces.append, new.spell
    cursor = row_end = 0
    ink = paper = -1
    cells = new.cells.reshape(3, -1).take(places, axis=1).tolist()
    for place, glyph, foreground, background in zip(places.tolist(), *cells, strict=True):
        if place >= row_end:
            y, x = divmod(place, width)
            row_end = place - x + width
            write(f"\x1b[{y + top};{x + left}H")
        elif place != cursor:
            write(f"\x1b[{place - cursor}C")
        cursor = place + 1
        if foreground != ink and glyph != SPACE:
            ink = foreground
            if background != paper:
                paper = background
                write(f"\x1b[{inks[ink]};{papers[paper]}m")
            else:
                write(f"\x1b[{inks[ink]}m")
        elif background != paper:
            paper = background
            write(f"\x1b[{papers[paper]}m")
        if glyph != SECOND_HALF:
            write(spell(glyph))
    return "".join(pieces) + "\x1b[0m"


class _Codes(dict[Rgb, str]):
    """The SGR parameters that select each colour, worked out when first needed."""

    def __init__(self, depth: Depth, foreground: bool) -> None:
        self.depth = depth
        self.foreground = foreground

    def __missing__(self, rgb: Rgb) -> str:
        if self.depth != "none":
            code = ";".join(terminal_color(rgb, self.depth).get_ansi_codes(self.foreground))
        elif self.foreground:
            code = "39"
        else:
            code = "7" if is_bright(rgb) else "27"
        self[rgb] = code
        return code


_codes = cache(_Codes)
