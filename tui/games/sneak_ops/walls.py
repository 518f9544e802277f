"""Walls with depth, for sprites: a lit rim, a front of brickwork, and a shadow."""

import numpy as np
from numpy.typing import NDArray

from maps.grid import Mask
from tui.games.sneak_ops.inks import number_of


def raised_walls(walls: Mask, zoom: int) -> NDArray[np.uint8]:
    """Return the ink of each pixel of the walls, and 0 elsewhere."""
    solid = _enlarged(walls, zoom)
    y, x = np.indices(solid.shape)
    top = solid & _shifted(solid, 0, -(zoom // 2))
    inner = top.copy()
    for way in (0, 1), (0, -1), (1, 0), (-1, 0):
        inner &= _shifted(top, *way)
    is_worn = (x // 2 * 7 + y // 2 * 13 + (x // 2) * (y // 2)) % 11 == 0
    is_joint = (x + y % 2 * (zoom // 2)) % zoom == 0
    layers = {
        "wall-0": solid,
        "wall-2": solid & ~is_joint & (y % zoom < zoom - 1),
        "wall-rim": top,
        "wall-top": inner,
        "wall-1": inner & is_worn,
    }
    pixels = np.zeros(solid.shape, np.uint8)
    for ink, where in layers.items():
        pixels[where] = number_of(ink)
    return pixels


def shadows_of(solids: Mask, zoom: int) -> NDArray[np.uint8]:
    """Return the shadow's ink for each pixel just below or right of anything solid."""
    solid, length = _enlarged(solids, zoom), zoom // 4 + (zoom == 6)
    shaded = _shifted(solid, 0, length) | _shifted(solid, zoom // 4, 0)
    return np.where(shaded & ~solid, number_of("shadow"), 0).astype(np.uint8)


def _enlarged(tiles: Mask, zoom: int) -> Mask:
    return tiles.repeat(zoom, axis=0).repeat(zoom, axis=1)


def _shifted(pixels: Mask, right: int, down: int) -> Mask:
    """Move a picture. Its edges are drawn out, since the next chunk's walls carry them on."""
    height, width = pixels.shape
    rows = np.clip(np.arange(height) - down, 0, height - 1)
    return pixels[rows][:, np.clip(np.arange(width) - right, 0, width - 1)]
