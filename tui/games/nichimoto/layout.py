"""Where a level's parts go: two rows of bars above the stage, and two of answers below."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Offset, Region

from games.nichimoto import numbers
from games.nichimoto.items import Item
from maps.grid import Point
from tui.games.nichimoto.brush import FEWEST_ROWS, columns_for
from tui.kit.look.clusters import text_width
from tui.kit.look.depth import Look

BAR_ROWS = ANSWER_ROWS = 2
TALLEST_TILE = 6
"""In rows, where symbols are glyphs."""
DRAWN_TILES = (FEWEST_ROWS + 1, 20), (13, 30)
"""The rows and columns of a tile that draws its symbol above a caption, at each width of pen."""
WIDEST_DRAWING = 68
"""In columns. A longer word would not fit any tile, even condensed."""
NEAR = 3
"""How many rows, and columns, hold the cat and the symbols beside it."""
DOOR_COLUMNS = 6
NARROWEST_DOOR = 12


class Widths(NamedTuple):
    """The columns that the widest of some items takes."""

    symbol: int = 2
    reading: int = 0
    drawing: int = 0
    """It is 0 if none can be drawn large."""


def widths_of(items: Iterable[Item], look: Look) -> Widths:
    """Measure items. ASCII has no half blocks, and so no drawing small enough for a tile."""
    widths = _widths(tuple([(item.symbol, item.reading) for item in items]))
    return widths._replace(drawing=0) if look.ascii else widths


@lru_cache(maxsize=4)
def _widths(items: tuple[tuple[str, str], ...]) -> Widths:
    drawings = (columns_for(symbol) or 0 for symbol, _ in items)
    return Widths(
        max(text_width(symbol) for symbol, _ in items),
        max(text_width(reading) for _, reading in items),
        max((it for it in drawings if it <= WIDEST_DRAWING), default=0),
    )


class Grid(NamedTuple):
    regions: Mapping[Point, Region]

    def region_of(self, place: Point) -> Region:
        return self.regions[place]

    def place_under(self, cell: Offset) -> Point | None:
        """Find the tile at a cell. The gutter on a tile's right counts as part of it."""
        (x, y), regions = cell, self.regions.items()
        return next((at for at, it in regions if it.contains(x, y) or it.contains(x - 1, y)), None)


class Layout:
    def __init__(self, width: int, height: int, widths: Widths) -> None:
        self.bars, rest = Region(0, 0, width, height).split_horizontal(BAR_ROWS)
        self.stage, self.answers = rest.split_horizontal(-ANSWER_ROWS)
        self.widths = widths

    def choices(self) -> list[Region]:
        width = min(self.answers.width // numbers.CHOICES, 24)
        left = (self.answers.width - width * numbers.CHOICES) // 2
        y = self.answers.bottom - 1
        return [Region(left + at * width, y, width - 1, 1) for at in range(numbers.CHOICES)]

    def floor(self, columns: int, rows: int, cat: Point) -> Grid:
        """Place a room's tiles. Where symbols need more room, those round the cat are larger."""
        return _floor(self.stage, self.widths, columns, rows, cat)

    def door(self, cells: int) -> tuple[Region, Grid]:
        """Place the door itself, and the symbols to choose from."""
        return _door(self.stage, self.widths, max(-(-cells // DOOR_COLUMNS), 1))


@lru_cache(maxsize=8)
def _floor(stage: Region, widths: Widths, columns: int, rows: int, cat: Point) -> Grid:
    near_columns, near_rows = min(columns, NEAR), min(rows, NEAR)
    far_columns, far_rows = columns - near_columns, rows - near_rows

    def widest_near(far: int) -> int:
        return _widest(stage.width - far_columns * (far + 1), near_columns)

    height = far_height = min(stage.height // rows, TALLEST_TILE)
    even_width = min(_widest(stage.width, columns), height * 8 // 3 + 2)
    # The more that the symbols need the room, the narrower the far tiles may get.
    wanted = [min(widths.symbol + 1, widest_near(2)), min(widths.reading + 1, widest_near(4))]
    for (tall, wide), least_far in zip(DRAWN_TILES, (2, 4), strict=True):
        if widths.drawing and near_rows * tall + far_rows * least_far <= stage.height:
            height = tall
            far_height = min((stage.height - near_rows * tall) // max(far_rows, 1), TALLEST_TILE)
            roomy = max(widths.drawing * wide // 20 + 4, widths.symbol + widths.reading + 10)
            wanted += min(wide, widest_near(4)), min(roomy, widest_near(8))
    width = _even(max(even_width, *wanted))
    rest = stage.width - near_columns * (width + 1)
    far_width = _even(min(_widest(rest, max(far_columns, 1)), width, far_height * 8 // 3 + 4))
    return _grid(
        stage,
        _sides(columns, cat[0], width, far_width),
        _sides(rows, cat[1], height, far_height),
    )


def _sides(count: int, cat: int, near: int, far: int) -> list[int]:
    """Size a line of tiles. At its ends too, three are near, so its length never changes."""
    first = max(min(cat - 1, count - NEAR), 0)
    return [near if first <= at < first + NEAR else far for at in range(count)]


@lru_cache(maxsize=2)
def _door(stage: Region, widths: Widths, rows: int) -> tuple[Region, Grid]:
    height, wanted = min(stage.height // rows, 8), widths.symbol + 1
    for tall, wide in DRAWN_TILES:
        if widths.drawing and rows * tall <= stage.height:
            height, wanted = tall, max(wanted, wide - 2)
    usual = min(_widest(stage.width * 3 // 4 - 2, DOOR_COLUMNS), 16)
    widest = _widest(stage.width - NARROWEST_DOOR - 2, DOOR_COLUMNS)
    if widths.symbol > widest:
        return _door_in_bricks(stage, widths.symbol, rows)
    width = _even(max(usual, min(wanted, widest)))
    door, rest = _beside_door(stage, DOOR_COLUMNS * (width + 1))
    return door, _grid(rest, [width] * DOOR_COLUMNS, [height] * rows)


def _door_in_bricks(stage: Region, symbol: int, rows: int) -> tuple[Region, Grid]:
    """Set every other column half a row down, so that each word has the width of two."""
    pitch = min((symbol + 1) // 2 + 1, (stage.width + 2) // (DOOR_COLUMNS + 1))
    width, height = pitch * (DOOR_COLUMNS + 1) - 2, min(stage.height // (2 * rows), 4)
    door, rest = _beside_door(stage, width)
    corner = rest.offset + Offset((rest.width - width) // 2, (rest.height - 2 * rows * height) // 2)
    brick = Region(*corner, 2 * pitch - 2, height)
    places = ((x, y) for y in range(rows) for x in range(DOOR_COLUMNS))
    return door, Grid(
        {(x, y): brick.translate((x * pitch, (2 * y + x % 2) * height)) for x, y in places}
    )


def _beside_door(stage: Region, width: int) -> tuple[Region, Region]:
    """Give the door what the symbols leave, or nothing if that is too little."""
    left = min(stage.width - width, stage.width // 4)
    return stage.split_vertical(left if left >= NARROWEST_DOOR else 0)


def _grid(area: Region, widths: list[int], heights: list[int]) -> Grid:
    """Centre tiles in an area, with a gutter of one column between them."""
    left = area.x + (area.width - sum(widths) - len(widths) + 1) // 2
    lefts = list(accumulate((width + 1 for width in widths), initial=left))
    tops = list(accumulate(heights, initial=area.y + (area.height - sum(heights)) // 2))
    return Grid(
        {
            (x, y): Region(lefts[x], tops[y], width, height)
            for y, height in enumerate(heights)
            for x, width in enumerate(widths)
        }
    )


def _widest(columns: int, tiles: int) -> int:
    return _even((columns + 1) // tiles - 1)


def _even(width: int) -> int:
    """Round down, since a kana is centred only in an even width."""
    return width // 2 * 2
