"""The spectators of a game in play."""

from saves.suspended import SaveSlot
from tui.screens.base import Page

POLL_SECONDS = 1


class Audience:
    """Lists a game for a server's spectators, unless its player refuses them, and counts them."""

    def __init__(self, screen: Page, slot: SaveSlot) -> None:
        self._screen, self._slot = screen, slot
        self.size = 0

    @property
    def words(self) -> str:
        return f"{self.size} watching" if self.size else ""

    def start(self) -> None:
        if self._screen.context.online:
            self._screen.attempt(self._recount)
            self._screen.poll_every(POLL_SECONDS, self._recount)

    def _recount(self) -> None:
        screen, uid = self._screen, self._slot.uid
        if not (screen.context.online and screen in screen.app.screen_stack):
            return
        presence, is_welcome = screen.context.online.presence, screen.context.settings.spectators
        presence.play(self._slot.run.setup.game, uid if is_welcome else None)
        if self.size != (size := presence.count_spectators(uid) if is_welcome else 0):
            self.size = size
            screen.refresh_note()
