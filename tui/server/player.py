"""One player's process. The fork server imports this, and with it all that a player might need."""

import fcntl
import gc
import os
import signal
import sys
import termios
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from multiprocessing.connection import Connection
from pkgutil import resolve_name

from games import GAME_IDS
from saves.crash_log import log_crash
from saves.database import BUSY_SECONDS, StoreError
from saves.location import data_folder
from saves.names import skeleton
from saves.postgres.players_database import PlayersDatabase
from saves.postgres.players_profile import PlayersProfile
from saves.postgres.relay import RelayedLink
from saves.profile import Profile, open_local_profile
from saves.sqlite import SqliteDatabase
from tui.app import Arcade
from tui.games.registry import ui_of
from tui.kit.commands.errors import CRASHED
from tui.kit.terminal.internals import settle
from tui.launch import run_headless, run_in_terminal
from tui.online.services import OnlineServices
from tui.screens.context import PlayerContext
from tui.server.launch_arguments import ANNOUNCING, CLOSING, NOT_SAVED, LaunchArguments
from tui.server.log import StoreErrorLog
from tui.server.served_arcade import ArcadeInBrowser, ServedArcade

SERVERS_VARIABLES = ("GLYPHCADE_TODAY", "TZ")
LAST_SAVE_SECONDS = BUSY_SECONDS + 1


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
    link = RelayedLink(access.statements, access.name)
    database = PlayersDatabase(link, arguments.profile, on_error)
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
    import_module("tui.screens.settings")
    profile = open_local_profile(None)
    skeleton(profile.name)
    run_headless(Arcade(PlayerContext(profile, {})), settle, (80, 24))
    profile.database.close()
    for each in (ANNOUNCING, CLOSING):
        signal.signal(each, signal.SIG_IGN)  # Or one would end a process that is still starting.
    gc.collect()
    gc.freeze()
