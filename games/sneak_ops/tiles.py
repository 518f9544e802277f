"""Bitboards: sets of a chunk's tiles as one integer, which makes cones and searches cheap."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

from chunks.chunk import WIDTH
from maps.grid import Mask, Point

Tiles: TypeAlias = int


def tile(point: Point) -> Tiles:
    return 1 << point[1] * WIDTH + point[0]


def tiles_of(points: Iterable[Point]) -> Tiles:
    return sum(map(tile, set(points)))


def points_of(tiles: Tiles) -> list[Point]:
    points = []
    while tiles:
        y, x = divmod((tiles & -tiles).bit_length() - 1, WIDTH)
        points.append((x, y))
        tiles &= tiles - 1
    return points


def from_mask(mask: Mask) -> Tiles:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")
