"""One SSH session: what was asked for, and then keys one way and frames the other."""

import asyncio
import fcntl
import struct
import termios
import time
from typing import TYPE_CHECKING

import asyncssh

from games import GAME_IDS
from maps.grid import Point
from saves.database import Refused, StoreError
from tui.server.booth import Booth
from tui.server.ticket import CLIENTS_VARIABLES, Ticket

if TYPE_CHECKING:
    from tui.server.gate import Gate

BURST_SECONDS = 4
MOST_IN_FLIGHT = 12_000
"""Bytes that the client has yet to take. Beyond this, frames are skipped."""
RETRY_SECONDS = 0.02
RESTORE_TERMINAL = (
    "\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?2004l\x1b[<u\x1b[?1049l\x1b[?25h"
)
GUEST_FAREWELL = "Nothing was saved. For an account, run ssh-keygen once and connect again."


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(self, gate: "Gate") -> None:
        self.gate, self.limits = gate, gate.house.limits
        self.booth: Booth | None = None
        self.farewell = ""
        self.last_input = time.monotonic()
        self.finished: asyncio.Task[None] | None = None
        self._words: list[str] = []
        self._allowance = float(self.limits.input_bytes * BURST_SECONDS)
        self._is_ending = False

    def connection_made(self, channel: "asyncssh.SSHServerChannel[bytes]") -> None:
        self.channel = channel

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self._words = command[:100].lower().split()
        return True

    def session_started(self) -> None:
        self.finished = self.finished or asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        status = 1
        try:
            self.gate.refuse_banned()
            if len(self._words) == 2 and self._words[0] == "link":
                self.farewell, status = self.gate.link(self._words[1]), 0
            else:
                status = await self._play()
        except Refused as refusal:
            self.farewell = str(refusal)
        except (StoreError, OSError):
            self.farewell = "The arcade cannot take you just now. Please try again later."
        if not self.channel.is_closing():
            self.channel.write(f"{self.farewell}\r\n".encode() if self.farewell else b"")
            self.channel.exit(status)
        self.gate.close_soon()

    async def _play(self) -> int:
        game = "-".join(self._words) or None
        if game and game not in GAME_IDS:
            raise Refused(f"There are only games here: {', '.join(GAME_IDS)}.")
        if self.channel.get_terminal_type() is None:
            raise Refused("Glyphcade needs a terminal. Connect with ssh -t.")
        profile = self.gate.profile()
        try:
            await self.gate.house.seat(profile, self)
            if self._is_ending:
                return 0
            theirs = self.channel.get_environment()
            environment = {name: theirs[name] for name in CLIENTS_VARIABLES if name in theirs}
            environment["TERM"] = self.channel.get_terminal_type() or ""
            ticket = Ticket(profile, self.gate.key, environment, game, self.limits)
            self.booth = Booth(
                ticket, self._fitted(*self.channel.get_terminal_size()[:2]), self._send
            )
            status = await self.booth.exit_code
        finally:
            self.gate.house.unseat(profile, self)
        if status and not self._is_ending:
            self.farewell = f"{RESTORE_TERMINAL}Sorry, that crashed."
        if self.gate.key is None:
            self.farewell = f"{self.farewell} {GUEST_FAREWELL}".strip()
        elif self.farewell:
            self.farewell += " Your game is saved."
        return int(bool(status))

    def end(self, farewell: str) -> None:
        """Save the game and close, with these last words."""
        if not self._is_ending:
            self._is_ending, self.farewell = True, farewell or self.farewell
        if self.booth:
            self.booth.close()
            self.booth.listen(True)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        now, rate = time.monotonic(), self.limits.input_bytes
        self._allowance = min(
            self._allowance + (now - self.last_input) * rate, rate * BURST_SECONDS
        ) - len(data)
        self.last_input = now
        if self._allowance < 0:
            self.end("That was more input than the arcade takes.")
        elif self.booth:
            self.booth.type(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.data_received(b"", None)
        self._allowance -= self.limits.input_bytes / 40  # A resize costs a whole repaint.
        if self.booth:
            self.booth.resize(self._fitted(width, height))

    def _fitted(self, columns: int, rows: int) -> Point:
        most = self.limits.columns, self.limits.rows
        if (columns > most[0] or rows > most[1]) and not self._is_ending:
            self.farewell = (
                "This arcade draws at most {}x{}, so part of your window was left empty.".format(
                    *most
                )
            )
        return min(columns or 80, most[0]), min(rows or 24, most[1])

    def _send(self, output: bytes) -> None:
        if not self.channel.is_closing():
            self.channel.write(output)
            if self.booth and self._is_backed_up() and not self._is_ending:
                self.booth.listen(False)
                self._listen_when_drained()

    def _listen_when_drained(self) -> None:
        if self._is_ending or self.channel.is_closing() or not self.booth:
            return
        if self._is_backed_up():
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._listen_when_drained)
        else:
            self.booth.listen(True)

    def _is_backed_up(self) -> bool:
        """SSH's own window and the kernel's buffer would each hold seconds of frames."""
        socket = self.channel.get_extra_info("socket")
        if socket is None or socket.fileno() < 0:
            return False
        (unsent,) = struct.unpack("i", fcntl.ioctl(socket, termios.TIOCOUTQ, bytes(4)))
        return bool(unsent + self.channel.get_write_buffer_size() > MOST_IN_FLIGHT)

    def eof_received(self) -> bool:
        if self.channel.get_terminal_type() is not None:
            self.end("")
        return True

    def connection_lost(self, error: Exception | None) -> None:
        self.end("")
        self.gate.close_soon()
