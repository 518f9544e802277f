"""One WebSocket: keys come in as JSON, and frames go out as bytes."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated, TypeAlias

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Meta, Struct

from maps.grid import Point
from saves.browsers import RENEWING_SECONDS, Browsers
from saves.database import Refused, StoreError
from tui.online.visit import Visit
from tui.server.admission import DELETED, SIGNED_OUT, Identity
from tui.server.connections import FULL
from tui.server.launch_arguments import HIDDEN
from tui.server.log import log
from tui.server.session import CLOSED, Session, Sessions
from tui.server.sockets import MOST_IN_FLIGHT, bytes_unsent
from tui.server.store import StoreThreads

TERMINAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
LONGEST_MESSAGE = 32_768
MESSAGES_A_SECOND = 1000
"""A stalled link may deliver several seconds of a moving mouse at once."""
MOST_UNDRAWN = 48_000
"""Bytes that the page has yet to draw. Beyond this, frames are skipped."""
LOST_SECONDS = 5
"""A page that is behind and silent for so long has lost its network, so its game is paused."""
LINGER_SECONDS = 2
TOO_MUCH = "That was more input than the arcade takes."
GARBLED = "The page sent something that the arcade does not understand."

Length: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]


class Size(Struct):
    width: Length = 80
    height: Length = 24


class BrowserConnection:
    """Is its session's `Transport`, and a `Caller` among the server's connections."""

    def __init__(
        self, sessions: Sessions, store: StoreThreads, who: Identity, request: web.Request
    ) -> None:
        self.address, self._store, self._wire = who.address, store, request.transport
        self._connections = sessions.admission.connections
        self.session = Session(sessions, who, self)
        self.socket = web.WebSocketResponse(
            timeout=LINGER_SECONDS,
            heartbeat=self._connections.limits.silent_seconds / 1.5,  # It waits half as long again.
            autoping=False,
            compress=False,
            max_msg_size=LONGEST_MESSAGE,
        )
        self._unsent, self._has_output = bytearray(), asyncio.Event()
        self._sent = 0
        self._drawn: int | None = None
        """How much of the output the page has drawn, if it is one that says."""
        self._second = self._messages = 0
        """When the last message came, and how many have in that second."""

    async def serve(self, visit: Visit, size: Point) -> None:
        """Play on the open socket until either side ends it."""
        chores = [
            asyncio.create_task(it) for it in (self._read(), self._write(), self._renew(visit))
        ]
        try:
            await self._play(visit, size)
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(LINGER_SECONDS):
                    await self._say_goodbye(visit)
        finally:
            for chore in chores:
                chore.cancel()
            self._connections.remove(self)
            if self._wire and self._wire.get_write_buffer_size():
                self._wire.abort()

    def cut_off(self, reason: str) -> None:
        self.session.end(reason)
        if self._wire:
            self._wire.abort()

    def send(self, output: bytes) -> None:
        if not self.socket.closed:
            self._unsent += output
            self._sent += len(output)
            self._has_output.set()

    def is_backed_up(self) -> bool:
        """A browser takes all that comes, and so does a proxy, so only the page's word will do."""
        if not self._wire or self._wire.is_closing():
            return False
        waiting = bytes_unsent(self._wire.get_extra_info("socket")) + len(self._unsent)
        is_slow = self._drawn is not None and self._sent - self._drawn > MOST_UNDRAWN
        if is_slow and self._second and time.monotonic() - self._second > LOST_SECONDS:
            self._second = 0
            self.session.send_signal(HIDDEN)
        return is_slow or waiting + self._wire.get_write_buffer_size() > MOST_IN_FLIGHT

    async def _play(self, visit: Visit, size: Point) -> None:
        connections, session = self._connections, self.session
        try:
            if refusal := connections.add(self) or (connections.is_full and FULL):
                raise Refused(refusal)
            connections.log_in(self)
            await session.play(None, TERMINAL, size, visit)
        except Refused as refusal:
            session.farewell = str(refusal)
        except (StoreError, OSError) as error:
            log(f"A player could not be taken: {error}")
            session.farewell = "The arcade cannot take you just now. Please try again later."

    async def _say_goodbye(self, visit: Visit) -> None:
        words, is_visitor = self.session.farewell, False
        if self.socket.closed:
            return
        with suppress(StoreError):
            found = await self._store.read(lambda database: Browsers(database).find(visit.browser))
            is_visitor = bool(found and found.is_visitor)
            if self.session.ticket and not found and words != DELETED:
                words = words or SIGNED_OUT
        ending = {"words": words, "isVisitor": is_visitor, "comesBack": words.startswith(CLOSED)}
        await self._flush()
        await self.socket.send_json(["end", ending])
        await self.socket.close()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while await self._has_output.wait():
                await self._flush()

    async def _flush(self) -> None:
        self._has_output.clear()
        output, self._unsent = bytes(self._unsent), bytearray()
        if output:
            await self.socket.send_bytes(output)

    async def _renew(self, visit: Visit) -> None:
        """Keep a visitor's time in the store, so that it holds though this server is killed."""
        while self.session.who.is_guest:
            await asyncio.sleep(RENEWING_SECONDS)
            with suppress(StoreError):
                await self._store.write(lambda database: Browsers(database).renew(visit.browser))

    async def _read(self) -> None:
        try:
            async for message in self.socket:
                self._count_message()
                if message.type == WSMsgType.TEXT:
                    await self._obey(msgspec.json.decode(message.data))
                elif message.type == WSMsgType.PING:
                    await self.socket.pong(message.data)
                elif message.type == WSMsgType.BINARY:
                    raise Refused(GARBLED)
        except (msgspec.DecodeError, RecursionError):
            self.session.end(GARBLED)
        except Refused as refusal:
            self.session.end(str(refusal))
        except ConnectionError:
            pass
        finally:
            self.session.end()

    def _count_message(self) -> None:
        if self._second != (second := int(time.monotonic())):
            self._second, self._messages = second, 0
        self._messages += 1
        if self._messages > MESSAGES_A_SECOND:
            raise Refused(TOO_MUCH)

    async def _obey(self, message: object) -> None:
        match message:
            case ["stdin", str(keys)]:
                self.session.type(keys.encode())
            case ["resize", size]:
                size = msgspec.convert(size, Size)
                self.session.resize((size.width, size.height))
            case ["drawn", int(count)]:
                self._drawn = count
            case ["hidden"]:
                self.session.send_signal(HIDDEN)
            case ["ping", *echo]:
                await self.socket.send_json(
                    ["pong", *(it for it in echo[:1] if isinstance(it, str))]
                )
            case ["focus" | "blur"]:
                pass
            case _:
                raise Refused(GARBLED)
