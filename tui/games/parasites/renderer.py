"""The picture of Parasites, in play or in a replay."""

from collections.abc import Sequence
from typing import Any

from games.engine.game import Event
from games.engine.run import Run
from games.parasites.state import View
from tui.games.parasites.hud import draw_hud
from tui.games.parasites.scene import Scene
from tui.kit.canvas.frame import Frame
from tui.screens.context import PlayerContext
from tui.screens.renderer import Renderer

HUD_ROWS = 1
LEAST_TILES = 32, 19


class ParasitesRenderer(Renderer[View]):
    ZOOMS = True
    MARKS = {  # noqa: RUF012
        "Grew": ("+", "It grows"),
        "Shrank": ("!", "A wound"),
        "LevelCleared": ("◆", "A level is cleared"),
        "Died": ("×", "It dies"),
    }

    def __init__(self, context: PlayerContext, run: Run[Any, View]) -> None:
        super().__init__(context, run)
        self.scene = Scene(LEAST_TILES)
        self.scene.camera.chosen_zoom = context.zooms.get(run.setup.game)

    def jump(self, run: Run[Any, View]) -> None:
        zoom, self.scene, self.run = self.scene.camera.chosen_zoom, Scene(LEAST_TILES), run
        self.scene.camera.chosen_zoom = zoom

    def draw(self, frame: Frame) -> None:
        view, look = self.run.view(), self.context.look
        draw_hud(frame.window(0, 0, frame.width, HUD_ROWS), view, look)
        self.scene.draw(frame.window(0, HUD_ROWS, frame.width, frame.height), view, look)

    def show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.scene.effects.answer(happened, self.run.view())

    def animate_one_tick(self) -> None:
        self.scene.tick(self.run.view())

    def zoom(self, steps: int) -> None:
        self.scene.zoom(steps, self.run.view())
        self.context.zooms[self.run.setup.game] = self.scene.camera.chosen_zoom

    def action_is_on_the_left(self) -> bool:
        view = self.run.view()
        return view.parasite.centre[0] < view.cave.size[0] // 2
