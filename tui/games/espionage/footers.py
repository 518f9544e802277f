"""The keys that the footer offers at each moment of play."""

from collections.abc import Sequence

from tui.games.espionage.seating import Seating
from tui.games.espionage.selection import Selection
from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT

LAST_HINTS = Hint("odds", "Odds"), Hint("danger", "Danger"), HELP_HINT, Hint("pause", "Pause")
HINT = Hint("hint", "Hint")
CHOOSING = (
    Hint("select", "Take up"),
    Hint("next", "Notes"),
    Hint("end_turn", "End"),
    HINT,
)
AIMING = Hint("left up down right", "Aim"), Hint("select", "Play"), Hint("back", "Put down")
MARKING = (
    Hint("select", "Mark"),
    Hint("next", "Log"),
    Hint("back", "Hand"),
)
READING = Hint("up down", "Read"), Hint("next", "Hand")
DISCARDING = Hint("left right", "Card"), Hint("select", "Discard"), HINT
HANDING_OVER = Hint("select", "Show my cards"), HELP_HINT, Hint("pause", "Pause")


def footer_for(seating: Seating, selection: Selection) -> Sequence[Hint]:
    if seating.is_hidden:
        return HANDING_OVER
    if seating.awaits_other_group and selection.focus == "hand":
        return Hint("select", "Done: hand over"), Hint("next", "Notes"), *LAST_HINTS
    if selection.held:
        flip = [Hint("flip", "Turn")] if selection.held == "diagonal" else []
        return *AIMING, *flip, *(it for it in LAST_HINTS if not (flip and it == HELP_HINT))
    acting = CHOOSING if seating.view.phase == "play" else DISCARDING
    is_out = not seating.view.spies[seating.viewer].alive and not seating.is_contested
    waiting = [Hint("select", "Skip to the end" if is_out else "Skip")]
    waiting += [Hint("take_over", "Take over")] if seating.take_overs() else []
    by_focus = {"hand": acting if seating.may_act else waiting, "crowd": MARKING, "log": READING}
    return *by_focus[selection.focus], *LAST_HINTS
