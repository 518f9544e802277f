"""An organ's cave and all that is in it, as the game and the title screen's demo both show it."""

from games.parasites.infection.state import View
from maps.grid import Point
from tui.games.parasites.creatures import Place
from tui.games.parasites.infection.cast import Cast
from tui.games.parasites.infection.effects import InfectionEffects
from tui.games.parasites.infection.inks import palette_of
from tui.games.parasites.infection.scenery import Scenery
from tui.kit.canvas.camera import Camera
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import show_pixels
from tui.kit.look.depth import Look

LONGEST_GLIDE = 3


class InfectionScene:
    def __init__(self, least_tiles: Point) -> None:
        self.camera = Camera(least_tiles)
        self.effects = InfectionEffects()
        self._size = 0, 0
        self._layers: tuple[object, Scenery, Cast] | None = None
        self._middle: Place = -99, -99
        """Where the body's middle is drawn. It glides, since pushes come between its steps."""

    def tick(self, view: View) -> None:
        self.effects.tick()
        self._glide(view, 1 / min(view.body.rest or 2, view.body.stride or 2))
        self._aim(view)

    def zoom(self, steps: int, view: View) -> None:
        self.camera.change_zoom(steps)
        self._aim(view)

    def draw(self, frame: Frame, view: View, look: Look) -> None:
        self._size = frame.width, frame.height
        self._glide(view, 0)
        self._aim(view)
        camera, palette, half = self.camera, palette_of(view.cave.organ, look), view.body.size / 2
        built_for = palette, view.journey.depth, camera.zoom, camera.view
        if self._layers is None or self._layers[0] != built_for:
            self._layers = built_for, Scenery(view, camera, palette), Cast(palette, camera)
        _, scenery, cast = self._layers
        place = self._middle[0] - half, self._middle[1] - half

        pixels, poses = scenery.pixels(view), cast.poses(view)
        self.effects.stamp_sparks(pixels, camera, palette)
        cast.stamp_sprites(pixels, view, place, poses)
        show_pixels(frame, pixels, palette)
        self.effects.write_words(frame, camera, palette)
        cast.write_glyphs(frame, view, place, poses)
        column, row = camera.cell_of(*self._middle)
        self.effects.write_banner(
            frame, palette, frame.height - 1 if row < frame.height // 3 else 0
        )
        cast.mark_edges(frame, view, poses)
        frame.place_cursor(column, row)

    def _glide(self, view: View, share: float) -> None:
        body, (x, y) = view.body, self._middle
        dx, dy = body.x + body.size / 2 - x, body.y + body.size / 2 - y
        if abs(dx) + abs(dy) > LONGEST_GLIDE:
            share = 1
        self._middle = x + dx * share, y + dy * share

    def _aim(self, view: View) -> None:
        self.camera.aim(*self._size, view.cave.size, self._middle)
