"""Two ways to hold a picture of some rows of the level: as glyph tiles, and as pixel art."""

from functools import lru_cache
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from chunks.chunk import WIDTH
from maps.grid import Mask
from tui.games.sneak_ops.things import LEGEND, OBSTACLES, Thing
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.glyphs import to_ascii
from tui.kit.look.palette import Palette
from tui.kit.look.picture import Rows, enlarged

InkNumbers: TypeAlias = NDArray[np.uint8]

PATTERN_INKS = {"cone": "beam", "camera-cone": "disk", "alert-cone": "red"}
BARE_GROUND = [ord(glyph) for glyph in " ·.≈~"]


class Sheet(Protocol):
    """A picture of some rows of the level. Places are in tiles from its top left."""

    palette: Palette
    zoom: int
    rows: int

    def copy(self) -> "Sheet": ...

    def lay_floor(self, inks: InkNumbers) -> None: ...

    def put(self, thing: Thing, x: float, y: float) -> None: ...

    def stencil(self, art: Rows, ink: str, row: float) -> None:
        """Paint on the floor, centred, at two pixels to a tile."""

    def copy_rows(self, other: "Sheet", row: int) -> None:
        """Take what overlaps of another sheet, which starts at this row."""

    def tint(self, tiles: Mask, ink: str) -> None:
        """Colour the ground, but not what lies on it."""

    def show(self, frame: Frame, skipped_rows: int) -> None:
        """Fill a frame, leaving out so many rows of cells at the top."""


def new_sheet(palette: Palette, zoom: int, rows: int) -> Sheet:
    if zoom == 2 or palette.look.plain:
        return GlyphSheet(palette, zoom, rows)
    return PixelSheet(palette, zoom, rows)


class GlyphSheet:
    """A sheet on which a tile is two glyphs. Larger tiles just repeat them."""

    def __init__(self, palette: Palette, zoom: int, rows: int) -> None:
        self.palette = palette
        self.zoom, self.scale = zoom, zoom // 2
        self.rows = rows
        self.frame = Frame.blank(2 * WIDTH, rows, palette.look.ascii)
        self.frame.fill(palette["void"])

    def copy(self) -> "GlyphSheet":
        twin = GlyphSheet(self.palette, self.zoom, self.rows)
        twin.frame.cells[:] = self.frame.cells
        return twin

    def lay_floor(self, inks: InkNumbers) -> None:
        self.frame.background[:] = np.array(self.palette.colors)[inks].repeat(2, axis=1)

    def put(self, thing: Thing, x: float, y: float) -> None:
        column, row = round(2 * x), round(y)
        if thing.glyphs and 0 <= row < self.frame.height:
            cells = _cells_of(thing, self.palette)
            self.frame.cells[: len(cells), row, column : column + 2] = cells

    def stencil(self, art: Rows, ink: str, row: float) -> None:
        art = [*art, "." * len(art[0])]
        for y, pair in enumerate(zip(art[::2], art[1::2], strict=False), round(row)):
            halves = zip(*pair, strict=True)
            line = "".join(" ▄▀█"[2 * (upper == "#") + (lower == "#")] for upper, lower in halves)
            self.frame.centred(
                y, line.replace("█", "▓") if self.frame.ascii_only else line, self.palette[ink]
            )

    def copy_rows(self, other: Sheet, row: int) -> None:
        assert isinstance(other, GlyphSheet)
        to, of = _overlap(self.frame.height, other.frame.height, row)
        self.frame.cells[:, to] = other.frame.cells[:, of]

    def tint(self, tiles: Mask, ink: str) -> None:
        frame, look, cells = self.frame, self.palette.look, tiles.repeat(2, axis=1)
        if look.depth in ("true", "256"):
            frame.background[cells] = self.palette[ink]
        if look.plain or look.depth == "16":
            # The right half always shows the pattern, whatever else lies there.
            cells[:, ::2] &= np.isin(frame.glyphs[:, ::2], BARE_GROUND)
            frame.glyphs[cells] = ord("/" if look.ascii else "▒")
            frame.foreground[cells] = self.palette[PATTERN_INKS[ink]]

    def show(self, frame: Frame, skipped_rows: int) -> None:
        cells = self.frame.cells
        if self.scale > 1:
            cells = cells.repeat(self.scale, axis=1).repeat(self.scale, axis=2)
        frame.cells[:] = cells[:, skipped_rows : skipped_rows + frame.height]


class PixelSheet:
    def __init__(self, palette: Palette, zoom: int, rows: int) -> None:
        self.palette = palette
        self.zoom = zoom
        self.rows = rows
        self.pixels = np.zeros((rows * zoom, WIDTH * zoom), np.uint8)

    def copy(self) -> "PixelSheet":
        twin = PixelSheet(self.palette, self.zoom, self.rows)
        twin.pixels[:] = self.pixels
        return twin

    def lay_floor(self, inks: InkNumbers) -> None:
        self.pixels[:] = self._enlarge(inks)

    def put(self, thing: Thing, x: float, y: float) -> None:
        sprite = _sprite_of(thing.art, self.zoom, self.palette)
        sprite.stamp(self.pixels, round(x * self.zoom), round(y * self.zoom))

    def stencil(self, art: Rows, ink: str, row: float) -> None:
        sprite = Sprite(enlarged(art, self.zoom // 2), {"#": ink}, self.palette)
        sprite.stamp(self.pixels, (WIDTH * self.zoom - sprite.width) // 2, round(row * self.zoom))

    def copy_rows(self, other: Sheet, row: int) -> None:
        assert isinstance(other, PixelSheet)
        to, of = _overlap(len(self.pixels), len(other.pixels), row * self.zoom)
        self.pixels[to] = other.pixels[of]

    def tint(self, tiles: Mask, ink: str) -> None:
        numbers = self.palette.numbers
        is_ground = (self.pixels < numbers["scuff"]) | (self.pixels == numbers["cone"])
        is_ground |= self.pixels == numbers["camera-cone"]
        self.pixels[self._enlarge(tiles) & is_ground] = numbers[ink]

    def show(self, frame: Frame, skipped_rows: int) -> None:
        seen = self.pixels[2 * skipped_rows : 2 * (skipped_rows + frame.height)]
        show_pixels(frame, seen, self.palette)

    def _enlarge(self, tiles: "InkNumbers | Mask") -> "InkNumbers | Mask":
        return tiles.repeat(self.zoom, axis=1).repeat(self.zoom, axis=0)


def _overlap(height: int, other_height: int, start: int) -> tuple[slice, slice]:
    top = max(start, 0)
    bottom = max(min(start + other_height, height), top)
    return slice(top, bottom), slice(top - start, bottom - start)


@lru_cache(maxsize=512)
def _cells_of(thing: Thing, palette: Palette) -> Cells:
    """Return a thing's glyph, ink and paper planes; with no paper, only the first two."""
    look, (glyphs, ink, paper, _) = palette.look, thing
    if thing in OBSTACLES and (look.depth == "none" or (look.ascii and ink.startswith("wall"))):
        glyphs = "##" if look.ascii else "▓▓"
    if look.depth == "none" and paper not in (None, "suit", "guard-1"):
        paper = "void"  # Reverse video is kept for people.
    planes = [list(map(ord, to_ascii(glyphs) if look.ascii else glyphs)), [palette[ink]] * 2]
    return np.array([*planes, [palette[paper]] * 2] if paper else planes, np.int32)


@lru_cache(maxsize=512)
def _sprite_of(art: str, zoom: int, palette: Palette) -> Sprite:
    """Scale art to a sprite. At 6×6 the inner pixels double, which keeps outlines thin."""
    spread = (0, 1, 2, 3) if zoom == 4 else (0, 1, 1, 2, 2, 3)
    rows = art.split()
    return Sprite(["".join(rows[y][x] for x in spread) for y in spread], LEGEND, palette)
