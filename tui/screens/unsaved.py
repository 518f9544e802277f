"""The questions asked before anything that the store has refused is left behind."""

from collections.abc import Callable

from saves.database import StoreError
from tui.screens.dialogs import Confirm


class LeaveUnsaved(Confirm):
    def __init__(self, words: str, leave: Callable[[], object]) -> None:
        super().__init__("Leave without saving?", words, "Leave", leave)


class UnsavedResult(Confirm):
    """Comes between a game's end and its result. Closing it has the game saved again."""

    CANCEL = "Try again"

    def __init__(self, refusal: StoreError, show_result: Callable[[], object]) -> None:
        words = f"The store {refusal.trouble}. If you go on, this result may be lost."
        super().__init__("The game is not saved", words, "Go on", show_result)
