"""A cave as pixels: flesh that beats, over far tissue with cells adrift, in the host's body."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from games.engine.chance import Purpose, stream
from games.parasites.state import Parasite
from maps.grid import Mask, Point
from tui.games.parasites.textures import BEAT_TICKS, Texture, beat_at, drifting_cells, tissue
from tui.kit.canvas.camera import OVERVIEW, Camera
from tui.kit.canvas.pixels import Pixels
from tui.kit.look.palette import Palette

GLOW_TILES = (4.0, 7.5)
"""How far each step of the parasite's light reaches from its edge."""
SPECK_PERCENT = 7
FAR_TISSUE = Texture(7, 6)
DRIFT_TICKS = 24
"""How long a drifting cell takes to cross a tile."""


class Terrain:
    """The picture of one cave at one zoom. Its owner paints it again when a tile changes."""

    def __init__(
        self, size: Point, camera: Camera, palette: Palette, texture: Texture, occasion: int
    ) -> None:
        self.palette = palette
        self.zoom = zoom = camera.zoom
        self._margin = x, y = max(-camera.left, 0), max(-camera.top, 0)
        width, height = size[0] * zoom, size[1] * zoom
        whole = max(width, camera.view[0]), max(height, camera.view[1])
        self._cave = np.s_[y : y + height, x : x + width]
        self._has_shades = not palette.look.plain and palette.look.depth != "16"

        chance, ink = stream(occasion, Purpose.DECORATION), palette.numbers
        shades, nuclei = tissue(*whole, zoom, texture, chance)
        self._nuclei = nuclei[self._cave]
        self._flesh = shades[self._cave] + np.uint8(
            ink["flesh-3" if palette.look.plain else "flesh-1"]
        )
        self._picture = shades + np.uint8(ink["host-0"])
        self.host = self._picture[self._cave].copy()
        self._ground = np.full((height, width), ink["ground-1"], np.uint8)
        diagonals = np.indices((height, width)).sum(axis=0)
        self._stripes: Pixels = (diagonals // max(zoom // 2, 1) % 2).astype(np.uint8)
        drift = drifting_cells(zoom, chance)
        self._drift_size = drift.shape
        self._drift = np.tile(drift, (whole[1] // len(drift) + 2, whole[0] // drift.shape[1] + 2))
        if self._has_shades:
            # Both pixels of a cell get the same, so that text over the ground has a plain back.
            far, _ = tissue(width, height, zoom, FAR_TISSUE, chance)
            self._ground += (far[::2] > 0).repeat(2, axis=0)[:height]
        elif zoom != OVERVIEW:
            sprinkled = chance.randint(100, size=size[::-1]) < SPECK_PERCENT
            self._ground[zoom // 2 :: zoom, zoom // 2 :: zoom][sprinkled] = ink["speck"]
        self._takes_light, self._is_ground, self._beat = np.zeros((3, *shades.shape), np.uint8)
        self._lit_for: object = None
        self._lit = self._picture

    def enlarged(self, tiles: Mask) -> Mask:
        return tiles.repeat(self.zoom, axis=1).repeat(self.zoom, axis=0)

    def stripes(self, first_ink: str) -> Pixels:
        """Make a cover of diagonal stripes, in an ink and the one after it."""
        return self._stripes + np.uint8(self.palette.numbers[first_ink])

    def paint(self, flesh: Mask, covers: Sequence[tuple[Mask, Pixels | int]]) -> None:
        """Paint the tiles of flesh, and then cover some pixels with an ink or a picture."""
        ink, zoom = self.palette.numbers, self.zoom
        solid = self.enlarged(flesh)
        if not self.palette.look.plain:
            for _ in range(zoom // 2 - 1):
                _round_corners(solid)
        cave = np.where(solid, self._flesh, self._ground)
        beating = solid.copy()
        if zoom != OVERVIEW:
            if self._has_shades:
                shadow = np.roll(solid, (zoom // 2 + 1, zoom // 2), axis=(0, 1)) > solid
                cave[shadow] = ink["ground-0"]
            floor_top, roof_bottom = solid[1:] > solid[:-1], solid[:-1] > solid[1:]
            cave[1:][floor_top] = ink["flesh-4"]
            cave[:-1][roof_bottom] = ink["flesh-0"]
            beating[1:] &= ~floor_top
        bare = np.ones_like(solid)
        for where, cover in covers:
            np.copyto(cave, cover, where=where, casting="unsafe")
            bare &= ~where
        self._picture[self._cave] = cave
        self._takes_light[self._cave] = bare
        self._is_ground[self._cave] = bare > solid
        self._beat[self._cave] = self._nuclei & beating & bare
        self._lit_for = None

    def pixels(self, camera: Camera, body: Parasite, tick: int, beat: int = BEAT_TICKS) -> Pixels:
        """Return a copy of what the camera sees, to be drawn over."""
        if (lit_for := (body.x, body.y, body.size)) != self._lit_for:
            self._lit_for, self._lit = lit_for, self._lit_from(*lit_for)
        x, y = camera.left + self._margin[0], camera.top + self._margin[1]
        width, height = camera.view
        seen = np.s_[y : y + height, x : x + width]
        tick = BEAT_TICKS // 2 if self.palette.look.reduced_motion else tick
        if self._has_shades:
            drifted = tick * self.zoom // DRIFT_TICKS
            left, top = (x - drifted) % self._drift_size[1], y % self._drift_size[0]
            pixels = self._drift[top : top + height, left : left + width] * self._is_ground[seen]
            pixels += self._lit[seen]
        else:
            pixels = self._lit[seen].copy()
        if beat_at(tick, beat) and not self.palette.look.plain:
            pixels += self._beat[seen]
        return np.asarray(pixels)

    def _lit_from(self, x: int, y: int, size: int) -> Pixels:
        if not self._has_shades:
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
