"""The arcade's rounded panel, for screens that must draw it on the canvas to stay quick."""

from functools import lru_cache
from typing import TypeAlias

from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

Line: TypeAlias = tuple[tuple[str, str], ...]
"""Pieces of text, each with the name of a chrome ink, or `ink on paper`."""


def draw_panel(
    frame: Frame, title: str, lines: tuple[Line, ...], look: Look, edge: str = "rule"
) -> None:
    frame.cells[:] = _panel(frame.width, frame.height, title, lines, look, edge).cells


@lru_cache(maxsize=12)
def _panel(
    width: int, height: int, title: str, lines: tuple[Line, ...], look: Look, edge: str
) -> Frame:
    panel, colors = _empty_panel(width, height, title, look, edge), chrome(look)
    panel = Frame(panel.cells.copy(), look.ascii)
    inside = panel.window(2, 1, width - 4, height - 2)
    for y, line in enumerate(lines):
        x = 0
        for text, style in line:
            ink, _, paper = style.partition(" on ")
            x = inside.text(x, y, text, colors[ink], colors[paper] if paper else None)
    return panel


@lru_cache(maxsize=12)
def _empty_panel(width: int, height: int, title: str, look: Look, edge: str) -> Frame:
    colors, panel = chrome(look), Frame.blank(width, height, look.ascii)
    panel.fill(colors["night"])
    for y in range(height):
        left, middle, right = "╭─╮" if y == 0 else "╰─╯" if y == height - 1 else "│ │"
        panel.text(0, y, left + middle * (width - 2) + right, colors[edge])
    panel.text(2, 0, f" {title} ", colors["paper"])
    return panel
