"""Drawing all that moves: as sprites where a tile has room for them, and otherwise as glyphs."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from games.parasites import numbers
from games.parasites.state import FLESH, Antibody, Parasite, View
from games.parasites.steering import intended_heading
from maps.grid import Direction, Point
from tui.games.parasites import shapes
from tui.kit.canvas.camera import OVERVIEW, Camera
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import Pixels, Sprite
from tui.kit.look.palette import Palette
from tui.kit.look.picture import Rows

SMALLEST_SPRITE = 4
CHEW_TICKS = 3
PULSE_TICKS = 8

FACES = {
    Direction.RIGHT: ("•-", "•<"),
    Direction.LEFT: ("-•", ">•"),
    Direction.UP: ("''", "\\/"),
    Direction.DOWN: ("..", "/\\"),
}
PILL_GLYPHS = ("▬▬", "▀▄", "▐▌", "▄▀")
ASCII_PILL_GLYPHS = ("--", "\\\\", "||", "//")


def place_of(parasite: Parasite) -> tuple[float, float]:
    """Interpolate the parasite's top left corner, part of the way through its last step."""
    behind = max(parasite.rest - 1, 0) / (parasite.stride or 1)
    return parasite.x - parasite.last_step.dx * behind, parasite.y - parasite.last_step.dy * behind


def last_morsels(view: View) -> list[Point]:
    if view.cave.flesh_left > numbers.LAST_MORSELS:
        return []
    return [(x, y) for y, x in np.argwhere(view.cave.tiles == FLESH).tolist()]


class Cast:
    """Draws the parasite, the antibodies and the pills, caching their sprites."""

    def __init__(self, palette: Palette, camera: Camera) -> None:
        self.palette = palette
        self.camera = camera
        self.still = palette.look.reduced_motion
        self._sprites: dict[tuple[object, ...], Sprite] = {}

    def stamp_sprites(self, pixels: Pixels, view: View) -> None:
        zoom, pixel_of = self.camera.zoom, self.camera.pixel_of
        pulse = self.palette.numbers[f"morsel-{self._phase(view, PULSE_TICKS, 2)}"]
        for morsel in last_morsels(view):
            x, y = pixel_of(*morsel)
            pixels[max(y, 0) : max(y + zoom, 0), max(x, 0) : max(x + zoom, 0)] = pulse
        if zoom >= SMALLEST_SPRITE:
            for pill in view.pills:
                turn = self._phase(view, CHEW_TICKS, shapes.PILL_TURNS)
                self._sprite(shapes.pill, zoom, turn).stamp(pixels, *pixel_of(pill.x, pill.y))
            for antibody in view.antibodies:
                shape = shapes.warning if self._is_faint(antibody) else shapes.antibody
                self._sprite(shape, zoom).stamp(
                    pixels, *pixel_of(*_place_of_antibody(antibody, view))
                )
        body = view.parasite
        if body.alive and (side := body.size * zoom) > 1 and not self._body_is_glyphs(body):
            legend = shapes.HURT_LEGEND if self._is_pale(body) else shapes.LEGEND
            sprite = self._sprite(shapes.parasite, side, *self._pose(view), legend=legend)
            sprite.stamp(pixels, *pixel_of(*place_of(body)))

    def write_glyphs(self, frame: Frame, view: View) -> None:
        palette, zoom, cell_of = self.palette, self.camera.zoom, self.camera.cell_of
        if zoom < SMALLEST_SPRITE:
            self._write_pills(frame, view)
            ball, mark = ("●", "!") if zoom == OVERVIEW else ("● ", "!!")
            if palette.look.glyphs_overflow and zoom != OVERVIEW:
                ball = "⬤ "
            ball = "()" if palette.look.ascii and zoom != OVERVIEW else ball
            white, faint = palette["antibody-1"], palette["warning"]
            for antibody in view.antibodies:
                x, y = cell_of(*_place_of_antibody(antibody, view, to_row=zoom != OVERVIEW))
                if self._is_faint(antibody):
                    frame.text(x, y, mark, faint)
                else:
                    frame.text(x, y, ball, white)
        body = view.parasite
        if body.goal:
            x, y = cell_of(body.goal[0] + 0.5, body.goal[1] + 0.5)
            frame.text(x, y, "×", palette["body-2"])
        if body.alive and self._body_is_glyphs(body):
            facing, jaws_open = self._pose(view)
            face = "@" if zoom == OVERVIEW else FACES[facing][jaws_open]
            if palette.look.plain:
                face = "@" * zoom
            left, top = place_of(body)
            skin = palette["hurt" if self._is_pale(body) else "body-1"]
            if palette.look.depth == "none" and self._is_pale(body):
                face = "░" * zoom
            frame.text(*cell_of(left, round(top)), face, palette["pupil"], skin)

    def _write_pills(self, frame: Frame, view: View) -> None:
        turn = self._phase(view, CHEW_TICKS, shapes.PILL_TURNS)
        glyphs = (ASCII_PILL_GLYPHS if self.palette.look.plain else PILL_GLYPHS)[turn % 4]
        if self.camera.zoom == OVERVIEW:
            glyphs = ASCII_PILL_GLYPHS[turn % 4][0]
        for pill in view.pills:
            x, y = self.camera.cell_of(pill.x, pill.y)
            for half, glyph in enumerate(glyphs):
                frame.text(x + half, y, glyph, self.palette[f"pill-{(half + turn // 4) % 2}"])

    def _body_is_glyphs(self, body: Parasite) -> bool:
        return body.size == 1 and self.camera.zoom < SMALLEST_SPRITE

    def _pose(self, view: View) -> tuple[Direction, bool]:
        """Pick its facing and jaws.

        The face turns at once, so a key is answered even in mid-step.
        """
        body = view.parasite
        heading = intended_heading(body)
        moving = heading is not None or body.goal is not None
        jaws_open = moving and (
            self.still or body.rest == 0 or view.level_tick // CHEW_TICKS % 2 == 0
        )
        return heading or body.last_step, jaws_open

    def _is_pale(self, body: Parasite) -> bool:
        return body.blink > 0 and (self.still or body.blink // CHEW_TICKS % 2 == 1)

    def _is_faint(self, antibody: Antibody) -> bool:
        """Tell whether to draw the warning, which flickers into the real thing as it runs out."""
        flash = not self.still and antibody.warning < 4 * CHEW_TICKS and antibody.warning // 2 % 2
        return antibody.warning > 0 and not flash

    def _phase(self, view: View, ticks: int, phases: int) -> int:
        return 1 if self.still else view.level_tick // ticks % phases

    def _sprite(
        self, shape: Callable[..., Rows], *how: Any, legend: Mapping[str, str] = shapes.LEGEND
    ) -> Sprite:
        key = shape, id(legend), *how
        if key not in self._sprites:
            self._sprites[key] = Sprite(shape(*how), legend, self.palette)
        return self._sprites[key]


def _place_of_antibody(antibody: Antibody, view: View, to_row: bool = False) -> tuple[float, float]:
    behind = max(antibody.rest - 1, 0) / view.numbers.antibody_step
    from_x, from_y = antibody.came_from
    y = antibody.y + (from_y - antibody.y) * behind
    return antibody.x + (from_x - antibody.x) * behind, round(y) if to_row else y
