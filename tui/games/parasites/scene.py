"""Classic's cave and all that is in it, as the game and the title screen's demo both show it."""

from games.parasites.state import GRISTLE, OPEN, View
from maps.grid import Point
from tui.games.parasites.cast import Cast, last_morsels, place_of
from tui.games.parasites.classic_effects import ClassicEffects
from tui.games.parasites.edges import mark_edge
from tui.games.parasites.inks import inks
from tui.games.parasites.terrain import Terrain
from tui.games.parasites.textures import Texture
from tui.kit.canvas.camera import Camera
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import show_pixels
from tui.kit.look.depth import Look
from tui.kit.look.palette import Palette


class Scene:
    def __init__(self, least_tiles: Point) -> None:
        self.camera = Camera(least_tiles)
        self.effects = ClassicEffects()
        self._size = 0, 0
        self._layers: tuple[object, Terrain, Cast] | None = None
        self._painted = b""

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
            terrain = Terrain(view.cave.size, camera, palette, Texture(), view.level)
            self._layers, self._painted = (built_for, terrain, Cast(palette, camera)), b""
        _, terrain, cast = self._layers
        if (tiles := view.cave.tiles).tobytes() != self._painted:
            self._painted = tiles.tobytes()
            gristle = terrain.enlarged(tiles == GRISTLE)
            covers = [(gristle, terrain.stripes("gristle-0"))] if gristle.any() else []
            terrain.paint(tiles != OPEN, covers)

        pixels = terrain.pixels(camera, view.parasite, view.level_tick)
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
        marks = [(tile, "◆", "morsel-1") for tile in last_morsels(view)]
        marks += [((it.x, it.y), "!", "antibody-1") for it in view.antibodies]
        for (x, y), sign, ink in marks:
            cell = self.camera.cell_of(x + 0.5, y + 0.5)
            mark_edge(frame, cell, sign, palette[ink], palette["ground-0"])
