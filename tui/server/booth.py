"""A player's process on its pseudo-terminal, as the server sees it."""

import asyncio
import os
import termios
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection

from maps.grid import Point
from tui.server.ticket import Ticket

SECONDS_TO_SAVE = 4
READ_BYTES = 16_384

FORK_SERVER = get_context("forkserver")
FORK_SERVER.set_forkserver_preload(["tui.server.preload"])


def _visit(terminal: Connection, ticket: Ticket) -> None:
    """So that the server itself never imports the games."""
    from tui.server.visitor import visit

    visit(terminal, ticket)


def start_fork_server() -> None:
    (first := FORK_SERVER.Process(target=int)).start()
    first.join()


class Booth:
    def __init__(self, ticket: Ticket, size: Point, on_output: Callable[[bytes], None]) -> None:
        self._loop, self._on_output = asyncio.get_running_loop(), on_output
        self._master, slave = os.openpty()
        self._is_open = True
        os.set_blocking(self._master, False)
        self.resize(size)
        with Connection(slave) as terminal:
            self._process = FORK_SERVER.Process(target=_visit, args=(terminal, ticket))
            self._process.start()
        self.exit_code: asyncio.Future[int] = self._loop.create_future()
        self._killer: asyncio.TimerHandle | None = None
        self._loop.add_reader(self._process.sentinel, self._ended)
        self.listen(True)

    def listen(self, is_listening: bool) -> None:
        """While nobody listens the terminal fills up, and the game skips frames."""
        if self._is_open and is_listening:
            self._loop.add_reader(self._master, self._read)
        elif self._is_open:
            self._loop.remove_reader(self._master)

    def type(self, keys: bytes) -> None:
        """What a process that is not reading has no room for is lost."""
        if self._is_open:
            with suppress(OSError):
                os.write(self._master, keys)

    def resize(self, size: Point) -> None:
        if self._is_open:
            termios.tcsetwinsize(self._master, size[::-1])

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
        self._is_open = False
        os.close(self._master)
        if self._killer:
            self._killer.cancel()
        self._process.join()
        self.exit_code.set_result(self._process.exitcode or 0)
        self._process.close()
