"""Asking before a hint costs a game its ranking."""

from collections.abc import Callable

from games.engine.run import AnyRun
from games.espionage import HINT
from tui.screens.base import ArcadeScreen
from tui.screens.dialogs import Confirm
from tui.screens.spoilers import ask_before_aid


def ask_before_hint(
    screen: ArcadeScreen, run: AnyRun, seat: int, proceed: Callable[[], object]
) -> None:
    if run.unranked or run.status.to_act != seat or screen.context.scripted:
        proceed()
    elif run.setup.daily:
        ask_before_aid(screen, run, HINT, seat, proceed)
    else:
        words = "This game will be unranked."
        screen.app.push_screen(Confirm("Use Hint?", words, "Use Hint anyway", proceed))
