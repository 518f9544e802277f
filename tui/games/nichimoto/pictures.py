"""The twelve Reward Graphics."""

from functools import cache, lru_cache
from itertools import permutations
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Pixels, show_pixels
from tui.kit.look.depth import ANSI, XTERM, Look, Rgb, channels
from tui.kit.look.drawn import inks_in
from tui.kit.look.palette import Ink, Palette

FOLDER = Path(__file__).parent / "rewards"
COUNT = 12
WIDTH, HEIGHT = 64, 40
"""A picture's size in pixels."""
RECOLOURINGS = [*permutations(range(3))]
"""The orders of red, green and blue. A swap keeps a colour within the 256, and within the 16."""

_XTERM_NUMBERS = {rgb: number for number, rgb in XTERM.items()}
_ANSI_NAMES = {rgb: name for name, rgb in ANSI.items()}


class Reward(Struct):
    title: str
    caption: str
    pixels: str
    inks: dict[str, tuple[str, int, str]]


def reward(number: int) -> Reward:
    """Load a reward, counting from 0 and wrapping round after the last."""
    return _read(number % COUNT)


@cache
def _read(index: int) -> Reward:
    return msgspec.toml.decode((FOLDER / f"{index + 1:02}.toml").read_bytes(), type=Reward)


@lru_cache(maxsize=16)
def picture_cells(number: int, columns: int, rows: int, look: Look) -> Cells:
    """Draw a picture enlarged by a whole number, or at a half or a quarter."""
    order = RECOLOURINGS[-(number // COUNT) % len(RECOLOURINGS)]
    colours = {mark: _recoloured(ink, order) for mark, ink in inks_in(reward(number).inks).items()}
    palette = Palette({" ": Ink(0, 16, "black")} | colours, look)
    marks = reward(number).pixels.split()
    pixels = np.array([[palette.numbers[mark] for mark in row] for row in marks], np.uint8)
    frame = Frame.blank(columns, rows, look.ascii)
    if columns >= WIDTH:
        pixels = pixels.repeat(columns // WIDTH, 0).repeat(columns // WIDTH, 1)
    else:
        pixels = _shrunk(pixels, WIDTH // columns, [0, *(ink.true for ink in colours.values())])
    show_pixels(frame, pixels, palette)
    return frame.cells


def draw_picture(frame: Frame, number: int, look: Look) -> Frame:
    """Draw a picture centred, as large as whole pixels allow, and return the part that it fills."""
    scale = max(min(frame.width // WIDTH, frame.height * 2 // HEIGHT), 1)
    columns, rows = WIDTH * scale, HEIGHT * scale // 2
    part = frame.window((frame.width - columns) // 2, (frame.height - rows) // 2, columns, rows)
    part.paste(picture_cells(number, columns, rows, look), 0, 0)
    return part


def _shrunk(pixels: Pixels, factor: int, colours: list[Rgb]) -> Pixels:
    """Downsample: each block becomes whichever of the picture's own inks is nearest to its mean."""
    rgb = np.array([channels(colour) for colour in colours])
    blocks = rgb[pixels].reshape(HEIGHT // factor, factor, WIDTH // factor, factor, 1, 3)
    nearest: Pixels = ((blocks.mean((1, 3)) - rgb) ** 2).sum(-1).argmin(-1).astype(np.uint8)
    return nearest


def _recoloured(ink: Ink, order: tuple[int, ...]) -> Ink:
    def swapped(rgb: Rgb) -> Rgb:
        return int.from_bytes(bytes(channels(rgb)[channel] for channel in order))

    ansi = _ANSI_NAMES.get(swapped(ANSI[ink.ansi]), ink.ansi)
    return Ink(swapped(ink.true), _XTERM_NUMBERS[swapped(XTERM[ink.xterm])], ansi, ink.pattern)
