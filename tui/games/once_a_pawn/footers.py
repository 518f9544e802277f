"""The keys that the footer offers in play."""

from collections.abc import Sequence

from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT
from tui.screens.game_ui import ZOOM_KEYS

CHOOSING = Hint("next", "Piece"), Hint("select", "Choose"), Hint("quick_move", "Letters")
ORDERS = Hint("order_menu", "Orders")
THREATS, HINT, UNDO = Hint("threats", "Threats"), Hint("hint", "Hint"), Hint("undo", "Undo")
HISTORY = Hint("move_back move_forward", "History")
FOLLOWING = Hint("order_step", "Step"), Hint("play_on", "Play on")
LAST = HELP_HINT, Hint("pause", "Pause")

LETTERS = (Hint("back", "Cancel"),)
THE_PAST = HISTORY, Hint("back", "Return"), THREATS, ZOOM_KEYS, *LAST
PUZZLE = *CHOOSING, THREATS, HINT, *LAST


def for_match(has_orders: bool, is_wide: bool) -> Sequence[Hint]:
    if not is_wide:
        if has_orders:
            return *FOLLOWING, *CHOOSING[:2], ORDERS, HINT, *LAST
        return *CHOOSING, ORDERS, HINT, UNDO, *LAST
    usual = *CHOOSING, ORDERS, HISTORY, THREATS, HINT, UNDO, ZOOM_KEYS, *LAST
    return (*FOLLOWING, *usual) if has_orders else (*usual[:4], Hint("type", "Type"), *usual[4:])
