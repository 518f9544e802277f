"""Saving a game while it is played."""

from collections.abc import Callable

from games.engine.game import TICKS_PER_SECOND
from saves.database import StoreError
from saves.suspended import SaveSlot
from textfiles.text import BadFile
from tui.screens.host import Host

USUAL_TICKS = 3 * TICKS_PER_SECOND
WATCHED_TICKS = TICKS_PER_SECOND // 3
"""Spectators follow the saves, so a game that has any is saved this often."""


class Autosave:
    """Saves one game when it is asked to and every few seconds, if anything has changed."""

    def __init__(self, arcade: Host, slot: SaveSlot, save_progress: Callable[[], None]) -> None:
        self._arcade, self._slot, self._save_progress = arcade, slot, save_progress
        self._saved_at: tuple[int, int] | None = None
        self._ticks = 0

    def tick(self, *, is_watched: bool) -> None:
        self._ticks += 1
        if self._ticks % (WATCHED_TICKS if is_watched else USUAL_TICKS) == 0:
            self.save()

    def save(self, *, trust_state: bool = True) -> None:
        """Save now. A failure ends nothing: the next save tries again with all that was missed."""
        moment = self._slot.run.tick, len(self._slot.run.log)
        if moment == self._saved_at:
            return
        try:
            self._arcade.context.save(self._slot, trust_state=trust_state)
            if trust_state:
                self._save_progress()
        except (StoreError, BadFile) as error:
            self._arcade.failure = error
            what = f"the store {error.trouble}" if isinstance(error, StoreError) else error.cause
            self._arcade.tell(f"Not saved: {what}")
        else:
            self._saved_at, self._arcade.failure = moment, None
