"""The SSH door: listening, and logging in.

asyncssh refuses whatever is not allowed here, which covers forwarding of every kind and SFTP.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, cast

import asyncssh
from asyncssh.public_key import decode_ssh_certificate, decode_ssh_public_key

from saves.addresses import Network
from tui.kit.look.glyphs import printable
from tui.server.admission import Identity
from tui.server.authorized_keys import AuthorizedKeys
from tui.server.commands import Commands
from tui.server.connections import FULL
from tui.server.proxy_protocol import BehindBalancer
from tui.server.session import Sessions
from tui.server.ssh_channel import SshChannel
from tui.server.ssh_packets import describe_no_packets, send_no_empty_packets

KEEPALIVES = 5
BACKLOG = 1024
BAD_CERTIFICATE = "its certificate is not valid now, from there or for that name"


class _Entrance:
    """Listens for asyncssh, which takes this for a tunnel, so that a PROXY header is read first."""

    def __init__(self, balancers: Sequence[Network]) -> None:
        self._balancers = balancers

    async def create_server(self, session_factory: Any, listen_host: str, listen_port: int) -> Any:
        accept = partial(BehindBalancer, partial(session_factory, "", 0), self._balancers)
        loop = asyncio.get_running_loop()
        return await loop.create_server(accept, listen_host, listen_port, backlog=BACKLOG)


class SshListener:
    """Accepts SSH connections, and knows which keys are authorized."""

    def __init__(
        self, sessions: Sessions, authorized_keys: Path | None, on_closed: Callable[[str], None]
    ) -> None:
        """`on_closed` gets a line for the log about each connection that ends."""
        self.sessions, self.on_closed = sessions, on_closed
        self.commands = Commands(sessions.admission)
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self.authorized_keys = AuthorizedKeys(authorized_keys) if authorized_keys else None

    async def listen(
        self, host: str, port: int, key: asyncssh.SSHKey, balancers: Sequence[Network]
    ) -> asyncssh.SSHAcceptor:
        describe_no_packets()
        return await asyncssh.listen(
            host,
            port,
            tunnel=cast(Any, _Entrance(balancers)),
            server_factory=lambda: SshConnection(self),
            server_host_keys=[key],
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            encryption_algs="aes*-gcm@openssh.com,aes*-ctr",  # ChaCha costs four times as much.
            compression_algs=["none"],
            login_timeout=0,
            max_startups=None,  # Its limit drops logins at random, and tells nobody.
            keepalive_interval=self.sessions.admission.limits.silent_seconds / (KEEPALIVES + 1),
            keepalive_count_max=KEEPALIVES,
        )

    async def close_connections(self) -> None:
        await asyncio.sleep(0)  # Each session that has just ended writes its farewell.
        for connection in list(self.connections):
            connection.close()
        await asyncio.sleep(0.1)


class SshConnection(asyncssh.SSHServer):
    """One connection, from its first byte until it has logged in and opened its one channel."""

    def __init__(self, listener: SshListener) -> None:
        self._listener, self._connections = listener, listener.sessions.admission.connections
        self._channel: SshChannel | None = None
        self._offered: str | None = None
        self._key: str | None = None
        """The fingerprint whose signature has been checked."""
        self._name = self.address = ""
        self._began = time.monotonic()
        self._outcome = "did not log in"
        self._why_refused: str | None = None
        """What was wrong with the key that is being checked, once the file has refused it."""

    def connection_made(self, connection: asyncssh.SSHServerConnection) -> None:
        self._connection = connection
        send_no_empty_packets(connection)
        self.address = (connection.get_extra_info("peername") or ("",))[0]
        self._listener.connections.add(connection)
        self._deadline = asyncio.get_running_loop().call_later(
            self._connections.limits.login_seconds, self._time_out
        )
        # asyncssh tells a server neither which key it took from the file, nor a certificate's.
        check = partial(self._check_key, connection.validate_public_key)
        connection.validate_public_key = check  # type: ignore[method-assign]
        self._refusal = self._connections.add(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._deadline.cancel()
        self._connections.remove(self)
        self._listener.connections.discard(self._connection)
        outcome = (self._channel and self._channel.session.farewell) or self._outcome
        if isinstance(error, asyncssh.ConnectionLost) and "keepalive" in error.reason:
            outcome = "fell silent"
        who = f"{self.address} {printable(self._name[:40])!r} {self._key or self._offered or '-'}"
        self._listener.on_closed(f"{who} {time.monotonic() - self._began:.0f}s {outcome}")

    def cut_off(self, reason: str) -> None:
        """Close with no word to the client, since even a polite refusal takes a key exchange."""
        self._outcome = reason
        self._connection.abort()

    def begin_auth(self, username: str) -> bool:
        self._name = username
        if refusal := self._refusal or (self._connections.is_full and FULL):
            self._turn_away(refusal)
        elif self._listener.authorized_keys:
            self._connection.set_authorized_keys(self._listener.authorized_keys.current())
            self._outcome = "did not log in: it offered no key"
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    async def _check_key(
        self,
        check: Callable[..., Awaitable[bool]],
        username: str,
        alg: bytes,
        key_data: bytes,
        msg: bytes,
        signature: bytes,
    ) -> bool:
        """Note which key is offered, and why it fails. It is asked again with its signature."""
        key, is_certificate = _key_in(key_data)
        self._offered = key.get_fingerprint() if key else self._offered
        self._why_refused = None
        if await check(username, alg, key_data, msg, signature):
            self._outcome = "did not log in: it did not prove its key"
            self._key = key.get_fingerprint() if key and msg else self._key
            return True
        usual = BAD_CERTIFICATE if is_certificate else "its signature is wrong"
        self._outcome = f"did not log in: {self._why_refused or usual}"
        return False

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Take any key, unless there is a file. Then only those that it refused come here."""
        if keys := self._listener.authorized_keys:
            self._why_refused = keys.why_refused(key, self.address, is_authority=False)
        return not keys

    def validate_ca_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        if keys := self._listener.authorized_keys:
            self._why_refused = keys.why_refused(key, self.address, is_authority=True)
        return False

    def kbdint_auth_supported(self) -> bool:
        """Admit guests this way, which clients try after their keys.

        If a key was offered and not proved, as when its passphrase is mistyped, there is no guest.
        """
        return self._offered is None and not self._listener.authorized_keys

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return self.kbdint_auth_supported()

    def auth_completed(self) -> None:
        self._outcome = "left"
        if self._connections.is_full:  # Others may have logged in since this one began.
            self._turn_away(FULL)
        else:
            self._connections.log_in(self)

    def session_requested(self) -> SshChannel | bool:
        if self._channel:
            return False
        who = Identity(self.address, self._name, self._key)
        sessions, commands = self._listener.sessions, self._listener.commands
        self._channel = SshChannel(sessions, commands, who, self._close_soon)
        return self._channel

    def _turn_away(self, reason: str) -> None:
        self._outcome = reason
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _time_out(self) -> None:
        if not (self._channel and self._channel.task):
            self._turn_away("You took too long to log in.")

    def _close_soon(self, seconds: float) -> None:
        """Cut off a client that does not close by itself once it has had its farewell."""
        self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(seconds, self._connection.abort)


def _key_in(offered: bytes) -> tuple[asyncssh.SSHKey | None, bool]:
    """Decode a key or a certificate's key, and tell which it was."""
    with suppress(asyncssh.KeyImportError):
        return decode_ssh_certificate(offered).key, True
    with suppress(asyncssh.KeyImportError):
        return decode_ssh_public_key(offered), False
    return None, False
