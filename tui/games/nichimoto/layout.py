"""Where a level's parts go: two rows of bars above the stage, and two of answers below."""

from textual.geometry import Offset, Region

from games.nichimoto import numbers
from maps.grid import Point

BAR_ROWS = ANSWER_ROWS = 2
LARGEST_TILE = 17, 6
DOOR_COLUMNS = 6


class Layout:
    def __init__(self, width: int, height: int) -> None:
        self.bars, rest = Region(0, 0, width, height).split_horizontal(BAR_ROWS)
        self.stage, self.answers = rest.split_horizontal(-ANSWER_ROWS)

    def choices(self) -> list[Region]:
        width = min(self.answers.width // numbers.CHOICES, 24)
        left = (self.answers.width - width * numbers.CHOICES) // 2
        y = self.answers.bottom - 1
        return [Region(left + at * width, y, width - 1, 1) for at in range(numbers.CHOICES)]

    def floor(self, columns: int, rows: int) -> "Grid":
        height = min(self.stage.height // rows, LARGEST_TILE[1])
        width = min(self.stage.width // columns, height * 8 // 3 + 3)
        return Grid(self.stage, columns, rows, (width, height))

    def door(self, cells: int) -> tuple[Region, "Grid"]:
        """Place the door itself, and the symbols to choose from."""
        columns = self.stage.width // 4 + (2 if self.stage.width > 90 else 0)
        door, rest = self.stage.split_vertical(columns)
        rows = -(-cells // DOOR_COLUMNS)
        tile = min(rest.width // DOOR_COLUMNS, LARGEST_TILE[0]), min(rest.height // 4, 8)
        return door, Grid(rest, DOOR_COLUMNS, rows, tile)


class Grid:
    """Tiles in the middle of a region. The last column of each is a gutter."""

    def __init__(self, room: Region, columns: int, rows: int, tile: Point) -> None:
        tile = (tile[0] - 1) // 2 * 2 + 1, tile[1]  # A kana is centred only in an even width.
        self.columns, self.rows, self.tile = columns, rows, tile
        spare = room.width - columns * tile[0] + 1, room.height - rows * tile[1]
        self.corner = room.offset + Offset(spare[0] // 2, spare[1] // 2)

    def region_of(self, place: Point) -> Region:
        (x, y), (width, height) = place, self.tile
        return Region(x * width, y * height, width - 1, height).translate(self.corner)

    def place_under(self, cell: Offset) -> Point | None:
        x, y = (at // side for at, side in zip(cell - self.corner, self.tile, strict=True))
        return (x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None
