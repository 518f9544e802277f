"""The two ways that a frame reaches the terminal: whole lines, or only what has changed."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset
from textual.strip import Strip

from tui.kit.canvas.frame import SECOND_HALF, SPACE, Frame
from tui.kit.look.clusters import cells_needed, padded, split_words
from tui.kit.look.depth import Depth, Rgb, cell_style, is_bright, terminal_color

_DEFAULT_INK = Style(color="default")
"""Puts a code between runs even with no colours, so that the driver finds the same words."""


class _Word(NamedTuple):
    """A word with a cluster in it. Which of its cells holds which letter is up to the terminal."""

    y: int
    x: int
    width: int
    text: str
    foreground: Rgb
    background: Rgb


def line_of(frame: Frame, y: int, depth: Depth) -> Strip:
    segments = [
        Segment(text, cell_style(foreground, background, depth))
        for _, text, foreground, background in _runs(frame, y)
    ]
    if frame.has_clusters(y):
        segments = [Segment(padded(text), _DEFAULT_INK + style) for text, style, _ in segments]
    return Strip(segments, frame.width)


def _runs(frame: Frame, y: int) -> list[tuple[int, str, Rgb, Rgb]]:
    """Split a row where its colours change, into each run's column, text and colours."""
    colors = frame.cells[1:, y]
    edges = np.flatnonzero((colors[:, 1:] != colors[:, :-1]).any(axis=0)) + 1
    glyphs = list(map(frame.spell, frame.glyphs[y].tolist()))
    foreground, background = colors.tolist()
    nothing = chr(SECOND_HALF)
    return [
        (x, "".join(glyphs[x:end]).replace(nothing, ""), foreground[x], background[x])
        for x, end in pairwise([0, *edges.tolist(), frame.width])
    ]


def _words(frame: Frame, rows: list[int]) -> Iterator[_Word]:
    for y in filter(frame.has_clusters, rows):
        for start, run, foreground, background in _runs(frame, y):
            x = start
            for text, is_marked in split_words(run):
                width = cells_needed(text)
                if is_marked:
                    yield _Word(y, x, width, text, foreground, background)
                x += width


def changes(old: Frame, new: Frame, origin: Offset, depth: Depth, has_wide_glyphs: bool) -> str:
    """Diff two frames at `origin`, and return the escape codes and text for the dirty cells."""
    differs = old.cells != new.cells
    changed = differs[0] | differs[1] | differs[2]
    rows = old.rows_with_clusters() + new.rows_with_clusters()
    words = _changed_words(old, new, rows, changed) if rows else []
    if has_wide_glyphs:
        changed[:, 1:] |= changed[:, :-1] & (new.glyphs[:, 1:] == SECOND_HALF)
    cells = _cells(new, changed, origin, depth)
    return "".join(_whole_word(word, origin, depth) for word in words) + cells if words else cells


def _changed_words(
    old: Frame, new: Frame, rows: list[int], changed: NDArray[np.bool_]
) -> list[_Word]:
    """List the words to write, and leave in `changed` just the cells to write after them.

    Those include the cells that a word spills into where the terminal gives each mark a cell.
    """
    rows = [y for y in set(rows) if changed[y].any()]
    before, after = set(_words(old, rows)), sorted(_words(new, rows))
    for word in before.difference(after):
        changed[word.y, word.x : word.x + word.width] = True
    words = []
    for word in after:
        end = word.x + word.width
        if word not in before or changed[word.y, word.x]:
            words.append(word)
            changed[word.y, end : end + len(word.text)] = True
        changed[word.y, word.x : end] = False
    return words


def _whole_word(word: _Word, origin: Offset, depth: Depth) -> str:
    """Blank a word's cells before writing it, since the terminal may not use them all."""
    move = f"\x1b[{origin.y + word.y + 1};{origin.x + word.x + 1}H"
    ink = _codes(depth, foreground=True)[word.foreground]
    paper = _codes(depth, foreground=False)[word.background]
    return f"{move}\x1b[{ink};{paper}m{' ' * word.width}{move}{word.text}\x1b[0m"


def _cells(new: Frame, changed: NDArray[np.bool_], origin: Offset, depth: Depth) -> str:
    places = changed.ravel().nonzero()[0]
    if not len(places):
        return ""

    inks, papers = _codes(depth, foreground=True), _codes(depth, foreground=False)
    width, left, top = new.width, origin.x + 1, origin.y + 1
    pieces: list[str] = []
    write = pieces.append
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
            write(chr(glyph))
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
