"""Floors: a rectangle of tiles with gaps in it, all in one piece."""

import numpy as np
from numpy.random import RandomState

from maps.grid import Mask, Point
from maps.paths import UNREACHABLE, distances


def walks_from(floor: Mask, *starts: Point) -> dict[Point, int]:
    """Count the steps from the nearest start to each tile that can be reached."""
    sources = np.zeros_like(floor)
    for x, y in starts:
        sources[y, x] = True
    steps = distances(floor, sources)
    return {(x, y): int(steps[y, x]) for x, y in tiles_of(steps != UNREACHABLE)}


def tiles_of(floor: Mask) -> list[Point]:
    return [(x, y) for y, x in np.argwhere(floor).tolist()]


def take_out(floor: Mask, count: int, chance: RandomState) -> list[Point]:
    """Remove up to `count` tiles, but none that would cut the floor in two or leave a dead end."""
    taken: list[Point] = []
    tiles = tiles_of(floor)
    for x, y in (tiles[index] for index in chance.permutation(len(tiles))):
        if len(taken) == count:
            break
        floor[y, x] = False
        left = tiles_of(floor)
        if len(walks_from(floor, left[0])) == len(left) and _fewest_ways_on(floor) > 1:
            taken.append((x, y))
        else:
            floor[y, x] = True
    return taken


def _fewest_ways_on(floor: Mask) -> int:
    padded = np.pad(floor, 1).astype(np.int8)
    ways = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
    return int(ways[floor].min())
