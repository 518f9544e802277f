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
from tui.parasites.watcher import HUD_ROWS, Watcher
from tui.screens.base import HELP_HINT, Controls
from tui.screens.play import PlayScreen
from tui.widgets.footer import Hint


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
        self.watcher = Watcher(self.visit, self.run)
        self.scene = self.watcher.scene
        if self.run.tick == 0:
            self.scene.effects.begin_level(self.run.view())

    def controls(self) -> Controls:
        steering: Controls = {action: partial(self.act, action) for action in HEADINGS}
        return steering | super().controls()

    def draw(self, frame: Frame) -> None:
        self.watcher.draw(frame)

    def show(self, happened: Sequence[Event]) -> None:
        self.watcher.show(happened)

    def animate_one_tick(self) -> None:
        self.watcher.animate_one_tick()

    def point(self, cell: Offset) -> None:
        self.act(go_to(self.scene.camera.tile_at(cell.x, cell.y - HUD_ROWS)))

    def zoom(self, steps: int) -> None:
        self.watcher.zoom(steps)
        self.redraw()

    def action_is_on_the_left(self) -> bool:
        view = self.run.view()
        return view.parasite.centre[0] < view.cave.size[0] // 2
