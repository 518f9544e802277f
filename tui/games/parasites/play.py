"""Parasites in play."""

from functools import partial

from textual.geometry import Offset

from games.parasites.state import View
from games.parasites.steering import HEADINGS, go_to
from tui.games.parasites.renderer import HUD_ROWS, ParasitesRenderer
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.screen import PlayScreen


class Play(PlayScreen[View]):
    renderer: ParasitesRenderer
    HINTS = (
        Hint("left up down right", "Steer"),
        Hint("stop", "Stop"),
        Hint("zoom_out zoom_in", "Zoom"),
        HELP_HINT,
        Hint("pause", "Pause"),
    )

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui, match)
        if self.run.tick == 0:
            self.renderer.scene.effects.begin_level(self.run.view())

    def new_canvas(self) -> Canvas:
        return Canvas(self.renderer.draw, point=self.point, zoom=self.zoom)

    def controls(self) -> Controls:
        steering: Controls = {action: partial(self.act, action) for action in HEADINGS}
        return steering | super().controls()

    def point(self, cell: Offset) -> None:
        self.act(go_to(self.renderer.scene.camera.tile_at(cell.x, cell.y - HUD_ROWS)))
