"""Offering a draw, and answering an offer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from games.engine.game import Action
from games.once_a_pawn import ACCEPT_DRAW, DECLINE_DRAW, OFFER_DRAW, draws
from games.once_a_pawn.state import State
from maps.chessboard.position import SIDE_NAMES, Side
from tui.games.once_a_pawn.hud import Card
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog

Say: TypeAlias = Callable[[Action, Side], object]
LABELS = {
    OFFER_DRAW: "Offer a draw",
    DECLINE_DRAW: "Decline the draw",
    ACCEPT_DRAW: "Accept the draw",
}


def draw_items(state: State, side: Side, say: Say) -> list[Item]:
    """List what a side may say about a draw now."""
    allowed = (action for action in LABELS if not draws.why_not(state, side, action))
    return [Item(LABELS[action], partial(say, action, side)) for action in allowed]


def offer_cards(state: State, side: Side, pause_key: str) -> list[Card]:
    if state.draw_offered_by is None:
        return []
    words = "You have offered a draw."
    if state.draw_offered_by != side:
        words = (
            f"{SIDE_NAMES[1 - side].title()} offers a draw. "
            f"Press {pause_key} to answer. Moving declines it."
        )
    return [Card("A draw?", ((words, "paper"),), "gold")]


class DrawQuestion(MenuDialog):
    """Asks the other person at the keyboard. `say` closes it."""

    def __init__(self, state: State, asked: Side, say: Say) -> None:
        names = SIDE_NAMES[1 - asked].title(), SIDE_NAMES[asked].title()
        super().__init__("A draw?", "{} offers a draw. What does {} say?".format(*names))
        self._items = draw_items(state, asked, say)

    def items(self) -> Sequence[Item]:
        return self._items

    def back(self) -> None:
        self._items[0].choose()
