"""What can happen in a level."""

from games.engine.game import Event
from games.nichimoto.state import Jewel
from maps.grid import Point


class Stepped(Event, frozen=True):
    origin: Point
    symbol: str
    reading: str
    meaning: str = ""


class Missed(Event, frozen=True):
    pass


class TakenBack(Missed, frozen=True):
    """More letters made the last answer a wrong one: `sh` became `shch`."""

    symbol: str
    reading: str

    @property
    def cue(self) -> str:
        return Missed.__name__


class NearlyRight(Event, frozen=True):
    """A spelling was typed that is in use, but chiefly names another symbol."""

    symbol: str
    reading: str
    typed: str


class OtherScript(Event, frozen=True):
    """A letter was typed of a script that no answer is in."""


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
