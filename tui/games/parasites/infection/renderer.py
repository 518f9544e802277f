"""The picture of Infection, in play or in a replay."""

from collections.abc import Sequence
from typing import Any

from games.engine.game import Event
from games.engine.run import Run
from games.parasites.infection.organs import HEART
from games.parasites.infection.state import View
from tui.games.parasites.cave_renderer import CaveRenderer
from tui.games.parasites.infection import finale, hud
from tui.games.parasites.infection.choices import draw_choices
from tui.games.parasites.infection.scene import InfectionScene
from tui.kit.canvas.frame import Frame
from tui.screens.context import PlayerContext


class InfectionRenderer(CaveRenderer[View, InfectionScene]):
    SCENE = InfectionScene
    MARKS = {  # noqa: RUF012
        "Wounded": ("!", "A wound"),
        "Mutated": ("+", "A mutation"),
        "Entered": ("◆", "A new organ"),
        "CoreBroken": ("★", "The core breaks"),
        "Died": ("×", "It dies"),
    }

    def __init__(self, context: PlayerContext, run: Run[Any, View]) -> None:
        super().__init__(context, run)
        self._hud = hud.Hud()
        self.chosen = 0
        """The offer that the marker is on."""
        if run.tick == 0:
            self.scene.effects.begin_cave(run.view())

    def draw(self, frame: Frame) -> None:
        view, look = self.run.view(), self.context.look
        if view.journey.offers:
            draw_choices(frame, view, self.chosen, look)
        elif view.phase in ("ending", "won") and view.waited >= finale.BEGINS:
            finale.draw_finale(frame, view, look)
        else:
            self._hud.draw(frame, view, look)
            self.scene.draw(frame.window(0, hud.ROWS, frame.width, frame.height), view, look)

    def show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.chosen = 0
            self.scene.effects.answer(happened, self.run.view())

    def animate_one_tick(self) -> None:
        if not (view := self.run.view()).journey.offers:
            self.scene.tick(view)

    def action_is_on_the_left(self) -> bool:
        view, camera = self.run.view(), self.scene.camera
        return view.phase == "won" or camera.pixel_of(*view.body.centre)[0] < camera.view[0] // 2

    def theme(self) -> str:
        view = self.run.view()
        is_past_heart = view.cave.organ == HEART and view.phase in ("ending", "won")
        return "main" if is_past_heart else view.cave.organ
