"""The keys that the footer offers in play."""

from collections.abc import Sequence

from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT
from tui.screens.game_ui import ZOOM_KEYS

MOVE, ORDERS, NEXT = Hint("quick_move", "Move"), Hint("order_menu", "Orders"), Hint("next", "Next")
THREATS, HINT, UNDO = Hint("threats", "Threats"), Hint("hint", "Hint"), Hint("undo", "Undo")
HISTORY = Hint("move_back move_forward", "History")
FOLLOWING = Hint("order_step", "Step"), Hint("play_on", "Play on")
LAST = HELP_HINT, Hint("pause", "Pause")

LETTERS = (Hint("back", "Cancel"),)
THE_PAST = HISTORY, Hint("back", "Return"), THREATS, ZOOM_KEYS, *LAST
PUZZLE = MOVE, NEXT, THREATS, HINT, ZOOM_KEYS, *LAST


def for_match(has_orders: bool, is_wide: bool) -> Sequence[Hint]:
    if not is_wide:
        if has_orders:
            return *FOLLOWING, MOVE, ORDERS, HINT, UNDO, *LAST
        return MOVE, ORDERS, THREATS, HINT, UNDO, ZOOM_KEYS, *LAST
    choosing, aids = (MOVE, ORDERS, NEXT, Hint("type", "Type"), HISTORY), (THREATS, HINT, UNDO)
    if has_orders:
        return *FOLLOWING, *choosing, *aids, ZOOM_KEYS, *LAST
    return *choosing, Hint("turn_right", "Turn"), *aids, ZOOM_KEYS, *LAST
