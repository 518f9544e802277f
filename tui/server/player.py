"""One player's process. The fork server imports this, and with it all that a player might need."""

import asyncio
import fcntl
import gc
import os
import signal
import sys
import termios
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import copy_context
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from pkgutil import resolve_name

from games import GAME_IDS
from saves.changes import profile_topic
from saves.crash_log import log_crash
from saves.database import BUSY_SECONDS, StoreError
from saves.location import data_folder
from saves.names import skeleton
from saves.notices import Kind, Notice, notice
from saves.postgres.background import BackgroundWorker
from saves.postgres.players_database import PlayersDatabase
from saves.postgres.players_profile import PlayersProfile
from saves.postgres.relay import RelayedLink
from saves.profile import LOCAL_PROFILE, Profile, open_local_profile
from saves.sqlite import SqliteDatabase
from tui.app import Arcade
from tui.games.registry import ui_of
from tui.kit.commands.errors import CRASHED
from tui.kit.look.glyphs import printable
from tui.kit.terminal.internals import is_running, settle
from tui.kit.widgets.masthead import Masthead
from tui.launch import run_headless, run_in_terminal
from tui.online.opening import open_link
from tui.online.services import OnlineServices
from tui.online.subscriptions import PROMPT_SECONDS
from tui.screens.base import ArcadeScreen
from tui.screens.context import PlayerContext
from tui.server.browser_page import BrowserPage
from tui.server.launch_arguments import ANNOUNCING, CLOSING, HIDDEN, NOT_SAVED, LaunchArguments
from tui.server.log import StoreErrorLog
from tui.server.signals import ignore_from_now

SERVERS_VARIABLES = ("GLYPHCADE_TODAY", "TZ")
LAST_SAVE_SECONDS = BUSY_SECONDS + 1
STALLED = "The store is out of reach. Play on: it will catch up."
CAUGHT_UP = "The store is back, and your play is being saved."


class ServedArcade(Arcade):
    """The arcade, on a machine that it shares, and with the operator's notices."""

    def __init__(self, context: PlayerContext, arguments: LaunchArguments) -> None:
        super().__init__(context, arguments.game)
        self.clock.shares = True
        self._seconds_of_warning = arguments.limits.warning_seconds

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
            for owner in (profile.id, LOCAL_PROFILE):
                read_again = partial(profile.read_again, self._show_name)
                online.follow(profile_topic(owner), read_again, PROMPT_SECONDS)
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
        self.speaker = self._page.speaker

    def on_ready(self) -> None:
        asyncio.get_running_loop().add_signal_handler(HIDDEN, self._pause)
        if (visit := self._services.visit) and visit.link:
            self.attempt(partial(open_link, self._services, self.front, visit.link))
        self._page.follow_screens()

    def _pause(self) -> None:
        if isinstance(self.screen, ArcadeScreen):
            self.attempt(self.front.pause)


def play_on_terminal(terminal: Connection, arguments: LaunchArguments) -> None:
    folder = data_folder()
    kept = {name: os.environ[name] for name in SERVERS_VARIABLES if name in os.environ}
    os.environ.clear()
    os.environ.update(kept, GLYPHCADE_HOME=str(folder))
    _take_over(terminal)
    try:
        with _players_profile(arguments) as profile:
            services = OnlineServices(
                profile,
                arguments.key,
                arguments.limits,
                has_account=not arguments.is_guest,
                ssh_command=arguments.ssh_command,
                public_url=arguments.public_url,
                visit=arguments.visit,
                topics=arguments.store and arguments.store.topics,
                web_door=arguments.web_door,
            )
            context = PlayerContext(
                profile, arguments.environment, no_sound="you are playing over SSH", online=services
            )
            if arguments.visit:
                run_in_terminal(ArcadeInBrowser(context, arguments, services))
            else:
                run_in_terminal(ServedArcade(context, arguments))
    except StoreError:
        sys.exit(NOT_SAVED)
    except Exception as error:
        log_crash(error)
        sys.exit(CRASHED)


@contextmanager
def _players_profile(arguments: LaunchArguments) -> Iterator[Profile]:
    on_error = StoreErrorLog(arguments.key or f"player {arguments.profile}")
    if not (access := arguments.store):
        with closing(SqliteDatabase(data_folder(), on_error)) as file:
            yield Profile(file, arguments.profile)
        return
    database = PlayersDatabase(RelayedLink(access.statements, access.name), on_error)
    try:
        yield PlayersProfile(database, arguments.profile)
    finally:
        database.worker.finish(LAST_SAVE_SECONDS)


def _take_over(terminal: Connection) -> None:
    """Make it this process's own terminal, so that SIGHUP comes if the server's end closes."""
    os.setsid()
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    fcntl.ioctl(terminal.fileno(), termios.TIOCSCTTY, 0)
    for descriptor in (0, 1):
        os.dup2(terminal.fileno(), descriptor)
    terminal.close()
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)  # type: ignore[misc] # noqa: SIM115


def warm_up() -> None:
    """Load and run the app once before any fork, so that every player shares that memory."""
    for ui in map(ui_of, GAME_IDS):
        for reference in (ui.title, ui.play, ui.renderer):
            resolve_name(reference)
    for name in ("tui.kit.terminal.posix", "tui.screens.settings"):
        import_module(name)
    profile = open_local_profile(None)
    skeleton(profile.name)
    run_headless(Arcade(PlayerContext(profile, {})), settle, (80, 24))
    profile.database.close()
    for each in (ANNOUNCING, CLOSING):
        signal.signal(each, signal.SIG_IGN)  # Or one would end a process that is still starting.
    gc.collect()
    gc.freeze()
