"""The one channel of an SSH connection, which carries a game or a command."""

import asyncio
from collections.abc import Callable

import asyncssh

from games import GAME_IDS
from saves.database import Refused, StoreError
from tui.kit.window import LEAST_COLUMNS
from tui.server.admission import Identity, NoGuests
from tui.server.commands import USAGE, Commands, is_command
from tui.server.log import log
from tui.server.session import Session, Sessions
from tui.server.sockets import MOST_IN_FLIGHT, bytes_unsent
from tui.server.ssh_stream import SshStream

ALSO = f"The commands are: {', '.join(USAGE)}."
LINGER_SECONDS = 2


class SshChannel(asyncssh.SSHServerSession[bytes]):
    """Runs the command that a client asked for, and is its session's `Transport`."""

    def __init__(
        self, sessions: Sessions, commands: Commands, who: Identity, on_end: Callable[[float], None]
    ) -> None:
        self.session = Session(sessions, who, self)
        self.task: asyncio.Task[None] | None = None
        self._admission, self._on_end = sessions.admission, on_end
        self._commands, self._line = commands, ""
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
