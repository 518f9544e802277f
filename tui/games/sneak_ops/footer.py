"""The keys that the footer offers during a mission."""

from collections.abc import Sequence
from functools import cache

from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT

LAST_HINTS = HELP_HINT, Hint("pause", "Pause")
CLOSING_A_BRIEFING = Hint("select", "Close (its 15 s still count)"), *LAST_HINTS


@cache
def playing_hints(has_target: bool, can_retry: bool, can_knock: bool) -> Sequence[Hint]:
    return (
        Hint("left up down right", "Step"),
        # Eighty columns hold only one of these, and there are other ways to run.
        Hint("knock", "Knock") if can_knock else Hint("run", "Run"),
        Hint("next", "Target"),
        Hint("select", "Go") if has_target else Hint("look", "Look"),
        Hint("try_again", "Retry") if can_retry else Hint("stop", "Stop"),
        Hint("wait", "Wait"),
        *LAST_HINTS,
    )
