"""Caves grown by a cellular automaton."""

import numpy as np
from numpy.typing import NDArray

from maps.grid import Mask

FILL_PERCENT = 45
SEEDING_PASSES = 4
SMOOTHING_PASSES = 3
CROWDED = 5  # of the 3×3
LONELY = 2  # of the 5×5


def grow_cave(width: int, height: int, chance: np.random.RandomState) -> Mask:
    """Grow a cave, and return which tiles are solid. The outermost ring always is."""
    solid = chance.randint(100, size=(height, width), dtype=np.int32) < FILL_PERCENT
    for change in [seed_islands] * SEEDING_PASSES + [smooth] * SMOOTHING_PASSES:
        solid = np.pad(change(solid)[1:-1, 1:-1], 1, constant_values=True)
    return solid


def smooth(solid: Mask) -> Mask:
    return _solid_within(solid, 1) >= CROWDED


def seed_islands(solid: Mask) -> Mask:
    """Smooth, and also drop islands into wide open spaces."""
    return smooth(solid) | (_solid_within(solid, 2) < LONELY)


def _solid_within(solid: Mask, reach: int) -> NDArray[np.int_]:
    """Count the solid tiles in the square around each tile, itself included.

    Off the map is solid.
    """
    side = 2 * reach + 1
    padded = np.pad(solid, reach, constant_values=True)
    squares = np.lib.stride_tricks.sliding_window_view(padded, (side, side))
    return np.asarray(squares.sum(axis=(2, 3)))
