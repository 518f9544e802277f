"""Patterns of living tissue, and the beat that runs through them."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.random import RandomState

from tui.kit.canvas.pixels import Pixels

BEAT_TICKS = 36
DRIFT_TILES = 24, 16
"""The size of the tile of drifting cells, which repeats."""
DRIFTING_CELLS = 5


class Texture(NamedTuple):
    """Cells of tissue, so many tiles across and down."""

    across: float = 3
    down: float = 3
    style: Literal["cells", "bubbles", "grains"] = "cells"
    slant: int = 0


def beat_at(tick: int, period: int = BEAT_TICKS) -> bool:
    """Tell whether the heart is squeezing: a long beat, and then a short one."""
    into = tick % period
    return into < 5 or 9 <= into < 12


def tissue(
    width: int, height: int, zoom: int, texture: Texture, chance: RandomState
) -> tuple[Pixels, Pixels]:
    """Generate Voronoi cells, 0 on a membrane and 1 or 2 within, and 1 on some of their nuclei."""
    rows, columns = np.ogrid[:height, :width]
    y = (rows / (max(zoom, 2) * texture.down)).astype(np.float32)
    x = ((columns + texture.slant * rows) / (max(zoom, 2) * texture.across)).astype(np.float32)
    grid = int(y.max()) + 3, int(x.max()) + 3
    nucleus_y, nucleus_x = (np.indices(grid) - 1 + chance.uniform(0.1, 0.9, (2, *grid))).astype(
        np.float32
    )
    best = np.full((height, width), np.inf, np.float32)
    owner = np.zeros((height, width), np.int64)
    first = y.astype(np.int64) * grid[1] + x.astype(np.int64)
    for down, across in np.ndindex(3, 3):
        cell = first + down * grid[1] + across
        distance = (nucleus_y.take(cell) - y) ** 2 + (nucleus_x.take(cell) - x) ** 2
        np.copyto(owner, cell, where=distance < best)
        np.minimum(best, distance, out=best)
    shades: Pixels = chance.randint(1, 3, size=grid).astype(np.uint8).take(owner)
    nuclei = ((best < 0.06) & (owner % 2 == 0)).astype(np.uint8)
    if texture.style == "cells":
        shades[1:][owner[1:] != owner[:-1]] = 0
        shades[:, 1:][owner[:, 1:] != owner[:, :-1]] = 0
    elif texture.style == "bubbles":
        shades = np.select([best < 0.07, best < 0.2], [0, 2], 1).astype(np.uint8)
    else:
        shades[best > 0.22] = 0
    return shades, nuclei


def drifting_cells(zoom: int, chance: RandomState) -> Pixels:
    """Scatter discs with dimpled middles, as steps of light, over a tile that wraps round."""
    width, height = (tiles * max(zoom, 2) for tiles in DRIFT_TILES)
    y, x = np.ogrid[:height, :width]
    cells = np.zeros((height, width), np.uint8)
    for _ in range(DRIFTING_CELLS):
        radius = zoom * chance.uniform(0.5, 0.85) + 0.5
        dx = (x - chance.randint(width)) % width - width // 2 + 0.5
        dy = (y - chance.randint(height)) % height - height // 2 + 0.5
        distance = np.hypot(dx, dy)
        cells[distance < radius] = 2
        cells[distance < radius - 1.2] = 1
    return cells
