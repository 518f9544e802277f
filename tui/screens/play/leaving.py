"""Leaving a game, which may be one that the store has refused."""

from collections.abc import Callable

from saves.database import StoreError
from tui.screens.base import ArcadeScreen
from tui.screens.dialogs import Confirm


def save_and_leave(screen: ArcadeScreen, leave: Callable[[], object]) -> None:
    """Try once more to save, and ask before leaving if that fails."""
    screen.arcade.save_game()
    if isinstance(failure := screen.arcade.failure, StoreError):
        words = f"The store {failure.trouble}. Your play since the last save would be lost."
        screen.app.push_screen(Confirm("Leave without saving?", words, "Leave", leave))
    else:
        leave()
