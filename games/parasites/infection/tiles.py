"""Sets of tiles as the bits of one integer, so that a whole cave is searched in a few shifts.

A tile is numbered `y * ROW + x`. A cave's last column is always wall, so no step wraps round.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.random import RandomState

from maps.grid import Direction, Mask, Point

ROW = 64
OFFSETS = (-ROW, 1, ROW, -1)
"""What a step adds to a tile's number, clockwise from north."""
WAYS = dict(zip(OFFSETS, Direction, strict=True))
SQUARES = tuple(sum(((1 << side) - 1) << ROW * row for row in range(side)) for side in range(8))
"""For each side, the square whose top left is tile 0."""


def tile_at(x: int, y: int) -> int:
    return y * ROW + x


def point_of(tile: int) -> Point:
    return tile % ROW, tile // ROW


def offset_of(way: Direction) -> int:
    return way.dy * ROW + way.dx


def beside(tiles: int) -> int:
    return tiles << 1 | tiles >> 1 | tiles << ROW | tiles >> ROW


def spread(tiles: int, steps: int, within: int) -> int:
    """Add all that is up to so many steps away."""
    for _ in range(steps):
        tiles |= (tiles << 1 | tiles >> 1 | tiles << ROW | tiles >> ROW) & within
    return tiles


def touching(tiles: int, side: int) -> int:
    """Return the top left of each square that would cover any of these tiles."""
    for _ in range(side - 1):
        tiles |= tiles >> 1
        tiles |= tiles >> ROW
    return tiles


def covered(corners: int, side: int) -> int:
    """Return the tiles under the squares that have these top lefts."""
    for _ in range(side - 1):
        corners |= corners << 1
        corners |= corners << ROW
    return corners


@lru_cache(maxsize=32)
def fitting(tiles: int, side: int) -> int:
    """Return the top left of each square that lies wholly on these tiles."""
    for _ in range(side - 1):
        tiles &= tiles >> 1
        tiles &= tiles >> ROW
    return tiles


def towards(goal: int, start: int, within: int, furthest: int = 200) -> list[int]:
    """List the first step of each shortest way from a tile to any of `goal`, clockwise."""
    around = beside(1 << start)
    for _ in range(furthest):
        if found := goal & around:
            return [offset for offset in OFFSETS if found >> start + offset & 1]
        wider = goal | (goal << 1 | goal >> 1 | goal << ROW | goal >> ROW) & within
        if wider == goal:
            break
        goal = wider
    return []


def each(tiles: int) -> Iterator[int]:
    while tiles:
        lowest = tiles & -tiles
        yield lowest.bit_length() - 1
        tiles ^= lowest


def any_of(tiles: int, chance: RandomState) -> int:
    """Pick one tile of a set that is not empty."""
    numbers = np.flatnonzero(mask_of(tiles, (ROW, tiles.bit_length() // ROW + 1)))
    return int(numbers[chance.randint(len(numbers))])


def tiles_of(mask: Mask) -> int:
    padded = np.zeros((len(mask), ROW), np.bool_)
    padded[:, : mask.shape[1]] = mask
    return int.from_bytes(np.packbits(padded, bitorder="little").tobytes(), "little")


def mask_of(tiles: int, size: Point) -> Mask:
    width, height = size
    packed = np.frombuffer(tiles.to_bytes(height * ROW // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(np.bool_).reshape(height, ROW)[:, :width]
