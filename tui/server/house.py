"""The running server: all its connections, its rounds, and its closing time."""

import asyncio
import datetime
import gc
import os
import signal
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import asyncssh

from maps.textfile import BadFile, read_text, writing
from saves.accounts import Accounts
from saves.database import Database, StoreError
from tui.server.booth import SECONDS_TO_SAVE, start_fork_server
from tui.server.gate import Gate, network_of
from tui.server.limits import Limits
from tui.server.session import Session

ROUND_SECONDS = 1
KEEPALIVE_SECONDS = 5
LOOPBACK = ("127.0.0.1", "::1")
KEYS_SIZE_LIMIT = 1_000_000


class House:
    def __init__(
        self, database: Database, limits: Mapping[str, int], authorized_keys: Path | None
    ) -> None:
        self.accounts = Accounts(database)
        self.limits, self._limits_given = Limits(**limits), limits
        self.gates: set[Gate] = set()
        self.has_garbage = False
        """A connection that has ended is a cycle of objects, which Python is slow to collect."""
        self.takes_guests = authorized_keys is None
        self._authorized_keys = authorized_keys
        self._seated: dict[int, Session] = {}
        self._read_authorized_keys()

    def log(self, line: str) -> None:
        print(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} {line}", file=sys.stderr, flush=True)

    def limit_for(self, address: str, name: str) -> int:
        """Loopback may be a proxy for many, so it has only the limits that were asked for."""
        is_exempt = address in LOOPBACK and name not in self._limits_given
        return sys.maxsize if is_exempt else int(getattr(self.limits, name))

    def why_too_crowded(self, address: str) -> str | None:
        if len(self.gates) >= self.limits.connections:
            return "The arcade is full. Please try again in a while."
        neighbours = sum(network_of(gate.address) == network_of(address) for gate in self.gates)
        if neighbours >= self.limit_for(address, "connections_per_address"):
            return "There are too many connections from your address."
        return None

    def is_authorized(self, key: asyncssh.SSHKey) -> bool:
        """The file is read each time, so that it can be changed while the server runs."""
        try:
            keys = self._read_authorized_keys()
        except BadFile:
            return False
        return keys is None or keys.validate(key, "", "") is not None

    def _read_authorized_keys(self) -> asyncssh.SSHAuthorizedKeys | None:
        path = self._authorized_keys
        try:
            return (
                asyncssh.import_authorized_keys(read_text(path, KEYS_SIZE_LIMIT)) if path else None
            )
        except ValueError as error:
            raise BadFile(path or "", f"this is not an authorized_keys file: {error}") from None

    async def seat(self, profile: int, session: Session) -> None:
        """An account plays in one place, so its progress can never fork. The newest wins, since
        the older is so often a connection that has died unnoticed."""
        while (earlier := self._seated.get(profile)) and earlier.finished:
            earlier.end("You have connected from somewhere else, and can continue there.")
            await asyncio.wait([earlier.finished])
        self._seated[profile] = session

    def unseat(self, profile: int, session: Session) -> None:
        if self._seated.get(profile) is session:
            del self._seated[profile]
            with suppress(StoreError):
                self.accounts.leave(profile)

    async def serve(self, host: str, port: int, key: asyncssh.SSHKey) -> None:
        closing_time, loop = asyncio.Event(), asyncio.get_running_loop()
        listener = await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Gate(self),
            server_host_keys=[key],
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            compression_algs=["none"],
            login_timeout=0,
            keepalive_interval=KEEPALIVE_SECONDS,
            keepalive_count_max=3,
        )
        self.accounts.forget_visitors()
        start_fork_server()
        gc.freeze()
        for ending in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(ending, closing_time.set)
        print(f"Host key {key.get_fingerprint()}", flush=True)
        print(f"Connect with: ssh -t -p {listener.get_port()} {host}", flush=True)
        while not closing_time.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(closing_time.wait(), ROUND_SECONDS)
            with suppress(StoreError):
                self._make_a_round()
        listener.close()
        await self._close()

    def _make_a_round(self) -> None:
        if self.has_garbage:
            self.has_garbage = False
            gc.collect()
        banned = self.accounts.banned() if self._seated else set()
        for session in list(self._seated.values()):
            if session.gate.key in banned:
                session.end("This key is not welcome here.")
            elif time.monotonic() - session.last_input > self.limits.idle_seconds:
                session.end("You have been idle for a long time.")

    async def _close(self) -> None:
        sessions = list(self._seated.values())
        for session in sessions:
            session.end("The arcade is closing for a while.")
        if tasks := [session.finished for session in sessions if session.finished]:
            await asyncio.wait(tasks, timeout=SECONDS_TO_SAVE + 1)
        for gate in list(self.gates):
            gate.connection.close()
        await asyncio.sleep(0.1)


def host_key(path: Path) -> asyncssh.SSHKey:
    with writing(path):
        if not path.exists():
            with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        try:
            return asyncssh.read_private_key(path)
        except asyncssh.KeyImportError:
            raise BadFile(path, "is not a private key; move it aside to make a new one") from None
