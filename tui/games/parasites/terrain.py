"""The cave as pixels: cellular flesh with a lit rim, dim ground, and the host's body beyond."""

from functools import lru_cache

import numpy as np
from numpy.random import RandomState

from games.engine.chance import Purpose, stream
from games.parasites.state import GRISTLE, OPEN, Grid, View
from maps.grid import Mask
from tui.kit.canvas.camera import OVERVIEW, Camera
from tui.kit.canvas.pixels import Pixels
from tui.kit.look.palette import Palette

TISSUE_CELL_TILES = 3
GLOW_TILES = (4.0, 7.5)
"""How far each step of the parasite's light reaches from its edge."""
SPECK_PERCENT = 7


class Terrain:
    """The picture of one level at one zoom. It is painted again only when a tile changes."""

    def __init__(self, view: View, camera: Camera, palette: Palette) -> None:
        self.palette = palette
        self.zoom = zoom = camera.zoom
        self._margin = max(-camera.left, 0), max(-camera.top, 0)
        rows, columns = view.cave.tiles.shape
        width, height = max(columns * zoom, camera.view[0]), max(rows * zoom, camera.view[1])
        x, y = self._margin
        self._cave = np.s_[y : y + rows * zoom, x : x + columns * zoom]

        chance = stream(view.level, Purpose.DECORATION)
        ink = palette.numbers
        specks = np.full((rows * zoom, columns * zoom), ink["ground-1"], np.uint8)
        if zoom != OVERVIEW:
            sprinkled = chance.randint(100, size=(rows, columns)) < SPECK_PERCENT
            specks[zoom // 2 :: zoom, zoom // 2 :: zoom][sprinkled] = ink[
                "speck" if palette.look.plain else "ground-2"
            ]
        tissue = _tissue(width, height, max(zoom, 2) * TISSUE_CELL_TILES, chance)
        stripes = np.indices(specks.shape).sum(axis=0) // max(zoom // 2, 1) % 2
        self._ground = specks
        self._flesh = tissue[self._cave] + np.uint8(
            ink["flesh-3" if palette.look.plain else "flesh-1"]
        )
        self._gristle = (stripes + ink["gristle-0"]).astype(np.uint8)
        self._picture = tissue + np.uint8(ink["host-0"])
        self._takes_light = np.zeros_like(self._picture)
        self._tiles = b""
        self._lit_for: object = None
        self._lit = self._picture

    def pixels(self, view: View, camera: Camera) -> Pixels:
        """Return a copy of what the camera sees, to be drawn over."""
        if (tiles := view.cave.tiles.tobytes()) != self._tiles:
            self._tiles, self._lit_for = tiles, None
            self._paint(view.cave.tiles)
        body = view.parasite
        if (lit_for := (body.x, body.y, body.size)) != self._lit_for:
            self._lit_for, self._lit = lit_for, self._lit_from(*lit_for)
        x, y = camera.left + self._margin[0], camera.top + self._margin[1]
        return self._lit[y : y + camera.view[1], x : x + camera.view[0]].copy()

    def _paint(self, tiles: Grid) -> None:
        ink, zoom = self.palette.numbers, self.zoom
        kinds = tiles.repeat(zoom, axis=1).repeat(zoom, axis=0)
        solid = kinds != OPEN
        if not self.palette.look.plain:
            for _ in range(zoom // 2 - 1):
                _round_corners(solid)
        cave = np.where(solid, self._flesh, self._ground)
        if zoom != OVERVIEW:
            floor_top, roof_bottom = solid[1:] > solid[:-1], solid[:-1] > solid[1:]
            cave[1:][floor_top] = ink["flesh-4"]
            cave[:-1][roof_bottom] = ink["flesh-0"]
        gristle = kinds == GRISTLE
        np.copyto(cave, self._gristle, where=gristle)
        self._picture[self._cave] = cave
        self._takes_light[self._cave] = ~gristle

    def _lit_from(self, x: int, y: int, size: int) -> Pixels:
        if self.palette.look.plain or self.palette.look.depth == "16":
            return self._picture
        glow = _glow(size, self.zoom)
        reach = len(glow) // 2
        left = self._margin[0] + (2 * x + size) * self.zoom // 2 - reach
        top = (self._margin[1] + (2 * y + size) * self.zoom // 2 - reach) // 2 * 2
        area = np.s_[max(top, 0) : top + len(glow), max(left, 0) : left + len(glow)]
        lit = self._picture.copy()
        height, width = lit[area].shape
        lit[area] += (
            glow[max(-top, 0) :, max(-left, 0) :][:height, :width] * self._takes_light[area]
        )
        return lit


def _round_corners(solid: Mask) -> None:
    inner = solid[1:-1, 1:-1]
    inner &= (solid[:-2, 1:-1] & solid[2:, 1:-1]) | (solid[1:-1, :-2] & solid[1:-1, 2:])


@lru_cache(maxsize=8)
def _glow(size: int, zoom: int) -> Pixels:
    """Compute the light around a body. Both pixels of a cell get the same, so ground stays flat."""
    reach = int((GLOW_TILES[-1] + size / 2) * zoom) + 2
    offsets = np.arange(-reach, reach) + 0.5
    tiles_away = np.hypot(offsets[::2, None].repeat(2, axis=0) + 0.5, offsets) / zoom - size / 2
    glow: Pixels = np.sum([tiles_away < step for step in GLOW_TILES], axis=0, dtype=np.uint8)
    return glow


def _tissue(width: int, height: int, spacing: int, chance: RandomState) -> Pixels:
    """Generate Voronoi cells: 0 on a membrane, and 1 or 2 within."""
    grid = height // spacing + 3, width // spacing + 3
    nucleus_y, nucleus_x = (np.indices(grid) - 1) * spacing + chance.randint(
        spacing, size=(2, *grid)
    )
    shades = chance.randint(1, 3, size=grid).astype(np.uint8)
    y, x = np.ogrid[:height, :width]
    best = np.full((height, width), np.iinfo(np.int64).max)
    owner = np.zeros((height, width), np.int64)
    for down, across in np.ndindex(3, 3):
        cell = (y // spacing + down) * grid[1] + x // spacing + across
        distance = (nucleus_y.take(cell) - y) ** 2 + (nucleus_x.take(cell) - x) ** 2
        np.copyto(owner, cell, where=distance < best)
        np.minimum(best, distance, out=best)
    tissue: Pixels = shades.take(owner)
    tissue[1:][owner[1:] != owner[:-1]] = 0
    tissue[:, 1:][owner[:, 1:] != owner[:, :-1]] = 0
    return tissue
