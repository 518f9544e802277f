"""The host from the front, with the organs that the infection has taken and could take next."""

from functools import lru_cache

import numpy as np

from maps.grid import Mask
from tui.games.parasites.infection.inks import common_palette
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import show_pixels
from tui.kit.look.depth import Look

Stroke = tuple[float, float, float, float, float]
"""A line with round ends, on a figure 100 high: from x and y, to x and y, and its radius."""

FIGURE_WIDTH = 76
SKIN: tuple[Stroke, ...] = (
    (0, 10, 0, 13, 9.5),
    (0, 20, 0, 30, 5),
    (-19, 34, 19, 34, 7),
    (-7, 42, -5, 76, 13),
    (7, 42, 5, 76, 13),
    (-23, 36, -31, 78, 5),
    (23, 36, 31, 78, 5),
    (-10, 80, -11, 110, 8.5),
    (10, 80, 11, 110, 8.5),
)
ORGANS: dict[str, tuple[Stroke, ...]] = {
    "nerves": ((-2, 8, 2, 8, 5),),
    "throat": ((0, 21, 0, 32, 2.4),),
    "lungs": ((-9, 39, -11, 48, 5.5), (10, 39, 12, 48, 5)),
    "veins": ((24, 38, 31, 76, 1.8),),
    "bone": ((-24, 40, -30, 72, 1.6), (-24, 39, -24, 39, 3), (-30, 73, -30, 73, 3)),
    "liver": ((-9, 61, -6, 61, 4.8), (-6, 59, 7, 59, 2.6)),
    "gut": ((-8, 71, 9, 70, 2.4), (9, 70, 9, 77, 2.4), (9, 77, -8, 78, 2.4), (-8, 78, 0, 84, 2.4)),
    "heart": ((0, 45, 2, 50, 3.6), (4, 45, 2, 50, 3.4)),
}


def draw_body(frame: Frame, look: Look, taken: tuple[str, ...], lit: str | None) -> None:
    frame.cells[:] = _body(frame.width, frame.height, look, taken, lit).cells


def cell_of(organ: str, columns: int, rows: int) -> tuple[int, int]:
    """Find the cell of an organ's middle, in a map of this size."""
    x0, y0, x1, y1, _ = ORGANS[organ][0]
    scale = _scale(columns, rows)
    return round(columns / 2 + (x0 + x1) / 2 * scale - 0.5), int((y0 + y1) / 4 * scale)


def _scale(columns: int, rows: int) -> float:
    return min(columns / FIGURE_WIDTH, rows * 2 / 90)


@lru_cache(maxsize=6)
def _body(columns: int, rows: int, look: Look, taken: tuple[str, ...], lit: str | None) -> Frame:
    palette, scale = common_palette(look), _scale(columns, rows)
    down, across = np.indices((rows * 2, columns))
    x, y = (across + 0.5 - columns / 2) / scale, (down + 0.5) / scale

    def under(strokes: tuple[Stroke, ...], wider: float = 0) -> Mask:
        mask = np.zeros(x.shape, np.bool_)
        for x0, y0, x1, y1, radius in strokes:
            dx, dy = x1 - x0, y1 - y0
            along = np.clip(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1), 0, 1)
            mask |= np.hypot(x - x0 - along * dx, y - y0 - along * dy) <= radius + wider
        return mask

    ink = palette.numbers
    pixels = np.full(x.shape, ink["night"], np.uint8)
    pixels[under(SKIN, 1 / scale)] = ink["skin-1"]
    pixels[under(SKIN)] = ink["skin-0"]
    for organ in sorted(ORGANS, key=lambda it: it == lit):
        if organ == lit:
            pixels[under(ORGANS[organ], 1 / scale)] = ink["white"]
        pixels[under(ORGANS[organ])] = ink["body-0" if organ in taken else f"organ-{organ}"]
    frame = Frame.blank(columns, rows, look.ascii)
    show_pixels(frame, pixels, palette)
    return frame
