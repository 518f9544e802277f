"""What can happen in Parasites."""

from games.engine.game import Event
from maps.grid import Point


class Ate(Event, frozen=True):
    tiles: list[Point]


class BitGristle(Event, frozen=True):
    tiles: list[Point]


class Grew(Event, frozen=True):
    size: int


class Shrank(Event, frozen=True):
    size: int


class Died(Event, frozen=True):
    pass


class Burst(Event, frozen=True):
    """The antibody or pill that dealt a wound is gone."""

    at: Point
    is_pill: bool = False


class AntibodyComing(Event, frozen=True):
    at: Point


class PillsAppeared(Event, frozen=True):
    count: int


class LevelCleared(Event, frozen=True):
    level: int


class LevelBegan(Event, frozen=True):
    level: int
