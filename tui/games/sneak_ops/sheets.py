"""Three ways to hold a picture of some rows of the level: as glyphs, as sprites, and as dots.

Each holds ink numbers, and so can be shown in any palette of the same look.
"""

import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from chunks.chunk import WIDTH
from maps.grid import Mask, Point
from tui.games.sneak_ops import things
from tui.games.sneak_ops.inks import CONE_STRENGTHS, CONES, GLOW_STRENGTHS, inks, number_of
from tui.games.sneak_ops.things import LEGEND, Thing
from tui.games.sneak_ops.walls import raised_walls, shadows_of
from tui.kit.canvas.camera import OVERVIEW
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.depth import Look
from tui.kit.look.glyphs import to_ascii
from tui.kit.look.palette import Palette
from tui.kit.look.picture import Rows, enlarged

InkNumbers: TypeAlias = NDArray[np.uint8]

GLYPH_ZOOM = 2
RAIN_ROWS = 22
PATTERN_INKS = {"guard-cone": "beam", "camera-cone": "lens", "alert-cone": "red"}
BARE_GROUND = [ord(glyph) for glyph in " ·.≈~"]
PEOPLE_PAPERS = "suit", "guard-1", "dozer", "marksman", "armour"
STRETCHES = {
    (4, 4): (0, 1, 2, 3),
    (4, 6): (0, 1, 1, 2, 2, 3),
    (4, 8): (0, 0, 1, 1, 2, 2, 3, 3),
    (6, 6): (0, 1, 2, 3, 4, 5),
    (6, 8): (0, 1, 2, 2, 3, 3, 4, 5),
}
"""For a size of art and a zoom, the row or column that each pixel shows. Outlines stay thin."""


class Sheet(Protocol):
    """A picture of some rows of the level. Places are in tiles from its top left."""

    look: Look
    zoom: int
    rows: int

    def lay_floor(self, floor: InkNumbers) -> None: ...

    def raise_walls(self, walls: Mask, solids: Mask) -> None:
        """Draw the walls, and the shadows that they and other solid things cast."""

    def put(self, thing: Thing, x: float, y: float) -> None: ...

    def scatter(self, thing: Thing, tiles: Iterable[Point], first_row: int) -> None:
        """Put a thing on some tiles of the level, given the row that the sheet starts at."""
        for x, y in tiles:
            if 0 <= y - first_row < self.rows:
                self.put(thing, x, y - first_row)

    def glow(self, light: str, x: float, y: float, reach: int = 1) -> None:
        """Light the floor for so many tiles round one."""

    def rain(self, step: int, first_row: int) -> None:
        """Streak the bare floor, given the row of the level that the sheet starts at."""

    def stencil(self, art: Rows, ink: str, row: float) -> None:
        """Paint on the floor, centred, at two pixels to a tile."""

    def copy_rows(self, other: "Sheet", row: int) -> None:
        """Take what overlaps of another sheet, which starts at this row."""

    def light(self, cones: InkNumbers, row: int) -> None:
        """Colour the ground from this row on, but not what lies on it. An unlit tile is 0."""

    def show(self, frame: Frame, palette: Palette, skipped_rows: int = 0) -> None:
        """Fill a frame, leaving out so many rows of cells at the top."""


def new_sheet(look: Look, zoom: int, rows: int) -> Sheet:
    if zoom == OVERVIEW:
        return DotSheet(look, zoom, rows)
    kind = GlyphSheet if zoom == GLYPH_ZOOM or look.plain else PixelSheet
    return kind(look, zoom, rows)


class GlyphSheet(Sheet):
    """A sheet on which a tile is two glyphs. Larger tiles just repeat them."""

    def __init__(self, look: Look, zoom: int, rows: int) -> None:
        self.look, self.zoom, self.rows = look, zoom, rows
        self.cells = np.zeros((3, rows, 2 * WIDTH), np.int32)
        """Planes of glyphs, ink numbers and paper numbers."""
        self.cells[0] = ord(" ")

    def lay_floor(self, floor: InkNumbers) -> None:
        self.cells[2] = floor.repeat(2, axis=1)

    def raise_walls(self, walls: Mask, solids: Mask) -> None:
        for y, x in np.argwhere(walls).tolist():
            if y + 1 < self.rows and not walls[y + 1, x]:
                self.put(things.WALL_FACE, x, y)
            else:
                self.put(things.RIVETED_WALL if (x + y) % 3 == 0 else things.WALL, x, y)

    def put(self, thing: Thing, x: float, y: float) -> None:
        column, row = round(2 * x), math.floor(y + 0.5)  # As the sign over a head is rounded.
        if thing.glyphs and 0 <= row < self.rows:
            cells = _cells_of(thing, self.look)
            self.cells[: len(cells), row, column : column + 2] = cells

    def glow(self, light: str, x: float, y: float, reach: int = 1) -> None:
        halo = _halo(light, 2, 1, reach)
        _brighten(self.cells[2], halo, round(2 * x) - 2 * reach, round(y) - reach)

    def rain(self, step: int, first_row: int) -> None:
        glyphs, colors, papers = self.cells
        drops = _drops(2 * WIDTH, 1, first_row - step, self.rows)
        wet = (drops > papers) & (glyphs == ord(" "))
        glyphs[wet], colors[wet] = ord("'" if self.look.ascii else "╱"), number_of("rain")

    def stencil(self, art: Rows, ink: str, row: float) -> None:
        art, frame = [*art, "." * len(art[0])], Frame(self.cells, self.look.ascii)
        for y, pair in enumerate(zip(art[::2], art[1::2], strict=False), round(row)):
            halves = zip(*pair, strict=True)
            line = "".join(" ▄▀█"[2 * (upper == "#") + (lower == "#")] for upper, lower in halves)
            frame.centred(y, line.replace("█", "▓") if self.look.ascii else line, number_of(ink))

    def copy_rows(self, other: Sheet, row: int) -> None:
        assert isinstance(other, GlyphSheet)
        to, of = _overlap(self.rows, other.rows, row)
        self.cells[:, to] = other.cells[:, of]

    def light(self, cones: InkNumbers, row: int) -> None:
        to, of = _overlap(self.rows, len(cones), row)
        look, lit = self.look, cones[of].repeat(2, axis=1)
        if look.depth in ("true", "256"):
            papers = self.cells[2, to]
            np.maximum(papers, lit, out=papers)
        if look.plain or look.depth == "16":
            # The right half always shows the pattern, whatever else lies there.
            glyphs, pattern_inks, patterned = self.cells[0, to], self.cells[1, to], lit > 0
            patterned[:, ::2] &= np.isin(glyphs[:, ::2], BARE_GROUND)
            glyphs[patterned] = ord("/" if look.ascii else "░")
            pattern_inks[patterned] = _pattern_ink_of_each_cone()[lit[patterned]]

    def show(self, frame: Frame, palette: Palette, skipped_rows: int = 0) -> None:
        cells, scale = self.cells, self.zoom // 2
        if scale > 1:
            cells = cells.repeat(scale, axis=1).repeat(scale, axis=2)
        seen = cells[:, skipped_rows : skipped_rows + frame.height]
        frame.glyphs[:], frame.cells[1:] = seen[0], _colors_of(palette).take(seen[1:])


class PixelSheet(Sheet):
    """A sheet on which a tile is a square sprite."""

    def __init__(self, look: Look, zoom: int, rows: int) -> None:
        self.look, self.zoom, self.rows = look, zoom, rows
        self._bytes = bytearray(rows * zoom * WIDTH * zoom)
        """The same pixels. For a few of them at a time, slices of this are quicker than NumPy."""
        self.pixels: InkNumbers = np.ndarray((rows * zoom, WIDTH * zoom), np.uint8, self._bytes)

    def lay_floor(self, floor: InkNumbers) -> None:
        self.pixels[:] = floor.repeat(self.zoom, axis=1).repeat(self.zoom, axis=0)

    def raise_walls(self, walls: Mask, solids: Mask) -> None:
        np.maximum(self.pixels, shadows_of(solids, self.zoom), out=self.pixels)
        raised = raised_walls(walls, self.zoom)
        np.copyto(self.pixels, raised, where=raised > 0)

    def put(self, thing: Thing, x: float, y: float) -> None:
        zoom, pixels = self.zoom, self._bytes
        corner, runs = round(y * zoom) * WIDTH * zoom + round(x * zoom), _runs_of(thing, zoom)
        if not 0 <= y < self.rows - 1:
            runs = [it for it in runs if corner + it[0] >= 0 and corner + it[1] <= len(pixels)]
        for start, end, run in runs:
            pixels[corner + start : corner + end] = run

    def glow(self, light: str, x: float, y: float, reach: int = 1) -> None:
        zoom, halo = self.zoom, _halo(light, self.zoom, self.zoom, reach)
        _brighten(self.pixels, halo, round((x - reach) * zoom), round((y - reach) * zoom))

    def rain(self, step: int, first_row: int) -> None:
        (height, width), zoom = self.pixels.shape, self.zoom
        drops = _drops(width, zoom // 2, (first_row - step) * zoom, height)
        np.maximum(self.pixels, drops, out=self.pixels)

    def stencil(self, art: Rows, ink: str, row: float) -> None:
        sprite = Sprite(enlarged(art, self.zoom // 2), {"#": ink}, inks(self.look))
        sprite.stamp(self.pixels, (WIDTH * self.zoom - sprite.width) // 2, round(row * self.zoom))

    def copy_rows(self, other: Sheet, row: int) -> None:
        assert isinstance(other, PixelSheet)
        if (row, other.rows) == (0, self.rows):
            self._bytes[:] = other._bytes
        else:
            to, of = _overlap(len(self._bytes), len(other._bytes), row * WIDTH * self.zoom**2)
            self._bytes[to] = other._bytes[of]

    def light(self, cones: InkNumbers, row: int) -> None:
        to, of = _overlap(self.rows, len(cones), row)
        zoom = self.zoom
        under = self.pixels[to.start * zoom : to.stop * zoom]
        np.maximum(under, cones[of].repeat(zoom, axis=1).repeat(zoom, axis=0), out=under)

    def show(self, frame: Frame, palette: Palette, skipped_rows: int = 0) -> None:
        seen = self.pixels[2 * skipped_rows : 2 * (skipped_rows + frame.height)]
        show_pixels(frame, seen, palette)


class DotSheet(PixelSheet):
    """An overview, on which a tile is one pixel, and only what matters most is shown."""

    def raise_walls(self, walls: Mask, solids: Mask) -> None:
        self.pixels[walls] = number_of("wall-2")

    def put(self, thing: Thing, x: float, y: float) -> None:
        if thing.dot and 0 <= (row := round(y)) < self.rows:
            self._bytes[row * WIDTH + round(x)] = number_of(thing.dot)

    def glow(self, light: str, x: float, y: float, reach: int = 1) -> None:
        """Do nothing, since a glow would be as large as what casts it."""

    def stencil(self, art: Rows, ink: str, row: float) -> None:
        """Do nothing, since it could not be read."""

    def show(self, frame: Frame, palette: Palette, skipped_rows: int = 0) -> None:
        """Fill a frame with the whole sheet. Where rows must merge, the more important shows."""
        pixels, room = self.pixels, 2 * frame.height
        if self.rows != room:
            pixels = np.maximum.reduceat(pixels, _first_rows(self.rows, room))
        show_pixels(frame, pixels, palette)


@lru_cache(maxsize=4)
def _first_rows(rows: int, merged: int) -> NDArray[np.intp]:
    """List the first of the rows that go into each merged one."""
    return np.arange(merged) * rows // merged


def _overlap(height: int, other_height: int, start: int) -> tuple[slice, slice]:
    top = max(start, 0)
    bottom = max(min(start + other_height, height), top)
    return slice(top, bottom), slice(top - start, bottom - start)


def _brighten(plane: NDArray[np.integer], patch: InkNumbers, left: int, top: int) -> None:
    (height, width), x, y = patch.shape, max(left, 0), max(top, 0)
    under = plane[y : max(top + height, 0), x : max(left + width, 0)]
    if under.shape != patch.shape:
        patch = patch[y - top :, x - left :][: under.shape[0], : under.shape[1]]
    np.maximum(under, patch, out=under)


@cache
def _halo(light: str, across: int, down: int, reach: int) -> InkNumbers:
    """Make a round glow. With a reach of one tile, it is too small to cross a wall."""
    tiles = 2 * reach + 1
    y, x = ((np.arange(tiles * size) + 0.5) * 3 / (tiles * size) - 1.5 for size in (down, across))
    levels = np.digitize(np.hypot(x, y[:, None]), (1.5, 1.15, 0.8))
    ramp = [0, *(number_of(f"{light}-{level}") for level in range(len(GLOW_STRENGTHS)))]
    return np.array(ramp, np.uint8)[levels]


def _drops(width: int, length: int, top: int, height: int) -> InkNumbers:
    """Return some rows of an endless curtain of rain, whose streaks are so many rows long."""
    return _curtain(width, length).take(range(top, top + height), axis=0, mode="wrap")


@cache
def _curtain(width: int, length: int) -> InkNumbers:
    columns = np.random.RandomState(0).permutation(width)
    curtain = np.zeros((RAIN_ROWS * length, width), np.uint8)
    for row in range(RAIN_ROWS):
        curtain[row * length : (row + 1) * length, columns[row % width]] = number_of("rain")
    return curtain


@cache
def _pattern_ink_of_each_cone() -> InkNumbers:
    table = np.zeros(256, np.uint8)
    for cone in CONES:
        for level in range(len(CONE_STRENGTHS)):
            table[number_of(f"{cone}-{level}")] = number_of(PATTERN_INKS[cone])
    return table


@lru_cache(maxsize=16)
def _colors_of(palette: Palette) -> Cells:
    return np.array(palette.colors, np.int32)


@lru_cache(maxsize=512)
def _cells_of(thing: Thing, look: Look) -> Cells:
    """Return a thing's glyph, ink and paper planes; with no paper, only the first two."""
    glyphs, ink, paper = thing.glyphs, thing.ink, thing.paper
    if thing.is_solid and (look.depth == "none" or (look.ascii and ink.startswith("wall"))):
        glyphs = "##" if look.ascii else "▓▓"
    if look.depth == "none" and paper and paper not in PEOPLE_PAPERS:
        paper = "black"  # Reverse video is kept for people.
    elif look.depth == "none" and paper:
        paper = "white"
    planes = [list(map(ord, to_ascii(glyphs) if look.ascii else glyphs)), [number_of(ink)] * 2]
    return np.array([*planes, [number_of(paper)] * 2] if paper else planes, np.int32)


@lru_cache(maxsize=512)
def _runs_of(thing: Thing, zoom: int) -> list[tuple[int, int, bytes]]:
    """Cut a sprite into its unbroken runs of inks, each with its offsets from the corner."""
    rows = (thing.large if zoom > 4 and thing.large else thing.art).split()
    spread = STRETCHES[len(rows), zoom] if rows else ()
    art = "".join("".join(rows[y][x] for x in spread).ljust(WIDTH * zoom, ".") for y in spread)
    return [
        (*run.span(), bytes(number_of(LEGEND[mark]) for mark in run[0]))
        for run in re.finditer(r"[^.]+", art)
    ]
