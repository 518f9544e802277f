"""A chunk, once read. Points are `(x, y)` from its top left; times are in fifths of a second."""

import re
from typing import Literal, TypeAlias

from msgspec import Struct

from maps.grid import Point

WIDTH = 11
DOORWAY = WIDTH // 2
"""The column of the entrance, in the bottom row, and of the exit, in the top row."""
BEATS_PER_SECOND = 5

WALL, PROPS, HOLE = "#", "%&*", "O"
FLOOR, NOISY, GAS, DISK = ".", ":", "~", "$"
PLAIN_DOOR, LOCKED_DOOR, UP_DOOR, DOWN_DOOR, POWER_DOORS = "+", "L", "A", "V", "PQR"
SWITCHES, VENTS = "STU", "WXYZ"
EMITTERS, RED_BEAM, PINK_BEAM, RECEIVER = "123456789", "-", "=", "<"
START, CHECKPOINT, HELIPAD = "@", "C", "H"
LOCKER, CARD, CARD_DOOR = "B", "K", "D"
POINTS = "abcdefghijklmnopqrstuvwxyz"

DOORS = PLAIN_DOOR + LOCKED_DOOR + UP_DOOR + DOWN_DOOR + POWER_DOORS + CARD_DOOR
SOLID = WALL + PROPS + VENTS + EMITTERS + RECEIVER
GROUND = FLOOR + NOISY + GAS + DISK + SWITCHES + RED_BEAM + PINK_BEAM + POINTS
GROUND += START + CHECKPOINT + HELIPAD + CARD
WALKABLE = GROUND + DOORS + LOCKER
"""Where the player can stand, with every door open."""
MARKS = SOLID + HOLE + WALKABLE
RULES_2_MARKS = LOCKER + CARD + CARD_DOOR
GUARD_GROUND = GROUND + PLAIN_DOOR + LOCKED_DOOR + UP_DOOR + DOWN_DOOR + CARD_DOOR
"""Guards carry keys, but not to power doors."""

Kind: TypeAlias = Literal[
    "normal", "final", "tutorial", "start", "easing", "checkpoint", "extraction"
]
Mechanic: TypeAlias = Literal["basic", "laser", "switch", "gas", "vent"]
SPECIAL_MECHANICS: tuple[Mechanic, ...] = ("laser", "switch", "gas", "vent")
SAFE_KINDS = ("start", "easing", "checkpoint", "extraction")
FINAL_TIER = 4
Twist: TypeAlias = Literal["blackout", "rain", "hush", "floodlights", "goggles", "inspection"]
GuardKind: TypeAlias = Literal["plain", "dozer", "marksman"]


class Nap(Struct, frozen=True):
    """A dozer's cycle, which starts asleep."""

    asleep: int
    awake: int
    delay: int


class Patrol(Struct, frozen=True):
    waypoints: tuple[Point, ...]
    waits: frozenset[Point]
    facing: int
    """The way that a guard with one waypoint faces, as an index of `maps.sight.FACINGS`."""
    immune: bool
    kind: GuardKind = "plain"
    has_card: bool = False
    nap: Nap | None = None


class Camera(Struct, frozen=True):
    rail: tuple[Point, ...]
    """The tiles that the camera slides over: just one, if it stays put."""
    facing: int
    rotation: int
    delay: int


class Laser(Struct, frozen=True):
    name: str
    beam: tuple[Point, ...]
    pink: bool
    on: int = 1
    off: int = 0
    delay: int = 0

    @property
    def is_fence(self) -> bool:
        """A red laser that is always on is a wall to the player, though guards pass."""
        return not self.pink and not self.off


class Switch(Struct, frozen=True):
    at: Point
    duration: int
    opens: frozenset[str]
    """The marks of power doors and of pink lasers' emitters."""


class Chunk(Struct, frozen=True, eq=False):
    id: str
    name: str
    idea: str
    hint: str
    kind: Kind
    tier: int
    mechanic: Mechanic
    rows: tuple[str, ...]
    patrols: tuple[Patrol, ...]
    cameras: tuple[Camera, ...]
    lasers: tuple[Laser, ...]
    switches: tuple[Switch, ...]
    gas: frozenset[Point]
    rules: int = 1
    """The first rules version that has all that is in it."""
    route: tuple[str, ...] = ()
    """A ghost's move for each beat, from the entrance at the start of a period, if it has one."""
    variant: str = ""
    """Which of its room's variants this is. It is empty for the room as it was written."""
    mirrored: bool = False
    par: int | None = None
    """A variant's own par, in seconds."""

    @property
    def needs_a_punch(self) -> bool:
        carried = any(patrol.has_card for patrol in self.patrols)
        return carried or any(move.startswith("punch") for move in self.route)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def entrance(self) -> Point:
        return DOORWAY, self.height - 1

    @property
    def exit(self) -> Point:
        return DOORWAY, 0

    @property
    def disk_count(self) -> int:
        return sum(row.count(DISK) for row in self.rows)

    def mark(self, point: Point) -> str:
        x, y = point
        return self.rows[y][x] if 0 <= x < WIDTH and 0 <= y < self.height else WALL

    def find(self, marks: str) -> list[Point]:
        return find(self.rows, marks)


def find(rows: tuple[str, ...], marks: str) -> list[Point]:
    found = re.finditer(f"[{re.escape(marks)}]", "".join(rows)) if marks else ()
    return [(each.start() % WIDTH, each.start() // WIDTH) for each in found]
