"""Named colours, each chosen for every depth, and how two pixels share one cell."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from tui.kit.look.depth import ANSI, XTERM, Look, Rgb
from tui.kit.look.glyphs import to_ascii

SOLID = "█"


class Ink(NamedTuple):
    true: Rgb
    xterm: int
    ansi: str
    pattern: str = " "
    """The glyph that stands for it where colour cannot."""

    def rgb(self, look: Look) -> Rgb:
        if look.depth == "256":
            return XTERM[self.xterm]
        return ANSI[self.ansi] if look.depth == "16" else self.true


class Cell(NamedTuple):
    glyph: str
    foreground: Rgb
    background: Rgb


class Palette:
    """Inks as they come out in one look. They are listed from least important to most."""

    def __init__(self, inks: Mapping[str, Ink], look: Look) -> None:
        self.look = look
        self.numbers = {name: number for number, name in enumerate(inks)}
        self.colors = [ink.rgb(look) for ink in inks.values()]
        self.patterns = [ink.pattern for ink in inks.values()]

    def __getitem__(self, name: str) -> Rgb:
        return self.colors[self.numbers[name]]

    def cell(self, upper: int, lower: int) -> Cell:
        """Return the cell that shows two pixels, given as ink numbers."""
        major, minor = max(upper, lower), min(upper, lower)
        half = "▀" if upper > lower else "▄"
        color, pattern = self.colors[major], self.patterns[major]
        if not self.look.plain:
            flat = color == self.colors[minor]
            # The pattern is unseen in its own colour, but keeps the screen legible as text.
            return Cell(pattern if flat else half, color, self.colors[minor])
        glyph = half if (pattern, self.patterns[minor]) == (SOLID, " ") else pattern
        return Cell(to_ascii(glyph) if self.look.ascii else glyph, color, self.colors[0])


def palettes_of(
    inks: Mapping[str, Ink], color_blind: Mapping[str, Ink] | None = None
) -> Callable[[Look], Palette]:
    """Make a cached function from a look to its palette. `color_blind` overrides some inks."""
    tables = {False: inks, True: {**inks, **(color_blind or {})}}
    return cache(lambda look: Palette(tables[look.color_blind], look))
