"""The keys that the footer offers at each moment of play."""

from collections.abc import Sequence

from tui.games.espionage.seating import Seating
from tui.games.espionage.selection import Selection
from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT

LAST_HINTS = Hint("odds", "Odds"), HELP_HINT, Hint("pause", "Pause")
CHOOSING = (
    Hint("left right", "Card"),
    Hint("select", "Take up"),
    Hint("next", "Notebook"),
    Hint("end_turn", "End turn"),
)
AIMING = Hint("left up down right", "Aim"), Hint("select", "Play"), Hint("back", "Put down")
MARKING = (
    Hint("left up down right", "Look"),
    Hint("select", "Mark"),
    Hint("next", "Log"),
    Hint("back", "Hand"),
)
READING = Hint("up down", "Read"), Hint("next", "Hand")
DISCARDING = Hint("left right", "Card"), Hint("select", "Discard")
WAITING = (Hint("select", "Skip"),)
HANDING_OVER = Hint("select", "Show my cards"), HELP_HINT, Hint("pause", "Pause")


def hints_for(seating: Seating, selection: Selection) -> Sequence[Hint]:
    if seating.is_hidden:
        return HANDING_OVER
    if seating.awaits_other_group and selection.focus == "hand":
        return Hint("select", "Done: hand over"), Hint("next", "Notebook"), *LAST_HINTS
    if selection.held:
        flip = [Hint("flip", "Turn")] if selection.held == "diagonal" else []
        return *AIMING, *flip, *LAST_HINTS
    acting = CHOOSING if seating.view.phase == "play" else DISCARDING
    by_focus = {"hand": acting if seating.may_act else WAITING, "crowd": MARKING, "log": READING}
    return *by_focus[selection.focus], *LAST_HINTS
