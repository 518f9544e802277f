"""Drawing all that moves in Classic."""

import numpy as np

from games.parasites import numbers
from games.parasites.state import FLESH, Antibody, Parasite, View
from maps.grid import Point
from tui.games.parasites import shapes
from tui.games.parasites.creatures import CHEW_TICKS, SMALLEST_SPRITE, Creatures, Place
from tui.kit.canvas.camera import OVERVIEW
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import Pixels

PULSE_TICKS = 8
PILL_GLYPHS = ("▬▬", "▀▄", "▐▌", "▄▀")
ASCII_PILL_GLYPHS = ("--", "\\\\", "||", "//")


def place_of(parasite: Parasite) -> Place:
    """Interpolate the parasite's top left corner, part of the way through its last step."""
    behind = max(parasite.rest - 1, 0) / (parasite.stride or 1)
    return parasite.x - parasite.last_step.dx * behind, parasite.y - parasite.last_step.dy * behind


def last_morsels(view: View) -> list[Point]:
    if view.cave.flesh_left > numbers.LAST_MORSELS:
        return []
    return [(x, y) for y, x in np.argwhere(view.cave.tiles == FLESH).tolist()]


class Cast(Creatures):
    """Draws the parasite, the antibodies, the pills and the last of the flesh."""

    def stamp_sprites(self, pixels: Pixels, view: View) -> None:
        zoom, pixel_of, tick = self.camera.zoom, self.camera.pixel_of, view.level_tick
        pulse = self.palette.numbers[f"morsel-{self.phase(tick, PULSE_TICKS, 2)}"]
        for morsel in last_morsels(view):
            x, y = pixel_of(*morsel)
            pixels[max(y, 0) : max(y + zoom, 0), max(x, 0) : max(x + zoom, 0)] = pulse
        if zoom >= SMALLEST_SPRITE:
            for pill in view.pills:
                turn = self.phase(tick, CHEW_TICKS, shapes.PILL_TURNS)
                self.sprite(shapes.pill, zoom, turn).stamp(pixels, *pixel_of(pill.x, pill.y))
            for antibody in view.antibodies:
                place, is_faint = (
                    _place_of_antibody(antibody, view),
                    self.is_faint(antibody.warning),
                )
                self.stamp_ball(pixels, place, is_faint, shapes.LEGEND)
        self.stamp_parasite(pixels, view.parasite, place_of(view.parasite), tick, shapes.LEGEND)

    def write_glyphs(self, frame: Frame, view: View) -> None:
        if self.camera.zoom < SMALLEST_SPRITE:
            self._write_pills(frame, view)
        for antibody in view.antibodies:
            place = _place_of_antibody(antibody, view)
            self.write_ball(frame, place, self.is_faint(antibody.warning), "antibody-1")
        self.write_parasite(frame, view.parasite, place_of(view.parasite), view.level_tick)

    def _write_pills(self, frame: Frame, view: View) -> None:
        turn = self.phase(view.level_tick, CHEW_TICKS, shapes.PILL_TURNS)
        glyphs = (ASCII_PILL_GLYPHS if self.palette.look.plain else PILL_GLYPHS)[turn % 4]
        if self.camera.zoom == OVERVIEW:
            glyphs = ASCII_PILL_GLYPHS[turn % 4][0]
        for pill in view.pills:
            x, y = self.camera.cell_of(pill.x, pill.y)
            for half, glyph in enumerate(glyphs):
                frame.text(x + half, y, glyph, self.palette[f"pill-{(half + turn // 4) % 2}"])


def _place_of_antibody(antibody: Antibody, view: View) -> Place:
    behind = max(antibody.rest - 1, 0) / view.numbers.antibody_step
    from_x, from_y = antibody.came_from
    return antibody.x + (from_x - antibody.x) * behind, antibody.y + (from_y - antibody.y) * behind
