"""Parasites in play."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from textual.geometry import Offset

from games.engine.game import Event
from games.engine.log import Move
from games.parasites.events import Burst, Died
from games.parasites.state import View
from games.parasites.steering import HEADINGS, go_to
from tui.games.parasites.renderer import HUD_ROWS, ParasitesRenderer
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending
from tui.screens.play.screen import PlayScreen

POINTING_TICKS = 45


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
        self._killer = ""
        if self.run.tick == 0:
            self.renderer.scene.effects.begin_level(self.run.view())

    def new_canvas(self) -> Canvas:
        return Canvas(self.renderer.draw, point=self.point, zoom=self.zoom)

    def controls(self) -> Controls:
        steering: Controls = {action: partial(self.act, action) for action in HEADINGS}
        return steering | super().controls()

    def show(self, happened: Sequence[Event]) -> None:
        super().show(happened)
        for event, following in pairwise(happened):
            if isinstance(event, Burst) and isinstance(following, Died):
                self._killer = "a pill" if event.is_pill else "an antibody"

    def after_tick(self) -> None:
        """Point out the parasite again and again, until its player first steers or is hunted."""
        if self.run.tick % POINTING_TICKS == 0 and not self.run.over:
            view = self.run.view()
            if not (view.antibodies or any(isinstance(it, Move) for it in self.run.log)):
                self.renderer.scene.effects.begin_level(view)

    def ending(self) -> Ending:
        usual = super().ending()
        cause = f"\nKilled by {self._killer}" if self._killer else ""
        return usual._replace(summary=usual.summary + cause)

    def point(self, cell: Offset) -> None:
        self.act(go_to(self.renderer.scene.camera.tile_at(cell.x, cell.y - HUD_ROWS)))
