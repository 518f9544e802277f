"""An organ's cave as pixels: its terrain, its hazard, and the marks and patches on the ground."""

from functools import lru_cache

import numpy as np

from games.parasites.infection import heart
from games.parasites.infection.hazards import pulses_at, rightward_currents, wind
from games.parasites.infection.organs import HEART
from games.parasites.infection.state import Cave, Patch, View
from games.parasites.infection.tiles import WAYS, mask_of
from maps.grid import Mask, Point
from tui.games.parasites.terrain import Terrain
from tui.games.parasites.textures import BEAT_TICKS, Texture, beat_at
from tui.kit.canvas.camera import Camera
from tui.kit.canvas.pixels import CLEAR, Pixels, Sprite
from tui.kit.look.palette import Palette

TEXTURES = {
    "throat": Texture(9, 1.6),
    "gut": Texture(1.8, 6),
    "lungs": Texture(3.2, 3.2, "bubbles"),
    "veins": Texture(3.5, 2, "grains"),
    "liver": Texture(4.5, 4.5),
    "bone": Texture(1.5, 1.5, "grains"),
    "nerves": Texture(5, 5, "bubbles"),
    HEART: Texture(2.5, 9, slant=1),
}
ARROW_SPACING = 17


class Stencil(Sprite):
    """A set of tiles in one ink, cut down to the rectangle round them."""

    def __init__(self, tiles: int, size: Point, zoom: int, ink: int) -> None:
        mask = mask_of(tiles, size)
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        self.corner = int(columns[0]), int(rows[0])
        mask = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        self.opaque = mask.repeat(zoom, axis=1).repeat(zoom, axis=0)
        self.pixels = np.full(self.opaque.shape, ink, np.uint8)
        self.height, self.width = self.pixels.shape


_stencil = lru_cache(maxsize=64)(Stencil)


class Scenery:
    def __init__(self, view: View, camera: Camera, palette: Palette) -> None:
        cave = view.cave
        self.camera, self.palette, self.size = camera, palette, cave.size
        self.terrain = Terrain(cave.size, camera, palette, TEXTURES[cave.organ], view.journey.depth)
        self._painted: object = None
        self._marked_for: object = None
        self._walls: tuple[int, list[tuple[Mask, Pixels | int]]] = 0, []
        width, height = camera.view
        rows, columns = np.ogrid[: height + 2 * ARROW_SPACING, : width + ARROW_SPACING]
        self._marks = np.full((height, width), CLEAR, np.uint8)
        self._is_marked = self._marks != CLEAR
        self._arrows = (columns + rows // 2 * 7) % ARROW_SPACING == 0

    def pixels(self, view: View) -> Pixels:
        cave = view.cave
        if (painted := (cave.flesh, cave.bone, cave.feature, cave.inside)) != self._painted:
            self._painted = painted
            self.terrain.paint(mask_of(cave.flesh, cave.size), self._covers(cave))
        # The heart races as the fever rises.
        beat = BEAT_TICKS - cave.fever // 10 * 3
        pixels = self.terrain.pixels(self.camera, view.body, cave.tick, beat)
        self._stamp_hazard(pixels, cave, beat)
        spores = bile = 0
        for patch in cave.secretions:
            if patch.kind == "spores":
                spores |= patch.tiles
            elif patch.kind == "bile":
                bile |= patch.tiles
        marks = [(spores & cave.open, "spores"), (bile & cave.open, "bile")]
        # The oldest go on top, so that no new mark hides what wounds already.
        marks += [(it.tiles, _ink_of(it, cave.tick)) for it in reversed(cave.threats)]
        marks += [(it.lane, f"lane-{WAYS[it.way].value}") for it in cave.defenders if it.lane]
        self._stamp_marks(pixels, marks)
        return pixels

    def _stamp_marks(self, pixels: Pixels, marks: list[tuple[int, str]]) -> None:
        """Stamp sets of tiles in order. Most frames have the last one's, and so its layer."""
        camera = self.camera
        if (wanted := (marks, camera.left, camera.top)) != self._marked_for:
            self._marked_for = wanted
            self._marks.fill(CLEAR)
            for tiles, ink in marks:
                self.stamp(self._marks, tiles, ink)
            self._is_marked = self._marks != CLEAR
        np.copyto(pixels, self._marks, where=self._is_marked)

    def stamp(self, pixels: Pixels, tiles: int, ink: str) -> None:
        if tiles:
            stencil = _stencil(tiles, self.size, self.camera.zoom, self.palette.numbers[ink])
            stencil.stamp(pixels, *self.camera.pixel_of(*stencil.corner))

    def _pixels_of(self, tiles: int) -> Mask:
        return self.terrain.enlarged(mask_of(tiles, self.size))

    def _covers(self, cave: Cave) -> list[tuple[Mask, Pixels | int]]:
        ink, bare = self.palette.numbers, cave.feature & ~cave.flesh
        layers: list[tuple[int, Pixels | int]] = []
        match cave.organ:
            case "throat":
                layers = [(bare, ink["mucus"])]
            case "veins":
                right = rightward_currents(cave)
                layers = [(right, ink["stream-right"]), (bare ^ right, ink["stream-left"])]
            case "liver":
                layers = [(bare, ink["regrowth"])]
            case "bone":
                layers = [(cave.bone, self.terrain.stripes("bone-0"))]
            case "nerves":
                layers = [(bare, ink["fibre"]), (cave.feature ^ bare, ink["sheath"])]
            case "heart":
                sealed = heart.core(cave.heart_phase) & ~cave.inside
                layers = [(sealed, self.terrain.stripes("core-0"))]
        covers = [(self._pixels_of(tiles), cover) for tiles, cover in layers]
        return self._wall_covers(cave.inside) + covers

    def _wall_covers(self, inside: int) -> list[tuple[Mask, Pixels | int]]:
        """Cover all beyond the cave with the host's body, behind a line of gristle."""
        if inside != self._walls[0]:
            within = self._pixels_of(inside)
            near = np.pad(within, 1)
            near = near[:-2] | near[1:-1] | near[2:]
            rim = (near[:, :-2] | near[:, 1:-1] | near[:, 2:]) > within
            gristle = self.palette.numbers["gristle-0"]
            self._walls = inside, [(~within, self.terrain.host), (rim, gristle)]
        return self._walls[1]

    def _stamp_hazard(self, pixels: Pixels, cave: Cave, beat: int) -> None:
        ink, zoom = self.palette.numbers, self.camera.zoom
        tick = 0 if self.palette.look.reduced_motion else cave.tick
        if cave.organ == "veins":
            for way, name in ((1, "right"), (-1, "left")):
                ground = pixels == ink[f"stream-{name}"]
                self._stamp_arrows(pixels, ground, way * (tick * zoom // 6), f"flow-{name}")
        elif cave.organ == "nerves":
            self.stamp(pixels, pulses_at(cave, cave.tick), "spark")
        elif cave.organ == HEART:
            self.stamp(pixels, cave.feature & cave.flesh, f"morsel-{int(beat_at(tick, beat))}")
        elif (gust := wind(cave))[0]:
            way, is_blowing = gust
            shift, name = way * tick * zoom // 2 * is_blowing, WAYS[way].value
            self._stamp_arrows(pixels, pixels < ink["host-0"], shift, f"wind-{name}")

    def _stamp_arrows(self, pixels: Pixels, ground: Mask, shift: int, ink: str) -> None:
        height, width = pixels.shape
        x, y = (self.camera.left - shift) % ARROW_SPACING, self.camera.top % (2 * ARROW_SPACING)
        pixels[self._arrows[y : y + height, x : x + width] & ground] = self.palette.numbers[ink]


def _ink_of(threat: Patch, now: int) -> str:
    if now < threat.begins or threat.kind == "pill":
        return f"{threat.kind}-mark"
    return "acid" if threat.kind == "acid" else "spark"
