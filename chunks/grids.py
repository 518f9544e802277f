"""A chunk's map as arrays."""

import numpy as np

from chunks.chunk import GUARD_GROUND, Chunk
from maps.grid import Mask


def mask_of(chunk: Chunk, marks: str) -> Mask:
    wanted = np.zeros(128, np.bool_)
    wanted[list(marks.encode())] = True
    codes = np.frombuffer("".join(chunk.rows).encode(), np.uint8)
    return wanted[codes.reshape(chunk.height, -1)]


def guard_grid(chunk: Chunk) -> Mask:
    """Mask the tiles that guards can walk.

    They never leave their chunk, nor stand in its doorways.
    """
    grid = mask_of(chunk, GUARD_GROUND)
    grid[[0, -1]] = False
    return grid
