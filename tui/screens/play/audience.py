"""The spectators of a game in play."""

from collections.abc import Callable
from functools import partial

from textual.timer import Timer

from saves.changes import audience_topic
from saves.suspended import SaveSlot
from tui.screens.base import Page
from tui.screens.context import Online

NOTICED_SECONDS = 1


class Audience:
    """Lists a game for a server's spectators, unless its player refuses them, and counts them."""

    def __init__(self, screen: Page, slot: SaveSlot) -> None:
        self._screen, self._slot = screen, slot
        self.size = 0
        self._is_welcome: bool | None = None
        self._timer: Timer | None = None
        self.stop: Callable[[], None] = lambda: None

    @property
    def words(self) -> str:
        return f"{self.size} watching" if self.size else ""

    def start(self) -> None:
        if online := self._screen.context.online:
            self._screen.attempt(follow_setting := partial(self._follow_setting, online))
            self._timer = self._screen.poll_every(NOTICED_SECONDS, follow_setting)
            topic = audience_topic(self._slot.uid)
            self.stop = online.follow(topic, partial(self._recount, online), NOTICED_SECONDS)

    def watch_setting(self) -> None:
        """Look out for a change, which can be made only while the game is covered."""
        if self._timer:
            self._timer.resume()

    def _follow_setting(self, online: Online) -> None:
        screen, is_welcome = self._screen, self._screen.context.settings.spectators
        if is_welcome != self._is_welcome and screen in screen.app.screen_stack:
            online.presence.play(self._slot.run.setup.game, self._slot.uid if is_welcome else None)
            if self._is_welcome is not None:
                self._recount(online)
            self._is_welcome = is_welcome
        if self._timer and screen.in_front:
            self._timer.pause()

    def _recount(self, online: Online) -> None:
        count = partial(online.presence.count_spectators, self._slot.uid)
        self._screen.fetch(count, self._show, key=self)

    def _show(self, count: int) -> None:
        if self.size != (size := count if self._screen.context.settings.spectators else 0):
            self.size = size
            self._slot.tell_spectators(size > 0)
            self._screen.refresh_note()
