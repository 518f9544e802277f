"""What can happen in Sneak Ops. Points are the level's."""

from games.engine.game import Event
from games.sneak_ops.marks import Marks
from games.sneak_ops.state import Cause
from maps.grid import Point


class Stepped(Event, frozen=True):
    left: Point


class DiskTaken(Event, frozen=True):
    at: Point


class DoorOpened(Event, frozen=True):
    at: Point


class Denied(Event, frozen=True):
    """A door or a laser fence will not let the player by."""

    at: Point
    why: str


class Forbidden(Event, frozen=True):
    at: Point


class Noise(Event, frozen=True):
    at: Point


class Knocked(Event, frozen=True):
    at: Point


class Hid(Event, frozen=True):
    """The agent has gone into a locker."""

    was_seen: bool


class CardTaken(Event, frozen=True):
    at: Point


class Stirred(Event, frozen=True):
    """A dozer within earshot is about to wake."""


class Targeted(Event, frozen=True):
    """A marksman has raised the alert."""


class SwitchPressed(Event, frozen=True):
    at: Point


class Crawled(Event, frozen=True):
    pass


class Punched(Event, frozen=True):
    at: Point
    immune: bool


class Spotted(Event, frozen=True):
    by: Cause


class AlertEnded(Event, frozen=True):
    pass


class Died(Event, frozen=True):
    cause: Cause
    shot_from: Point | None = None


class Respawned(Event, frozen=True):
    tip: Cause | None
    """What to give a tip about, if one is due."""


class RoomLeft(Event, frozen=True):
    """The agent has gone out by the exit of a graded room, for the first time or again."""

    index: int
    marks: Marks


class CheckpointReached(Event, frozen=True):
    number: int


class CheckpointSaved(Event, frozen=True):
    number: int


class Extracted(Event, frozen=True):
    pass
