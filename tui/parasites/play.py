"""Parasites in play."""

from functools import partial

from textual.geometry import Offset

from games.parasites.state import View
from games.parasites.steering import HEADINGS, go_to
from saves.suspended import Slot
from tui.cabinet import Cabinet
from tui.parasites.watcher import HUD_ROWS, Watcher
from tui.screens.base import HELP_HINT, Controls
from tui.screens.play import PlayScreen
from tui.widgets.footer import Hint


class Play(PlayScreen[View]):
    watcher: Watcher
    HINTS = (
        Hint("left up down right", "Steer"),
        Hint("stop", "Stop"),
        Hint("zoom_out zoom_in", "Zoom"),
        HELP_HINT,
        Hint("pause", "Pause"),
    )

    def __init__(self, cabinet: Cabinet, slot: Slot) -> None:
        super().__init__(cabinet, slot)
        if self.run.tick == 0:
            self.watcher.scene.effects.begin_level(self.run.view())

    def controls(self) -> Controls:
        steering: Controls = {action: partial(self.act, action) for action in HEADINGS}
        return steering | super().controls()

    def point(self, cell: Offset) -> None:
        self.act(go_to(self.watcher.scene.camera.tile_at(cell.x, cell.y - HUD_ROWS)))

    def action_is_on_the_left(self) -> bool:
        view = self.run.view()
        return view.parasite.centre[0] < view.cave.size[0] // 2
