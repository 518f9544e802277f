"""The twelve Reward Graphics."""

from functools import cache, lru_cache
from itertools import permutations
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from tui.canvas.frame import Cells, Frame
from tui.canvas.pixels import show_pixels
from tui.look.depth import ANSI, XTERM, Look, Rgb, channels
from tui.look.drawn import inks_in
from tui.look.palette import Ink, Palette

FOLDER = Path(__file__).parent / "rewards"
COUNT = 12
WIDTH, HEIGHT = 64, 40
"""In pixels."""
RECOLOURINGS = [*permutations(range(3))]
"""Swapping red, green and blue round keeps a colour within the 256, and within the 16."""

_XTERM_NUMBERS = {rgb: number for number, rgb in XTERM.items()}
_ANSI_NAMES = {rgb: name for name, rgb in ANSI.items()}


class Reward(Struct):
    title: str
    caption: str
    pixels: str
    inks: dict[str, tuple[str, int, str]]


def reward(number: int) -> Reward:
    """Counting from 0, and round again after the last."""
    return _read(number % COUNT)


@cache
def _read(index: int) -> Reward:
    return msgspec.toml.decode((FOLDER / f"{index + 1:02}.toml").read_bytes(), type=Reward)


@lru_cache(maxsize=16)
def picture_cells(number: int, columns: int, rows: int, look: Look) -> Cells:
    """Scaled to fill so many cells."""
    order = RECOLOURINGS[-(number // COUNT) % len(RECOLOURINGS)]
    colours = {mark: _recoloured(ink, order) for mark, ink in inks_in(reward(number).inks).items()}
    palette = Palette({" ": Ink(0, 16, "black")} | colours, look)
    marks = reward(number).pixels.split()
    pixels = np.array([[palette.numbers[mark] for mark in row] for row in marks], np.uint8)
    ys, xs = (
        (np.arange(new) * 2 + 1) * old // (new * 2)
        for new, old in ((rows * 2, HEIGHT), (columns, WIDTH))
    )
    frame = Frame.blank(columns, rows, look.ascii)
    show_pixels(frame, pixels[np.ix_(ys, xs)], palette)
    return frame.cells


def draw_picture(frame: Frame, number: int, look: Look) -> Frame:
    """In the middle, as large as whole pixels allow. Returns the part that it fills."""
    scale = max(min(frame.width // WIDTH, frame.height * 2 // HEIGHT), 1)
    columns, rows = WIDTH * scale, HEIGHT * scale // 2
    part = frame.window((frame.width - columns) // 2, (frame.height - rows) // 2, columns, rows)
    part.paste(picture_cells(number, columns, rows, look), 0, 0)
    return part


def _recoloured(ink: Ink, order: tuple[int, ...]) -> Ink:
    def swapped(rgb: Rgb) -> Rgb:
        return int.from_bytes(bytes(channels(rgb)[channel] for channel in order))

    ansi = _ANSI_NAMES.get(swapped(ANSI[ink.ansi]), ink.ansi)
    return Ink(swapped(ink.true), _XTERM_NUMBERS[swapped(XTERM[ink.xterm])], ansi, ink.pattern)
