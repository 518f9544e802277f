"""The SSH door: logging in, and carrying a session's bytes.

asyncssh refuses whatever is not allowed here, which covers forwarding of every kind and SFTP.
"""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, cast

import asyncssh
from asyncssh.constants import MSG_IGNORE
from asyncssh.public_key import decode_ssh_certificate, decode_ssh_public_key

from games import GAME_IDS
from saves.addresses import Network
from saves.database import Refused, StoreError
from textfiles.text import BadFile, writing
from tui.kit.look.glyphs import printable
from tui.kit.window import LEAST_COLUMNS
from tui.server.admission import Identity, NoGuests
from tui.server.authorized_keys import AuthorizedKeys
from tui.server.commands import USAGE, Commands, is_command
from tui.server.connections import FULL
from tui.server.log import log
from tui.server.proxy_protocol import BehindBalancer
from tui.server.session import Session, Sessions
from tui.server.sockets import MOST_IN_FLIGHT, bytes_unsent
from tui.server.ssh_stream import SshStream

KEEPALIVES = 5
BACKLOG = 1024
ALSO = f"The commands are: {', '.join(USAGE)}."
LINGER_SECONDS = 2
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

    def session_requested(self) -> "SshChannel | bool":
        if self._channel:
            return False
        who = Identity(self.address, self._name, self._key)
        self._channel = SshChannel(self._listener, who, self._close_soon)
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


class SshChannel(asyncssh.SSHServerSession[bytes]):
    """Runs the command that a client asked for, and is its session's `Transport`."""

    def __init__(
        self, listener: SshListener, who: Identity, on_end: Callable[[float], None]
    ) -> None:
        self.session = Session(listener.sessions, who, self)
        self.task: asyncio.Task[None] | None = None
        self._admission, self._on_end = listener.sessions.admission, on_end
        self._commands, self._line = listener.commands, ""
        self._stream: SshStream | None = None
        """A command has one, and a game has not."""

    def connection_made(self, channel: "asyncssh.SSHServerChannel[bytes]") -> None:
        self._channel = channel

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self._line = command
        if is_command(command):
            self._stream = SshStream(self._channel, self.is_backed_up)
        return True

    def session_started(self) -> None:
        self.task = self.task or asyncio.create_task(self._serve())

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._stream:
            self._stream.input.feed_data(data)
        else:
            self.session.type(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.session.resize((width, height))

    def eof_received(self) -> bool:
        if self._stream:
            self._stream.input.feed_eof()
        elif self._channel.get_terminal_type() is not None:
            self.session.end()
        return True

    def connection_lost(self, error: Exception | None) -> None:
        if self._stream:
            self._stream.close()
        self.session.end()
        self._on_end(LINGER_SECONDS)

    def send(self, output: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(output)

    def is_backed_up(self) -> bool:
        """Count SSH's own window and the kernel's buffer, which could each hold seconds."""
        socket = self._channel.get_extra_info("socket")
        if self._channel.is_closing() or socket is None or socket.fileno() < 0:
            return False
        return bytes_unsent(socket) + self._channel.get_write_buffer_size() > MOST_IN_FLIGHT

    async def _serve(self) -> None:
        session, has_succeeded = self.session, False
        try:
            await self._admission.refuse_unwelcome(session.who)
            if self._stream:
                words = await self._commands.run(self._line, session.who, self._stream)
                session.farewell, has_succeeded = words, True
            else:
                has_succeeded = await self._play()
        except NoGuests as refusal:
            session.farewell = f"{refusal} For an account, run ssh-keygen once and connect again."
        except Refused as refusal:
            session.farewell = str(refusal)
        except (StoreError, OSError) as error:
            log(f"A player could not be taken: {error}")
            session.farewell = "The arcade cannot take you just now. Please try again later."
        # A file's last bytes may still be on their way to a slow reader.
        is_sending = self._stream and has_succeeded and not self._channel.is_closing()
        if not self._channel.is_closing():
            self._say(session.farewell, is_error=not has_succeeded)
            self._channel.exit(0 if has_succeeded else 1)
        self._on_end(self._admission.limits.transfer_seconds if is_sending else LINGER_SECONDS)

    def _say(self, words: str, is_error: bool) -> None:
        """Write a last line. An error stays out of a file that the output is going to."""
        is_redirected = is_error and self._channel.get_terminal_type() is None
        write = self._channel.write_stderr if is_redirected else self._channel.write
        if words:
            # A terminal would wrap a long line in the middle of a word.
            is_long = len(words) > LEAST_COLUMNS and self._channel.get_terminal_type()
            lines = words.replace(". ", ".\r\n") if is_long else words
            write(f"{lines}\r\n".encode())

    async def _play(self) -> bool:
        game = "-".join(self._line[:100].lower().split()) or None
        terminal = self._channel.get_terminal_type()
        if game and game not in GAME_IDS:
            raise Refused(f"There are only games here: {', '.join(GAME_IDS)}. {ALSO}")
        if terminal is None:
            raise Refused("Glyphcade needs a terminal. Connect with ssh -t.")
        environment = {**self._channel.get_environment(), "TERM": terminal}
        return await self.session.play(game, environment, self._channel.get_terminal_size()[:2])


def send_no_empty_packets(connection: "asyncssh.connection.SSHConnection") -> None:
    """Drop the packet that asyncssh sends before every other, which doubles the cost of a frame.

    It protects only CBC ciphers, and none is offered.
    """
    send_packet = connection.send_packet

    def send_unless_ignored(kind: int, *parts: bytes, handler: Any = None) -> None:
        if kind != MSG_IGNORE:
            send_packet(kind, *parts, handler=handler)

    connection.send_packet = send_unless_ignored  # type: ignore[method-assign, assignment]


def _key_in(offered: bytes) -> tuple[asyncssh.SSHKey | None, bool]:
    """Decode a key or a certificate's key, and tell which it was."""
    with suppress(asyncssh.KeyImportError):
        return decode_ssh_certificate(offered).key, True
    with suppress(asyncssh.KeyImportError):
        return decode_ssh_public_key(offered), False
    return None, False


HostKey = asyncssh.SSHKey


def host_key(path: Path) -> HostKey:
    """Read the server's key, making it at the first start."""
    with writing(path):
        if not path.exists():
            with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        try:
            return asyncssh.read_private_key(path)
        except asyncssh.KeyImportError:
            raise BadFile(path, "is not a private key; move it aside to make a new one") from None
