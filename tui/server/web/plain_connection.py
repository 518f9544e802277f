"""Counting HTTP connections from their first byte, so that silent ones keep nobody out."""

import asyncio
from typing import cast

from tui.server.connections import Connections


class PlainConnection(asyncio.Protocol):
    """Passes all that happens on to aiohttp, which has no limit on connections of its own."""

    def __init__(self, handler: asyncio.Protocol, connections: Connections) -> None:
        self._handler, self._connections = handler, connections
        self.address = ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self._handler.connection_made(transport)
        self._connections.add(self)

    def connection_lost(self, error: Exception | None) -> None:
        self.stop_counting()
        self._handler.connection_lost(error)

    def stop_counting(self) -> None:
        """A WebSocket counts among the players' connections instead."""
        self._connections.remove(self)

    def cut_off(self, reason: str) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()
