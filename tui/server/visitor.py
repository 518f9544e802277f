"""One player's process. The fork server imports this, and with it all that a player might need."""

import fcntl
import gc
import os
import signal
import sys
import termios
from contextlib import closing
from importlib import import_module
from multiprocessing.connection import Connection

from games import GAME_IDS, package_of
from saves.crash_log import log_crash
from saves.database import Database
from saves.location import data_folder
from saves.profile import Profile, open_local_profile
from tui.app import Arcade
from tui.launch import run_headless, run_in_terminal
from tui.scripts.reader import Script
from tui.server.ticket import CRASHED, Ticket
from tui.together.remote import Remote
from tui.visit import Visit

SERVERS_VARIABLES = ("GLYPHCADE_TODAY", "TZ")


def visit(terminal: Connection, ticket: Ticket) -> None:
    folder = data_folder()
    kept = {name: os.environ[name] for name in SERVERS_VARIABLES if name in os.environ}
    os.environ.clear()
    os.environ.update(kept, GLYPHCADE_HOME=str(folder))
    _take_over(terminal)
    try:
        with closing(Database(folder)) as database:
            stay = Visit(
                Profile(database, ticket.profile),
                ticket.environment,
                no_sound="you are playing over SSH",
            )
            stay.remote = Remote(stay.profile, ticket)
            run_in_terminal(Arcade(stay, ticket.game), None)
    except Exception as error:
        log_crash(error)
        sys.exit(CRASHED)


def _take_over(terminal: Connection) -> None:
    """When the server's end closes, for any reason, this process gets SIGHUP."""
    os.setsid()
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    fcntl.ioctl(terminal.fileno(), termios.TIOCSCTTY, 0)
    for descriptor in (0, 1):
        os.dup2(terminal.fileno(), descriptor)
    terminal.close()
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)  # type: ignore[misc] # noqa: SIM115


def warm_up() -> None:
    """What is done before the fork is done once, and its memory is shared."""
    for game_id in GAME_IDS:
        for part in ("cabinet", "title", "play", "watcher"):
            import_module(f"tui.{package_of(game_id)}.{part}")
    for name in ("terminal.posix", "screens.settings", "together.lobby", "together.watching"):
        import_module(f"tui.{name}")
    profile = open_local_profile(None)
    run_headless(Arcade(Visit(profile, {})), Script("", []), (80, 24))
    profile.database.close()
    gc.collect()
    gc.freeze()
