"""How the board lies on the screen: turned, zoomed and panned."""

from textual.geometry import Offset, Region

from maps.chessboard.squares import SIDE, Square, point_of, square_at
from maps.grid import Point
from tui.kit.canvas.camera import OVERVIEW, ZOOMS, Camera

GLYPH_ZOOM = ZOOMS[1]
"""The furthest zoom at which each square has cells of its own."""
MARGIN = 3.5
"""How many squares from the edge something is brought when it is revealed."""


def turned(point: Point, quarters: int) -> Point:
    """Rotate a point clockwise about the centre of the board."""
    x, y = point
    for _ in range(quarters % 4):
        x, y = SIDE - 1 - y, x
    return x, y


class Viewport:
    def __init__(self, focus: Square) -> None:
        self.camera = Camera((SIDE, SIDE))
        self.quarters = 0
        self.focus = focus
        """The square that stays in view through a change of size, zoom or turn."""
        self.chosen_zoom: int | None = None
        self.usual_zoom: int | None = None
        """The zoom until the player chooses one. Without either, the whole board is fitted."""
        self._wider_zoom: int | None = None
        """A zoom that stands in for those, while `hold` keeps some squares in view."""
        self._lag = Offset()
        """How far, in pixels, the picture has yet to glide to catch up with the camera."""

    @property
    def zoom(self) -> int:
        return self.camera.zoom

    @property
    def is_overview(self) -> bool:
        return self.zoom == OVERVIEW

    @property
    def is_gliding(self) -> bool:
        return bool(self._lag)

    @property
    def corner(self) -> Offset:
        """The cell of the view where the board's own top left corner is."""
        return Offset(self._lag.x - self.camera.left, (self._lag.y - self.camera.top) // 2)

    @property
    def room(self) -> Region:
        """The cells of the view."""
        columns, pixels = self.camera.view
        return Region(0, 0, columns, pixels // 2)

    def fit(self, columns: int, rows: int) -> None:
        self.camera.chosen_zoom = self._wider_zoom or self.chosen_zoom or self.usual_zoom
        self.camera.fit(columns, rows, (SIDE, SIDE), self._centre_of(self.focus))

    def reveal(self, *squares: Square, glide: bool = False) -> None:
        """Bring squares into view. If they do not all fit, the last matters most."""
        camera, self.focus = self.camera, squares[-1]
        left, top = camera.left, camera.top
        across, down = (min(int(MARGIN * self.zoom), side // 2) for side in camera.view)
        for square in squares:
            camera.reveal(self._centre_of(square), (across, down))
        self._lag = self._lag + Offset(camera.left - left, camera.top - top) if glide else Offset()

    def hold(self, *squares: Square) -> None:
        """Show all of these squares, from further out if need be, until `release`.

        If no zoom with glyphs holds them, the last matters most.
        """
        places, (width, height) = [self.place_of(it) for it in squares], self.camera.view
        (left, right), (top, bottom) = ((min(it), max(it) + 1) for it in zip(*places, strict=True))
        closest = max(self.chosen_zoom or self.usual_zoom or self.zoom, GLYPH_ZOOM)
        room = min(width // (right - left), height // (bottom - top), closest)
        self._wider_zoom = max((it for it in ZOOMS[1:] if it <= room), default=GLYPH_ZOOM)
        self.focus, self._lag = squares[-1], Offset()
        self._refit()
        if not all(self.shows(square, radius=2) for square in squares):
            self.camera.reveal(((left + right) / 2, (top + bottom) / 2), None)
        if not all(map(self.shows, squares)):
            self.reveal(self.focus)

    def release(self, focus: Square) -> None:
        if self._wider_zoom:
            self._wider_zoom, self.focus = None, focus
            self._refit()

    def centre_on(self, square: Square) -> None:
        self.focus, self._lag = square, Offset()
        self.camera.reveal(self._centre_of(square), None)

    def _refit(self) -> None:
        self.fit(*self.room.size)

    def glide(self, at_once: bool = False) -> None:
        self._lag = Offset() if at_once else Offset(*(int(each * 0.3) * 2 for each in self._lag))

    def pan(self, columns: int, rows: int) -> None:
        camera, self._lag = self.camera, Offset()
        camera.move_to(camera.left + columns, camera.top + rows * 2)
        self.focus = self.square_of(camera.tile_at(self.room.width // 2, self.room.height // 2))

    def change_zoom(self, steps: int, focus: Square) -> None:
        self.focus, self._lag = focus, Offset()
        self.camera.change_zoom(steps)
        self.chosen_zoom, self._wider_zoom = self.camera.chosen_zoom, None
        self._refit()

    def turn(self, quarters: int) -> None:
        self.quarters = (self.quarters + quarters) % 4
        self.centre_on(self.focus)

    def place_of(self, square: Square) -> Point:
        return turned(point_of(square), self.quarters)

    def region_of(self, square: Square, radius: int = 0) -> Region:
        x, y = self.place_of(square)
        zoom, side = self.zoom, self.zoom * (2 * radius + 1)
        region = Region((x - radius) * zoom, (y - radius) * zoom // 2, side, max(side // 2, 1))
        return region.translate(self.corner)

    def shows(self, square: Square, radius: int = 0) -> bool:
        return self.room.contains_region(self.region_of(square, radius))

    def places_in_view(self) -> Region:
        """Return the part of the turned board that is in view, in squares."""
        (width, height), zoom, corner = self.camera.view, self.zoom, self.corner
        left, top = round(-corner.x / zoom), round(-corner.y * 2 / zoom)
        seen = Region(left, top, round(width / zoom), round(height / zoom))
        return seen.intersection(Region(0, 0, SIDE, SIDE))

    def square_under(self, cell: Offset) -> Square | None:
        column, row = cell - self.corner
        x, y = column // self.zoom, row * 2 // self.zoom
        return self.square_of((x, y)) if 0 <= x < SIDE and 0 <= y < SIDE else None

    def stepped(self, square: Square, way: Point) -> Square:
        """Return the next square in a direction of the screen, stopping at the board's edge."""
        x, y = (
            min(max(a + b, 0), SIDE - 1) for a, b in zip(self.place_of(square), way, strict=True)
        )
        return self.square_of((x, y))

    def square_of(self, place: Point) -> Square:
        return square_at(*turned(place, -self.quarters))

    def _centre_of(self, square: Square) -> tuple[float, float]:
        x, y = self.place_of(square)
        return x + 0.5, y + 0.5
