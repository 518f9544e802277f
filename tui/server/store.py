"""The server's way to the store, through threads, so that its loop never waits for a lock."""

import asyncio
import resource
import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import Pipe
from pathlib import Path
from typing import TypeVar

from saves.database import Database, StoreError
from saves.opening import open_pool
from saves.postgres.database import PostgresDatabase
from saves.postgres.relay import relay
from saves.sqlite import SqliteDatabase
from tui.server.launch_arguments import StoreAccess
from tui.server.log import StoreErrorLog
from tui.server.notifications import Notifications

Result = TypeVar("Result")


class StoreThreads:
    """One thread reads and one writes, so a locked store holds up no reading."""

    is_shared = False
    machine = ""
    """What the other machines know this one by. Each start takes a new name."""

    def __init__(self, folder: Path) -> None:
        self.errors = 0
        self.notifications = Notifications()
        """A store that is not shared sends none."""
        self._folder, self._log = folder, StoreErrorLog("the server")
        self._own = threading.local()
        self._reader, self._writer = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def start(self) -> None:
        """Begin whatever needs the running loop."""

    async def read(self, work: Callable[[Database], Result]) -> Result:
        return await asyncio.wrap_future(self._reader.submit(self._run, work))

    async def write(self, work: Callable[[Database], Result]) -> Result:
        return await asyncio.wrap_future(self._writer.submit(self._run, work))

    @contextmanager
    def access(self) -> Iterator[StoreAccess | None]:
        """Give what a process that is started within needs, unless it can open the store itself."""
        yield None

    def close(self) -> None:
        for thread in (self._reader, self._writer):
            thread.shutdown(cancel_futures=True)

    def _open(self) -> Database:
        return SqliteDatabase(self._folder, self._note_error)

    def _run(self, work: Callable[[Database], Result]) -> Result:
        if not hasattr(self._own, "database"):
            self._own.database = self._open()
        return work(self._own.database)

    def _note_error(self, error: StoreError) -> None:
        self.errors += 1
        self._log(error)


class SharedStoreThreads(StoreThreads):
    """The same on PostgreSQL, where the server also carries its processes' statements."""

    is_shared = True

    def __init__(self, folder: Path, url: str, players_connections: int) -> None:
        super().__init__(folder)
        host = socket.gethostname().encode("ascii", "ignore").decode()
        self.machine = f"{host[:30]} {secrets.token_hex(4)}"
        # Apart, so that busy players never keep a lease from being renewed.
        self._servers, self._players = open_pool(url, 2), open_pool(url, players_connections)

    def start(self) -> None:
        from saves.postgres.listener import listen

        # With two more descriptors for each player, the usual 1,024 would not do for 200.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        pass_on = self.notifications.from_another_thread()
        arguments = self._servers, self.machine, pass_on
        threading.Thread(target=listen, args=arguments, daemon=True).start()

    @contextmanager
    def access(self) -> Iterator[StoreAccess]:
        own_pipe, pipe = Pipe()
        threading.Thread(target=relay, args=(own_pipe, self._players.link()), daemon=True).start()
        with pipe, self.notifications.socket_for_process() as topics:
            yield StoreAccess(self._players.name, pipe, topics)

    def close(self) -> None:
        super().close()
        for pool in (self._servers, self._players):
            pool.close()

    def _open(self) -> Database:
        return PostgresDatabase(self._servers.link(), self._note_error)
