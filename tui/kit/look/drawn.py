"""The `[inks]` table that art kept in a TOML file has: a mark, and its colour at each depth."""

from collections.abc import Mapping
from typing import TypeAlias

from tui.kit.look.depth import brightness
from tui.kit.look.palette import Ink

InkTable: TypeAlias = Mapping[str, tuple[str, int, str]]

SHADES = " ·:░▒▓█"


def inks_in(table: InkTable) -> dict[str, Ink]:
    """Read a table's inks, darkest first.

    Where there is no colour, each is a glyph about as bright.
    """
    colors = {mark: int(true.removeprefix("#"), 16) for mark, (true, _, _) in table.items()}
    return {
        mark: Ink(
            colors[mark], *table[mark][1:], SHADES[int(brightness(colors[mark]) * len(SHADES))]
        )
        for mark in sorted(colors, key=lambda mark: brightness(colors[mark]))
    }
