"""All that the server tells a player's process."""

from typing import NamedTuple

from tui.server.limits import Limits

CRASHED = 70
CLIENTS_VARIABLES = ("COLORTERM", "NO_COLOR")
"""With TERM, the only ones that are read."""


class Ticket(NamedTuple):
    profile: int
    key: str | None
    """The fingerprint that signed in, or `None` for a guest."""
    environment: dict[str, str]
    game: str | None
    limits: Limits
