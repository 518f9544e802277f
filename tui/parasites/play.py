"""Parasites in play."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Offset

from games.engine.game import Event
from games.parasites.state import View
from games.parasites.steering import HEADINGS, go_to
from saves.suspended import Slot
from tui.cabinet import Cabinet
from tui.canvas.frame import Frame
from tui.parasites.hud import draw_hud
from tui.parasites.scene import Scene
from tui.screens.base import HELP_HINT, Controls
from tui.screens.play import PlayScreen
from tui.widgets.footer import Hint

HUD_ROWS = 1
LEAST_TILES = 32, 19


class Play(PlayScreen[View]):
    HINTS = (
        Hint("left up down right", "Steer"),
        Hint("stop", "Stop"),
        Hint("zoom_out zoom_in", "Zoom"),
        HELP_HINT,
        Hint("pause", "Pause"),
    )

    def __init__(self, cabinet: Cabinet, slot: Slot) -> None:
        super().__init__(cabinet, slot)
        self.scene = Scene(LEAST_TILES)
        if self.run.tick == 0:
            self.scene.effects.begin_level(self.run.view())

    def controls(self) -> Controls:
        steering: Controls = {action: partial(self.act, action) for action in HEADINGS}
        return steering | super().controls()

    def draw(self, frame: Frame) -> None:
        view, look = self.run.view(), self.visit.look
        draw_hud(frame.window(0, 0, frame.width, HUD_ROWS), view, look)
        self.scene.draw(frame.window(0, HUD_ROWS, frame.width, frame.height), view, look)

    def show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.scene.effects.answer(happened, self.run.view())

    def animate_one_tick(self) -> None:
        self.scene.tick(self.run.view())

    def point(self, cell: Offset) -> None:
        self.act(go_to(self.scene.camera.tile_at(cell.x, cell.y - HUD_ROWS)))

    def zoom(self, steps: int) -> None:
        self.scene.zoom(steps, self.run.view())
        self.redraw()

    def action_is_on_the_left(self) -> bool:
        view = self.run.view()
        return view.parasite.centre[0] < view.cave.size[0] // 2
