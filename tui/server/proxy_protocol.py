"""The PROXY protocol, by which a load balancer begins a connection by saying whose it is."""

import asyncio
import struct
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any, NamedTuple, cast

from saves.addresses import Network
from tui.server.log import log

TEXT_START, BINARY_START = b"PROXY ", b"\r\n\r\n\0\r\nQUIT\n"
LONGEST_TEXT, BINARY_FIXED_BYTES = 107, 16
LOCAL, PROXIED = 0x20, 0x21
ADDRESS_BYTES = {0x11: 4, 0x21: 16}
"""For TCP over IPv4 and over IPv6."""
HEADER_SECONDS = 10
PORTS = 2**16


class Header(NamedTuple):
    size: int
    client: tuple[str, int] | None
    """There is none when the balancer speaks for itself, as in a health check."""


def header_in(start: bytes) -> Header | None:
    """Read a header of either version. It is `None` until it is whole. Raises ValueError."""
    if TEXT_START.startswith(start[: len(TEXT_START)]):
        return _text_header(start)
    if BINARY_START.startswith(start[: len(BINARY_START)]):
        return _binary_header(start)
    raise ValueError


def _text_header(start: bytes) -> Header | None:
    line, end, _ = start[:LONGEST_TEXT].partition(b"\r\n")
    if not end and len(start) < LONGEST_TEXT:
        return None
    match end and line.decode("ascii").split(" "):
        case [_, "UNKNOWN", *_]:
            return Header(len(line + end), None)
        case [_, "TCP4" | "TCP6", address, _, port, _] if port.isdecimal() and "%" not in address:
            if int(port) < PORTS:
                return Header(len(line + end), (str(_plain(address)), int(port)))
    raise ValueError


def _binary_header(start: bytes) -> Header | None:
    if len(start) < BINARY_FIXED_BYTES:
        return None
    command, family, length = struct.unpack_from("!BBH", start, len(BINARY_START))
    width = ADDRESS_BYTES.get(family, 0) if command == PROXIED else 0
    if command not in (LOCAL, PROXIED) or (width and length < 2 * width + 4):
        raise ValueError
    if len(start) < (size := BINARY_FIXED_BYTES + length):
        return None
    if not width:
        return Header(size, None)
    address, port = struct.unpack_from(f"!{width}s{width}xH", start, BINARY_FIXED_BYTES)
    return Header(size, (str(_plain(address)), port))


def _plain(address: str | bytes) -> IPv4Address | IPv6Address:
    parsed = ip_address(address)
    return getattr(parsed, "ipv4_mapped", None) or parsed


class _ClientsTransport:
    """A balancer's transport, with its client as the peer."""

    def __init__(self, transport: asyncio.Transport, client: tuple[str, int]) -> None:
        self._transport, self._client = transport, client

    def get_extra_info(self, name: str, default: object = None) -> object:
        return self._client if name == "peername" else self._transport.get_extra_info(name, default)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)


class BehindBalancer(asyncio.Protocol):
    """Hands a connection to a door's protocol: a balancer's after its header, others' at once."""

    def __init__(
        self,
        make_protocol: Callable[[], asyncio.Protocol],
        balancers: Sequence[Network],
        but: Sequence[Network] = (),
    ) -> None:
        self._make_protocol, self._balancers, self._but = make_protocol, balancers, but
        self._start = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._peer = _plain((transport.get_extra_info("peername") or ("::",))[0])
        is_named = any(self._peer in it for it in self._balancers)
        if is_named and not any(self._peer in it for it in self._but):
            self._deadline = asyncio.get_running_loop().call_later(HEADER_SECONDS, self._refuse)
        else:
            self._hand_over(None)

    def data_received(self, data: bytes) -> None:
        self._start += data
        try:
            header = header_in(self._start)
        except ValueError:
            self._refuse()
            return
        if header:
            self._deadline.cancel()
            protocol = self._hand_over(header.client)
            if (rest := self._start[header.size :]) and not self._transport.is_closing():
                protocol.data_received(rest)

    def connection_lost(self, error: Exception | None) -> None:
        self._deadline.cancel()

    def _refuse(self) -> None:
        log(f"{self._peer} is named by --proxy-protocol, and was cut off for want of its header")
        self._transport.abort()

    def _hand_over(self, client: tuple[str, int] | None) -> asyncio.Protocol:
        transport, protocol = self._transport, self._make_protocol()
        transport.set_protocol(protocol)
        protocol.connection_made(
            cast(asyncio.Transport, _ClientsTransport(transport, client)) if client else transport
        )
        return protocol
