"""The input and output of a command that is run over SSH, with no terminal between."""

import asyncio
from collections.abc import Callable
from typing import cast

import asyncssh

from saves.database import Refused

GONE = "The connection was lost before the file had moved."
DRAINING_SECONDS = 0.02


class SshStream:
    """A command's `Stream`. A client that sends faster than it is read is made to wait."""

    def __init__(
        self, channel: "asyncssh.SSHServerChannel[bytes]", is_backed_up: Callable[[], bool]
    ) -> None:
        self._channel, self._is_backed_up = channel, is_backed_up
        self.input = asyncio.StreamReader()
        self.input.set_transport(cast(asyncio.Transport, channel))  # It only pauses and resumes.

    def close(self) -> None:
        """Fail any read, so that a file which was cut short is never taken for a whole one."""
        self.input.set_exception(Refused(GONE))

    async def read(self, most: int) -> bytes:
        if self._channel.get_terminal_type() is not None:
            raise Refused("A file cannot be sent through a terminal. Connect with ssh -T.")
        return await self.input.read(most)

    async def write(self, output: bytes) -> None:
        if self._channel.is_closing():
            raise Refused(GONE)
        self._channel.write(output)
        while self._is_backed_up():
            await asyncio.sleep(DRAINING_SECONDS)

    def remark(self, line: str) -> None:
        if not self._channel.is_closing():
            self._channel.write_stderr(f"{line}\r\n".encode())
