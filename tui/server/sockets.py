"""How far behind a client's socket is."""

import fcntl
import struct
import termios
from socket import socket

MOST_IN_FLIGHT = 12_000
"""Bytes that the client has yet to take. Beyond this, frames are skipped."""


def bytes_unsent(connected: socket) -> int:
    """Count what is in the kernel's buffer, which could hold seconds of frames."""
    return int(struct.unpack("i", fcntl.ioctl(connected, termios.TIOCOUTQ, bytes(4)))[0])
