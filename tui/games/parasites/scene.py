"""The cave and all that is in it, as the game and the title screen's demo both show it."""

from games.parasites.state import View
from maps.grid import Point
from tui.games.parasites.cast import Cast, last_morsels, place_of
from tui.games.parasites.effects import Effects
from tui.games.parasites.inks import inks
from tui.games.parasites.terrain import Terrain
from tui.kit.canvas.camera import Camera
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import show_pixels
from tui.kit.look.depth import Look
from tui.kit.look.palette import Palette


class Scene:
    def __init__(self, least_tiles: Point) -> None:
        self.camera = Camera(least_tiles)
        self.effects = Effects()
        self._size = 0, 0
        self._layers: tuple[object, Terrain, Cast] | None = None

    def tick(self, view: View) -> None:
        self.effects.tick()
        self._aim(view)

    def zoom(self, steps: int, view: View) -> None:
        self.camera.change_zoom(steps)
        self._aim(view)

    def draw(self, frame: Frame, view: View, look: Look) -> None:
        self._size = frame.width, frame.height
        self._aim(view)
        camera, palette = self.camera, inks(look)
        built_for = palette, view.level, camera.zoom, camera.view
        if self._layers is None or self._layers[0] != built_for:
            self._layers = built_for, Terrain(view, camera, palette), Cast(palette, camera)
        _, terrain, cast = self._layers

        pixels = terrain.pixels(view, camera)
        self.effects.stamp_sparks(pixels, camera, palette)
        cast.stamp_sprites(pixels, view)
        show_pixels(frame, pixels, palette)
        self.effects.write_words(frame, camera, palette)
        body_is_high = camera.cell_of(*view.parasite.centre)[1] < frame.height // 3
        self.effects.write_banner(frame, palette, frame.height - 2 if body_is_high else 1)
        if (
            camera.world[0] * camera.zoom > camera.view[0]
            or camera.world[1] * camera.zoom > camera.view[1]
        ):
            self._mark_edges(frame, view, palette)
        cast.write_glyphs(frame, view)
        frame.place_cursor(*camera.cell_of(*view.parasite.centre))

    def _aim(self, view: View) -> None:
        x, y = place_of(view.parasite)
        middle = view.parasite.size / 2
        self.camera.aim(*self._size, view.cave.size, (x + middle, y + middle))

    def _mark_edges(self, frame: Frame, view: View, palette: Palette) -> None:
        for tile in last_morsels(view):
            self._mark_edge(frame, tile, "◆", "morsel-1", palette)
        for antibody in view.antibodies:
            self._mark_edge(frame, (antibody.x, antibody.y), "!", "antibody-1", palette)

    def _mark_edge(self, frame: Frame, tile: Point, sign: str, ink: str, palette: Palette) -> None:
        """Point at a tile that is out of view."""
        x, y = self.camera.cell_of(tile[0] + 0.5, tile[1] + 0.5)
        if x < 0:
            mark = "◀" + sign
        elif x >= frame.width:
            mark = sign + "▶"
        elif not 0 <= y < frame.height:
            mark = sign + ("▲" if y < 0 else "▼")
        else:
            return
        column, row = min(max(x - 1, 0), frame.width - 2), min(max(y, 0), frame.height - 1)
        frame.text(column, row, mark, palette[ink], palette["ground-0"])
