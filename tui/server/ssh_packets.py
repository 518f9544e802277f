"""Sparing asyncssh the work that it does for nothing with each packet."""

from typing import Any

from asyncssh.connection import SSHConnection
from asyncssh.constants import MSG_IGNORE
from asyncssh.packet import SSHPacketLogger


def send_no_empty_packets(connection: SSHConnection) -> None:
    """Drop the packet that asyncssh sends before every other, which doubles the cost of a frame.

    It protects only CBC ciphers, and none is offered.
    """
    send_packet = connection.send_packet

    def send_unless_ignored(kind: int, *parts: bytes, handler: Any = None) -> None:
        if kind != MSG_IGNORE:
            send_packet(kind, *parts, handler=handler)

    connection.send_packet = send_unless_ignored  # type: ignore[method-assign, assignment]


def describe_no_packets() -> None:
    """Stop it from wording a line about each packet for its debugging log, which is off."""
    SSHPacketLogger.log_sent_packet = SSHPacketLogger.log_received_packet = _ignore  # type: ignore[method-assign]


def _ignore(*_: Any, **__: Any) -> None:
    pass
