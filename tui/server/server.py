"""The running server: its door, its housekeeping, and its shutdown."""

import asyncio
import datetime
import gc
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import asyncssh

from saves.accounts import Accounts
from saves.database import Database, StoreError
from tui.server.admission import Admission
from tui.server.process import start_fork_server
from tui.server.session import Sessions
from tui.server.ssh import SshListener

HOUSEKEEPING_SECONDS = 1


class Server:
    def __init__(
        self, database: Database, limits: Mapping[str, int], authorized_keys: Path | None
    ) -> None:
        self._accounts = Accounts(database)
        self._sessions = Sessions(Admission(self._accounts, limits))
        self._ssh = SshListener(self._sessions, authorized_keys, self._log_closed)
        self._has_garbage = False
        """A connection that has ended is a cycle of objects, which Python is slow to collect."""

    async def serve(self, host: str, port: int, key: asyncssh.SSHKey) -> None:
        """Serve until SIGTERM or SIGINT, and then save every game."""
        shutdown, loop = asyncio.Event(), asyncio.get_running_loop()
        acceptor = await self._ssh.listen(host, port, key)
        self._accounts.forget_presence()
        start_fork_server()
        gc.freeze()
        for ending in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(ending, shutdown.set)
        print(f"Host key {key.get_fingerprint()}", flush=True)
        print(f"Connect with: ssh -t -p {acceptor.get_port()} {host}", flush=True)
        while not shutdown.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(shutdown.wait(), HOUSEKEEPING_SECONDS)
            self._tidy_up()
        acceptor.close()
        await self._sessions.end_all()
        await self._ssh.close_connections()

    def _tidy_up(self) -> None:
        if self._has_garbage:
            self._has_garbage = False
            gc.collect()
        with suppress(StoreError):
            self._sessions.end_banned_and_idle()

    def _log_closed(self, line: str) -> None:
        self._has_garbage = True
        print(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} {line}", file=sys.stderr, flush=True)
