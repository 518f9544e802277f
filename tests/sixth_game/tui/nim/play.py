"""Nim in play."""

from functools import partial

from games.nim.rules import Heap

from games.engine.game import Action
from games.engine.run import Run
from tui.screens.base import HELP_HINT, Controls
from tui.screens.turns import TurnScreen
from tui.thinker import Thought
from tui.widgets.footer import Hint

TAKINGS = {"left": "1", "down": "2", "right": "3"}


class Play(TurnScreen[Heap]):
    HINTS = (*(Hint(key, f"Take {count}") for key, count in TAKINGS.items()), HELP_HINT)

    def controls(self) -> Controls:
        own: Controls = {key: partial(self.play, count, 0) for key, count in TAKINGS.items()}
        return own | super().controls()

    def bot_thought(self, run: Run[Heap, Heap], seat: int) -> Thought[Action]:
        matches = run.view(seat).matches
        return lambda breathe: str(matches % 4 or 1)
