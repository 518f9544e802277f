"""All that passes between the server and a player's process, but for its terminal."""

import signal
from multiprocessing.connection import Connection
from socket import socket
from typing import NamedTuple

from tui.online.limits import Limits
from tui.online.visit import Visit

ANNOUNCING, CLOSING = signal.SIGUSR1, signal.SIGUSR2
"""The signals that there is an announcement in the store, and that the server is about to stop."""
HIDDEN = signal.SIGURG
"""The signal that a browser's tab is out of sight. A process that is still starting ignores it."""
NOT_SAVED = 74
"""The exit code of a process whose last save failed."""


class StoreAccess(NamedTuple):
    """A process's way to PostgreSQL, through the server."""

    name: str
    statements: Connection
    topics: socket


class LaunchArguments(NamedTuple):
    profile: int
    key: str | None
    """The fingerprint that signed in, if one did."""
    is_guest: bool
    environment: dict[str, str]
    game: str | None
    limits: Limits
    ssh_command: str
    public_url: str = ""
    visit: Visit | None = None
    store: StoreAccess | None = None
    web_door: str = ""
    """Where browsers come in, as far as the server knows without `public_url`."""
