"""Nim's picture and keys."""

from functools import partial

from games.nim.rules import Heap

from tui.kit.canvas.frame import Frame
from tui.kit.keys import Controls
from tui.kit.look.chrome import chrome
from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT
from tui.screens.play.turns import TurnScreen
from tui.screens.renderer import Renderer

TAKINGS = {"left": "1", "down": "2", "right": "3"}


class NimRenderer(Renderer[Heap]):
    TICKS_A_STEP = 30

    def draw(self, frame: Frame) -> None:
        colors, matches = chrome(self.context.look), self.run.view().matches
        frame.fill(colors["night"])
        frame.centred(frame.height // 2 - 1, "● " * matches, colors["alarm"])
        frame.centred(frame.height // 2, "│ " * matches, colors["gold"])
        frame.centred(frame.height // 2 + 2, f"{matches} left", colors["paper"])


class Play(TurnScreen[Heap]):
    HINTS = (*(Hint(key, f"Take {count}") for key, count in TAKINGS.items()), HELP_HINT)

    def controls(self) -> Controls:
        own: Controls = {key: partial(self.play, count, 0) for key, count in TAKINGS.items()}
        return own | super().controls()
