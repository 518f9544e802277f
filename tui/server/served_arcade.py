"""The app as a server runs it, for a terminal or for a browser."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial

from textual import events
from textual.driver import Driver

from saves.database import StoreError
from saves.notices import Kind, Notice, notice
from saves.postgres.background import BackgroundWorker
from saves.postgres.players_profile import PlayersProfile
from tui.app import Arcade
from tui.kit.look.glyphs import printable
from tui.kit.terminal.internals import is_running
from tui.kit.widgets.masthead import Masthead
from tui.online.opening import open_link
from tui.online.services import OnlineServices
from tui.online.subscriptions import PROMPT_SECONDS
from tui.screens.base import ArcadeScreen
from tui.screens.context import PlayerContext
from tui.screens.play.screen import PlayScreen
from tui.server.browser_page import BrowserPage
from tui.server.launch_arguments import ANNOUNCING, CLOSING, HIDDEN, LaunchArguments
from tui.server.served_driver import ServedDriver
from tui.server.signals import ignore_from_now

STALLED = "The store is out of reach. Play on: it will catch up."
CAUGHT_UP = "The store is back, and your play is being saved."


class ServedArcade(Arcade):
    """The arcade, on a machine that it shares, and with the operator's notices."""

    def __init__(self, context: PlayerContext, arguments: LaunchArguments) -> None:
        super().__init__(context, arguments.game)
        self.clock.shares = True
        self._seconds_of_warning = arguments.limits.warning_seconds

    def get_driver_class(self) -> type[Driver]:
        return ServedDriver

    @property
    def is_in_real_time(self) -> bool:
        """Whether a real-time game is running, with no earlier input yet to be handled."""
        screen = self.screen
        return (
            isinstance(screen, PlayScreen)
            and screen.run.keeps_time
            and screen.takes_input.is_set()
            and not self.message_queue_size
        )

    def take_key_at_once(self, key: events.Key) -> None:
        if self._backlog.take():
            self._take_key(key)

    def on_load(self) -> None:
        if isinstance(worker := self.context.profile.database.worker, BackgroundWorker):
            loop, context = asyncio.get_running_loop(), copy_context()

            def deliver(callback: Callable[[], object]) -> None:
                with suppress(RuntimeError):  # The app has ended.
                    loop.call_soon_threadsafe(self._take_result, callback, context=context)

            worker.deliver, worker.on_stall = deliver, self._tell_of_stall

    def _take_result(self, callback: Callable[[], object]) -> None:
        if is_running(self) and isinstance(self.screen, ArcadeScreen):
            self.attempt(callback)

    def _show_name(self) -> None:
        for screen in self.screen_stack:
            screen.query(Masthead).refresh()

    def _tell_of_stall(self, is_stalled: bool) -> None:
        self._tell_whatever_shows(STALLED if is_stalled else CAUGHT_UP, good=not is_stalled)

    def on_ready(self) -> None:
        profile, online = self.context.profile, self.context.online
        if isinstance(profile, PlayersProfile) and online:
            for topic, read_again in profile.readers(self._show_name).items():
                online.follow(topic, read_again, PROMPT_SECONDS)
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(ANNOUNCING, self._pass_on, "announcement")
        warning = f"The arcade closes in {self._seconds_of_warning} seconds."
        loop.add_signal_handler(CLOSING, self._tell_whatever_shows, warning)
        self._pass_on("message of the day")

    def on_unmount(self) -> None:
        """The game is saved by now, and a late signal must not make it seem to have crashed."""
        ignore_from_now(ANNOUNCING, CLOSING, signal.SIGTERM, signal.SIGHUP, signal.SIGWINCH)

    def _pass_on(self, kind: Kind) -> None:
        database = self.context.profile.database
        with suppress(StoreError):
            database.worker.run(partial(notice, database, kind), self._show_notice)

    def _show_notice(self, latest: Notice | None) -> None:
        if latest:
            self._tell_whatever_shows(latest.text, good=True)

    def _tell_whatever_shows(self, words: str, good: bool = False) -> None:
        if isinstance(self.screen, ArcadeScreen):
            self.front.footer.announce(printable(words), good)


class ArcadeInBrowser(ServedArcade):
    def __init__(
        self, context: PlayerContext, arguments: LaunchArguments, services: OnlineServices
    ) -> None:
        super().__init__(context, arguments)
        self._services, self._page = services, BrowserPage(self)
        self.keymap, self.speaker = self._page.keymap, self._page.speaker
        self._has_opened_link = False

    def on_ready(self) -> None:
        asyncio.get_running_loop().add_signal_handler(HIDDEN, self._pause)
        if (visit := self._services.visit) and visit.link:
            self.attempt(partial(open_link, self._services, self.front, visit.link))
        self._has_opened_link = True
        self._page.describe_screen()

    def post_display_hook(self) -> None:
        super().post_display_hook()
        if self._has_opened_link:  # Until then the page would be told to forget its address.
            self._page.describe_screen()

    def _pause(self) -> None:
        if isinstance(self.screen, ArcadeScreen):
            self.attempt(self.front.pause)
