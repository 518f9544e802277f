"""Which part of a world of tiles is on screen, and how large."""

from maps.grid import Point

OVERVIEW = 1
ZOOMS = (OVERVIEW, 2, 4, 6)
"""A tile's side in pixels. A pixel is a column wide and half a row tall, so 4 is 4×2 cells."""


class Camera:
    def __init__(self, least_tiles: Point, zooms: tuple[int, ...] = ZOOMS) -> None:
        """Start at the closest zoom that shows `least_tiles`, until the player picks another."""
        self.least_tiles = least_tiles
        self.zooms = zooms
        self.chosen_zoom: int | None = None
        self.zoom = ZOOMS[1]
        self.world: Point = (0, 0)
        self.view: Point = (0, 0)
        """The view's size in pixels."""
        self.left = self.top = 0
        """The world's pixel at the view's top left: negative when a small world is centred."""

    def aim(self, columns: int, rows: int, world: Point, focus: tuple[float, float]) -> None:
        """Keep `focus`, in tiles, within the middle of the view, moving as little as possible."""
        self.fit(columns, rows, world, focus)
        self.reveal(focus, (self.view[0] * 2 // 5, self.view[1] * 2 // 5))

    def fit(self, columns: int, rows: int, world: Point, focus: tuple[float, float]) -> None:
        """If the view or the zoom has changed, centre it on `focus`."""
        view, zoom = (columns, rows * 2), self.zoom_for(columns, rows)
        if (view, zoom, world) != (self.view, self.zoom, self.world):
            self.view, self.zoom, self.world = view, zoom, world
            self.reveal(focus, None)

    def reveal(self, focus: tuple[float, float], margins: Point | None) -> None:
        """Bring `focus` at least so many pixels from the edges or, with none, to the centre."""
        x, y = round(focus[0] * self.zoom), round(focus[1] * self.zoom)
        width, height = self.view
        if margins is None:
            self.move_to(x - width // 2, y - height // 2)
        else:
            across, down = margins
            left = min(max(self.left, x + across - width), x - across)
            self.move_to(left, min(max(self.top, y + down - height), y - down))

    def move_to(self, left: int, top: int) -> None:
        self.left = _within(left, self.view[0], self.world[0] * self.zoom)
        self.top = _within(top, self.view[1], self.world[1] * self.zoom) // 2 * 2

    def change_zoom(self, steps: int) -> None:
        index = self.zooms.index(self.chosen_zoom or self.zoom) + steps
        self.chosen_zoom = self.zooms[min(max(index, 0), len(self.zooms) - 1)]

    def pixel_of(self, x: float, y: float) -> Point:
        """Convert a place in the world, in tiles, to a pixel of the view."""
        return round(x * self.zoom) - self.left, round(y * self.zoom) - self.top

    def cell_of(self, x: float, y: float) -> Point:
        column, half_row = self.pixel_of(x, y)
        return column, half_row // 2

    def tile_at(self, column: int, row: int) -> Point:
        """Return the tile under a cell of the view or, off the world, the nearest one."""
        x, y = (column + self.left) // self.zoom, (row * 2 + self.top) // self.zoom
        return min(max(x, 0), self.world[0] - 1), min(max(y, 0), self.world[1] - 1)

    def zoom_for(self, columns: int, rows: int) -> int:
        fits = min(columns // self.least_tiles[0], rows * 2 // self.least_tiles[1])
        return self.chosen_zoom or max(
            (zoom for zoom in ZOOMS[1:] if zoom <= fits), default=ZOOMS[1]
        )


def _within(start: int, view: int, world: int) -> int:
    return -((view - world) // 2) if world <= view else min(max(start, 0), world - view)
