"""The running server: its doors, its housekeeping, and its shutdown."""

import asyncio
import gc
import os
import signal
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import asyncssh

from saves.addresses import Network
from saves.database import StoreError
from tui.server.admission import Admission
from tui.server.connections import Connections
from tui.server.housekeeping import Housekeeping
from tui.server.log import log
from tui.server.metrics import Metric, serve_metrics
from tui.server.process import start_fork_server
from tui.server.session import Sessions
from tui.server.signals import ignore_from_now
from tui.server.ssh import SshListener
from tui.server.ssh_address import SshAddress
from tui.server.store import StoreThreads
from tui.server.web.options import WebOptions, bracketed

if TYPE_CHECKING:
    from tui.server.web.door import WebDoor

COLLECTING_SECONDS = 1
ENDING_SIGNALS = signal.SIGTERM, signal.SIGINT


class Server:
    def __init__(
        self,
        store: StoreThreads,
        limits: Mapping[str, int],
        authorized_keys: Path | None,
        takes_guests: bool,
        public_url: str = "",
        balancers: Sequence[Network] = (),
    ) -> None:
        """`balancers` begin each connection with the PROXY protocol."""
        self._shutdown, self._balancers = asyncio.Event(), balancers
        self._outdated: StoreError | None = None
        self._store, self._connections = store, Connections(limits)
        self._sessions = Sessions(Admission(self._store, self._connections, takes_guests))
        self._housekeeping = Housekeeping(
            self._store, self._sessions, self._connections.limits, self._stop_as_outdated
        )
        self._ssh = SshListener(self._sessions, authorized_keys, self._log_closed)
        self._sessions.public_url = public_url
        self._web: WebDoor | None = None
        self._closed = 0
        self._collecting: asyncio.TimerHandle | None = None
        self._metrics_address = ""

    def serve_metrics(self, host: str, port: int) -> None:
        server = serve_metrics(host, port, self._metrics, self._housekeeping.trouble)
        self._metrics_address = f"{bracketed(host)}:{server.server_port}"

    def open_web_door(self, options: WebOptions) -> None:
        from tui.server.web.door import WebDoor

        keys = self._ssh.authorized_keys
        self._web = WebDoor(options, self._sessions, self._store, keys, self._log_closed)
        self._sessions.web_door = f"http://HOST:{self._web.port}"

    async def serve(self, host: str, port: int, key: asyncssh.SSHKey, public: SshAddress) -> None:
        """Serve until SIGTERM or SIGINT, and then warn the players and save every game."""
        shutdown, loop = self._shutdown, asyncio.get_running_loop()
        self._store.start()
        acceptor = await self._ssh.listen(host, port, key, self._balancers)
        self._sessions.ssh_command = public.command(acceptor.get_port())
        start_fork_server()
        if self._web:
            await self._web.listen(self._balancers)
        gc.freeze()
        for ending in ENDING_SIGNALS:
            loop.add_signal_handler(ending, shutdown.set)
        print(f"Host key {key.get_fingerprint()}", flush=True)
        print(f"Connect with: ssh -t -p {acceptor.get_port()} {host}", flush=True)
        if self._metrics_address:
            print(f"Metrics at http://{self._metrics_address}/metrics", flush=True)
        if self._web:
            print(f"Play in a browser at {self._web.address}", flush=True)
        if self._store.is_shared:
            print(f"This machine is {self._store.machine}, in {os.environ['TZ']} time", flush=True)
        async with asyncio.TaskGroup() as tasks:
            housekeeping = tasks.create_task(self._housekeeping.run())
            await shutdown.wait()
            acceptor.close()
            if self._web:
                self._web.stop_listening()
            await self._warn_players(shutdown)
            housekeeping.cancel()
        ignore_from_now(*ENDING_SIGNALS)
        await self._sessions.end_all()
        await self._ssh.close_connections()
        if self._web:
            await self._web.close_connections()
        self._store.close()
        if self._outdated:
            raise self._outdated

    def _stop_as_outdated(self, error: StoreError) -> None:
        if not self._outdated:
            self._outdated = error
            self._shutdown.set()

    async def _warn_players(self, shutdown: asyncio.Event) -> None:
        """Warn the players and wait, but not once they have all gone or another signal comes."""
        shutdown.clear()
        self._sessions.warn_of_closing()
        with suppress(TimeoutError):
            async with asyncio.timeout(self._connections.limits.warning_seconds):
                while self._sessions.profiles and not shutdown.is_set():
                    await asyncio.sleep(0.05)

    def _metrics(self) -> list[Metric]:
        connections, sessions = self._connections, self._sessions
        return [
            Metric("players", "gauge", "Players in the arcade.", len(sessions.profiles)),
            Metric("connections", "gauge", "Connections logged in.", len(connections.logged_in)),
            Metric("logins", "gauge", "Connections yet to log in.", len(connections.logging_in)),
            Metric("connections_total", "counter", "Connections that have ended.", self._closed),
            Metric(
                "crashes_total", "counter", "Players' processes that crashed.", sessions.crashes
            ),
            Metric("unsaved_total", "counter", "Players who left unsaved.", sessions.unsaved),
            Metric("store_errors_total", "counter", "The server's own.", self._store.errors),
        ]

    def _log_closed(self, line: str) -> None:
        self._closed += 1
        log(line)
        if not self._collecting:
            loop = asyncio.get_running_loop()
            self._collecting = loop.call_later(COLLECTING_SECONDS, self._collect)

    def _collect(self) -> None:
        """Free the connections that have ended: they are cycles, which Python frees late."""
        self._collecting = None
        gc.collect()
