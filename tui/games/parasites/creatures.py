"""The parasite and the antibody, in both modes: sprites where there is room, or else glyphs."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from games.parasites.state import Parasite
from games.parasites.steering import intended_heading
from maps.grid import Direction
from tui.games.parasites import shapes
from tui.kit.canvas.camera import OVERVIEW, Camera
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import Pixels, Sprite
from tui.kit.look.depth import Rgb
from tui.kit.look.palette import Palette
from tui.kit.look.picture import Rows

Place: TypeAlias = tuple[float, float]
Ball: TypeAlias = tuple[Rows, Rgb, Rgb | None]
"""An antibody as glyphs, with its colour and any background."""

SMALLEST_SPRITE = 4
CHEW_TICKS = 3

FACES = {
    Direction.RIGHT: ("•-", "•<"),
    Direction.LEFT: ("-•", ">•"),
    Direction.UP: ("''", "\\/"),
    Direction.DOWN: ("..", "/\\"),
}
RINGS = {4: ("▄▀▀▄", "▀▄▄▀"), 6: (" ▄▀▀▄ ", "█    █", " ▀▄▄▀ ")}
ASCII_RINGS = {4: ("/OO\\", "\\OO/"), 6: (" /OO\\ ", "(OOOO)", " \\OO/ ")}
"""For looks in which pixels are patterns, which would make a ball a square."""


class Creatures:
    """Draws for one palette and one camera, and caches the sprites."""

    def __init__(self, palette: Palette, camera: Camera) -> None:
        self.palette = palette
        self.camera = camera
        self.still = palette.look.reduced_motion
        self.balls_are_glyphs = camera.zoom < SMALLEST_SPRITE or palette.look.plain
        self._sprites: dict[tuple[object, ...], Sprite] = {}
        self._balls: dict[tuple[bool, str], Ball] = {}

    def stamp_parasite(
        self, pixels: Pixels, body: Parasite, place: Place, tick: int, legend: Mapping[str, str]
    ) -> None:
        if body.alive and not self._is_glyphs(body):
            legend = shapes.HURT_LEGEND if self._is_pale(body) else legend
            side = body.size * self.camera.zoom
            sprite = self.sprite(shapes.parasite, side, *self._pose(body, tick), legend=legend)
            sprite.stamp(pixels, *self.camera.pixel_of(*place))

    def write_parasite(self, frame: Frame, body: Parasite, place: Place, tick: int) -> None:
        palette, zoom, cell_of = self.palette, self.camera.zoom, self.camera.cell_of
        if body.goal:
            x, y = cell_of(body.goal[0] + 0.5, body.goal[1] + 0.5)
            frame.text(x, y, "×", palette["body-2"])
        if body.alive and self._is_glyphs(body):
            facing, jaws_open = self._pose(body, tick)
            face = (
                "@" * zoom if palette.look.plain or zoom == OVERVIEW else FACES[facing][jaws_open]
            )
            skin = palette["hurt" if self._is_pale(body) else "body-1"]
            if palette.look.depth == "none" and self._is_pale(body):
                face = "░" * zoom
            frame.text(*cell_of(place[0], round(place[1])), face, palette["pupil"], skin)

    def stamp_ball(
        self, pixels: Pixels, place: Place, is_faint: bool, legend: Mapping[str, str]
    ) -> None:
        """Stamp an antibody or its warning, a pixel wider than its tile so as to be round."""
        if not self.balls_are_glyphs:
            x, y = self.camera.pixel_of(*place)
            shape = shapes.warning if is_faint else shapes.ball
            self.sprite(shape, self.camera.zoom + 2, legend=legend).stamp(pixels, x - 1, y - 1)

    def write_ball(self, frame: Frame, place: Place, is_faint: bool, ink: str) -> None:
        if not self.balls_are_glyphs:
            return
        camera = self.camera
        x, y = camera.cell_of(place[0], place[1] if camera.zoom == OVERVIEW else round(place[1]))
        if (is_faint, ink) not in self._balls:
            self._balls[is_faint, ink] = self._ball(is_faint, ink)
        rows, color, background = self._balls[is_faint, ink]
        for row_y, row in enumerate(rows, y):
            frame.text(x, row_y, row, color, background)

    def is_faint(self, warning: int) -> bool:
        """Tell whether to draw the warning, which flickers into the real thing as it runs out."""
        flash = not self.still and warning < 4 * CHEW_TICKS and warning // 2 % 2
        return warning > 0 and not flash

    def phase(self, tick: int, ticks: int, phases: int) -> int:
        return 1 if self.still else tick // ticks % phases

    def sprite(
        self, shape: Callable[..., Rows], *how: Any, legend: Mapping[str, str] = shapes.LEGEND
    ) -> Sprite:
        key = shape, id(legend), *how
        if key not in self._sprites:
            self._sprites[key] = Sprite(shape(*how), legend, self.palette)
        return self._sprites[key]

    def _ball(self, is_faint: bool, ink: str) -> Ball:
        palette, zoom, look = self.palette, self.camera.zoom, self.palette.look
        if is_faint:
            return ["!" * zoom] * max(zoom // 2, 1), palette["white"], palette["warning"]
        if look.depth == "none" and (pattern := palette.patterns[palette.numbers[ink]]) != "O":
            rows: Rows = [pattern * zoom] * max(zoom // 2, 1)
        elif zoom == OVERVIEW:
            rows = ["●"]
        else:
            ball = "()" if look.ascii else "⬤ " if look.glyphs_overflow else "● "
            rows = (ASCII_RINGS if look.ascii else RINGS).get(zoom, [ball])
        return rows, palette[ink], None

    def _is_glyphs(self, body: Parasite) -> bool:
        return body.size == 1 and self.camera.zoom < SMALLEST_SPRITE

    def _pose(self, body: Parasite, tick: int) -> tuple[Direction, bool]:
        """Pick its facing and jaws. The face turns at once, so a key is answered in mid-step."""
        heading = intended_heading(body)
        moving = heading is not None or body.goal is not None
        jaws_open = moving and (self.still or body.rest == 0 or tick // CHEW_TICKS % 2 == 0)
        return heading or body.last_step, jaws_open

    def _is_pale(self, body: Parasite) -> bool:
        return body.blink > 0 and (self.still or body.blink // CHEW_TICKS % 2 == 1)
