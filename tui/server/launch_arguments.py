"""All that the server tells a player's process."""

from typing import NamedTuple

from tui.online.limits import Limits


class LaunchArguments(NamedTuple):
    profile: int
    key: str | None
    """The fingerprint that signed in, or `None` for a guest."""
    environment: dict[str, str]
    game: str | None
    limits: Limits
