"""Which daily a game is a try at."""

import datetime
from typing import NamedTuple


class Daily(NamedTuple):
    """One day's shared game. Each has its own first tries, and is spoiled on its own."""

    game: str
    date: datetime.date
    mode: str = ""
    """One of the spec's `daily_modes`, or empty for the game's usual daily."""
    generator: int = 1
    """A release goes on dealing by its own after a later one has begun, so a date can have two."""
