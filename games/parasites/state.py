"""Everything that there is in a game of Parasites."""

from typing import Any, TypeAlias

import numpy as np
from msgspec import Struct, field

from games.engine.codec import Record
from games.parasites.numbers import NUMBERS, STARTING_SIZE, Numbers
from maps.grid import Direction, Point

Grid: TypeAlias = np.ndarray[Any, Any]

OPEN, FLESH, BOUNDARY, GRISTLE = range(4)
"""Kinds of tile. GRISTLE is boundary that has been bitten."""


class Cave(Record):
    tiles: Grid
    rooms: Grid
    flesh_at_first: int
    flesh_left: int

    @property
    def size(self) -> Point:
        height, width = self.tiles.shape
        return width, height


class Parasite(Record):
    x: int
    y: int
    """Its top left tile."""
    size: int = STARTING_SIZE
    alive: bool = True
    heading: Direction | None = None
    turns: list[Direction | None] = field(default_factory=list)
    """Headings asked for and not yet taken; `None` is a stop."""
    goal: Point | None = None
    last_step: Direction = Direction.RIGHT
    stride: int = 0
    """How long its last step takes."""
    rest: int = 0
    """How many ticks of that step are left."""
    blink: int = 0

    @property
    def centre(self) -> Point:
        return self.x + self.size // 2, self.y + self.size // 2

    def covers(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.size and 0 <= y - self.y < self.size

    def nearest_part(self, x: int, y: int) -> Point:
        last = self.size - 1
        return min(max(x, self.x), self.x + last), min(max(y, self.y), self.y + last)


class Antibody(Record):
    x: int
    y: int
    came_from: Point
    warning: int
    """Ticks until the antibody wakes. Until then it is only a harmless mark."""
    replan_in: int = 0
    rest: int = 0
    route: list[Point] = field(default_factory=list)


class Pill(Record):
    x: int
    y: int
    life: int


class State(Record, tag="classic"):
    seed: int
    level: int
    cave: Cave
    parasite: Parasite
    antibodies: list[Antibody] = field(default_factory=list)
    pills: list[Pill] = field(default_factory=list)
    score: int = 0
    tick: int = 0
    level_tick: int = 0
    intermission: int = 0
    """Ticks until the next level, once this one is eaten."""
    rules: int = 1
    """The rules version that the game is played by."""

    @property
    def numbers(self) -> Numbers:
        return NUMBERS[self.rules]


class View(Struct, frozen=True):
    """The state without its seed, which would foretell what appears next."""

    level: int
    score: int
    cave: Cave
    parasite: Parasite
    antibodies: list[Antibody]
    pills: list[Pill]
    level_tick: int
    cleared: bool
    numbers: Numbers
