"""The picture of Infection, in play or in a replay."""

from collections.abc import Sequence
from typing import Any

from games.engine.game import Event
from games.engine.run import Run
from games.parasites.infection.organs import HEART
from games.parasites.infection.state import View
from tui.games.parasites.infection import finale, hud
from tui.games.parasites.infection.choices import draw_choices
from tui.games.parasites.infection.scene import InfectionScene
from tui.kit.canvas.frame import Frame
from tui.screens.context import PlayerContext
from tui.screens.renderer import Renderer

LEAST_TILES = 32, 19


class InfectionRenderer(Renderer[View]):
    ZOOMS = True
    MARKS = {  # noqa: RUF012
        "Wounded": ("!", "A wound"),
        "Mutated": ("+", "A mutation"),
        "Entered": ("◆", "A new organ"),
        "CoreBroken": ("★", "The core breaks"),
        "Died": ("×", "It dies"),
    }

    def __init__(self, context: PlayerContext, run: Run[Any, View]) -> None:
        super().__init__(context, run)
        self.scene = InfectionScene(LEAST_TILES)
        self.scene.camera.chosen_zoom = context.zooms.get(run.setup.game)
        self.chosen = 0
        """The offer that the marker is on."""
        if run.tick == 0:
            self.scene.effects.begin_cave(run.view())

    def jump(self, run: Run[Any, View]) -> None:
        zoom, self.scene = self.scene.camera.chosen_zoom, InfectionScene(LEAST_TILES)
        self.run, self.scene.camera.chosen_zoom = run, zoom

    def draw(self, frame: Frame) -> None:
        view, look = self.run.view(), self.context.look
        if view.journey.offers:
            draw_choices(frame, view, self.chosen, look)
        elif view.phase in ("ending", "won") and view.waited >= finale.BEGINS:
            finale.draw_finale(frame, view, look)
        else:
            hud.draw_hud(frame, view, look)
            self.scene.draw(frame.window(0, hud.ROWS, frame.width, frame.height), view, look)

    def show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.chosen = 0
            self.scene.effects.answer(happened, self.run.view())

    def animate_one_tick(self) -> None:
        if not (view := self.run.view()).journey.offers:
            self.scene.tick(view)

    def zoom(self, steps: int) -> None:
        self.scene.zoom(steps, self.run.view())
        self.context.zooms[self.run.setup.game] = self.scene.camera.chosen_zoom

    def action_is_on_the_left(self) -> bool:
        view, camera = self.run.view(), self.scene.camera
        return view.phase == "won" or camera.pixel_of(*view.body.centre)[0] < camera.view[0] // 2

    def theme(self) -> str:
        view = self.run.view()
        is_past_heart = view.cave.organ == HEART and view.phase in ("ending", "won")
        return "main" if is_past_heart else view.cave.organ
