"""What can happen in a level."""

from games.engine.game import Event
from games.nichimoto.state import Jewel
from maps.grid import Point


class Stepped(Event, frozen=True):
    origin: Point
    symbol: str
    reading: str


class Missed(Event, frozen=True):
    pass


class Collected(Event, frozen=True):
    jewel: Jewel
    at: Point


class JewelsMoved(Event, frozen=True):
    """Jewels were moved by a Jump jewel, or knocked back off the Collar."""

    to: tuple[Point, ...]


class Teleported(Event, frozen=True):
    origin: Point


class Matched(Event, frozen=True):
    pass


class RoomCleared(Event, frozen=True):
    pass


class Unlocked(Event, frozen=True):
    pass


class TimeRanOut(Event, frozen=True):
    pass
