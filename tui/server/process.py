"""A player's process on its pseudo-terminal, as the server sees it."""

import asyncio
import os
import termios
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection

from maps.grid import Point
from saves.database import BUSY_SECONDS
from tui.server.launch_arguments import LaunchArguments

SECONDS_TO_SAVE = BUSY_SECONDS + 2
READ_BYTES = 16_384
MOST_UNSENT = 100_000

FORK_SERVER = get_context("forkserver")
FORK_SERVER.set_forkserver_preload(["tui.server.preload"])


def _run_player(terminal: Connection, arguments: LaunchArguments) -> None:
    """Run in the player's process, so that the server itself never imports the screens."""
    from tui.server.player import play_on_terminal

    play_on_terminal(terminal, arguments)


def _do_nothing() -> None:
    pass


def start_fork_server() -> None:
    """Start it now, by asking it for a process, so that the first player does not wait for it."""
    first = FORK_SERVER.Process(target=_do_nothing)
    first.start()
    first.join()


class PlayerProcess:
    def __init__(
        self, arguments: LaunchArguments, size: Point, on_output: Callable[[bytes], None]
    ) -> None:
        self._loop, self._on_output = asyncio.get_running_loop(), on_output
        self._master, slave = os.openpty()
        self._is_open, self._unsent = True, bytearray()
        os.set_blocking(self._master, False)
        self.resize(size)
        with Connection(slave) as terminal:
            self._process = FORK_SERVER.Process(target=_run_player, args=(terminal, arguments))
            self._process.start()
        self.exit_code: asyncio.Future[int] = self._loop.create_future()
        self._killer: asyncio.TimerHandle | None = None
        self._loop.add_reader(self._process.sentinel, self._ended)
        self.listen(True)

    def listen(self, is_listening: bool) -> None:
        """Read its output or stop. Unread, the terminal fills up and the game skips frames."""
        if self._is_open and is_listening:
            self._loop.add_reader(self._master, self._read)
        elif self._is_open:
            self._loop.remove_reader(self._master)

    def type(self, keys: bytes) -> None:
        """Send it keys. What the terminal has no room for waits, so that no code is cut in two."""
        if self._is_open and len(self._unsent) < MOST_UNSENT:
            self._unsent += keys
            self._write()
            if self._unsent:
                self._loop.add_writer(self._master, self._write_the_rest)

    def _write_the_rest(self) -> None:
        self._write()
        if not self._unsent:
            self._loop.remove_writer(self._master)

    def _write(self) -> None:
        try:
            del self._unsent[: os.write(self._master, self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()

    def resize(self, size: Point) -> None:
        if self._is_open:
            termios.tcsetwinsize(self._master, size[::-1])

    def send_signal(self, number: int) -> None:
        if not self.exit_code.done() and self._process.pid:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)

    def close(self) -> None:
        """Ask it to save and leave, and end it if it does not."""
        if not (self.exit_code.done() or self._killer):
            self._process.terminate()
            self._killer = self._loop.call_later(SECONDS_TO_SAVE, self._process.kill)

    def _read(self) -> bool:
        try:
            output = os.read(self._master, READ_BYTES)
        except BlockingIOError:
            return False
        except OSError:
            self.listen(False)
            return False
        self._on_output(output)
        return bool(output)

    def _ended(self) -> None:
        self._loop.remove_reader(self._process.sentinel)
        while self._read():
            continue
        self.listen(False)
        self._loop.remove_writer(self._master)
        self._is_open = False
        os.close(self._master)
        if self._killer:
            self._killer.cancel()
        self._process.join()
        self.exit_code.set_result(self._process.exitcode or 0)
        self._process.close()
