"""All that changes in a mission. Guards use their chunk's coordinates; the rest, the level's."""

from enum import IntEnum
from typing import Literal, TypeAlias

from msgspec import Struct, field

from chunks.chunk import Twist
from games.engine.codec import Record
from games.engine.game import Outcome
from games.sneak_ops.career import Count, Save
from games.sneak_ops.numbers import NUMBERS, PLAYER_O2_MAX_CHARGE, Numbers
from maps.grid import Point

Pace: TypeAlias = Literal["real", "turns"]
Cause: TypeAlias = Literal[
    "guard", "camera", "laser", "noise", "immune", "gas", "retry",
    "knock", "dozer", "marksman", "locker",
]  # fmt: skip
"""What a death comes down to: for a shooting outside a locker, whatever raised the alert."""
GuardId: TypeAlias = tuple[int, int]
"""The index of a guard's chunk in the level, and of the guard in the chunk."""
BETWEEN_ROOMS = "\f"
"""No TOML can hold it."""


NOWHERE = 0, 10**6
"""Where the agent is in a room that is only shown, so that no door opens."""


class Doing(IntEnum):
    PATROL = 0
    RESET_PATROL = 1
    CHECK_SIDES = 2
    GO_TO_SIGNAL = 3
    CONFUSED = 4
    REACT_TO_SIGNAL = 5
    CHASE = 6
    AIM = 7
    FULL_RESET = 8
    FLINCH = 9
    STUNNED = 10
    GET_UP = 11
    IMMOBILIZED = 12
    ASLEEP = 13


class Priority(IntEnum):
    SOUND = 1
    SIGHT = 2


class Signal(Record):
    at: Point
    priority: Priority


class Guard(Record):
    number: int
    at: Point
    came_from: Point
    facing: int
    doing: Doing = Doing.PATROL
    timer: int = 0
    rest: int = 0
    """Ticks until its last step or turn is over."""
    stride: int = 0
    """How long the last step takes in all. It is 0 after a turn."""
    leg: int = 0
    route: list[Point] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    """Turns still to make on the spot, in notches clockwise."""
    signal: Signal | None = None
    immune_sign: int = 0
    hand: int = 1
    """It is -1 in a mirrored room, where he turns left whenever he would have turned right."""

    @property
    def is_down(self) -> bool:
        return self.doing in (Doing.FLINCH, Doing.STUNNED)


class Room(Record):
    """A chunk that is awake."""

    index: int
    guards: list[Guard]
    switches: list[int]
    """The time that each switch has left."""
    clock: int = 0
    camera_lag: int = 0
    """How far an alert has put the cameras behind the clock."""
    alerted: bool = False
    creaked: list[tuple[Point, int]] = field(default_factory=list)
    """Noisy tiles, each with the clock at which it can sound again."""
    has_card: bool = False
    """Whether the player holds this room's keycard."""


class Player(Record):
    at: Point
    came_from: Point
    facing: str = "n"
    rest: int = 0
    stride: int = 0
    steps: list[str] = field(default_factory=list)
    """Single steps and waits asked for, and not yet taken."""
    path: list[Point] = field(default_factory=list)
    running: str | None = None
    quarry: GuardId | None = None
    punching: bool = False
    oxygen: int = PLAYER_O2_MAX_CHARGE
    next_knock: int = 0
    """The mission's clock at which a knock can sound again."""
    was_seen_hiding: bool = False
    """Whether a guard saw it go into the locker that it is in."""

    @property
    def has_plans(self) -> bool:
        return bool(self.steps or self.path or self.running or self.quarry)

    @property
    def is_busy(self) -> bool:
        return self.rest > 0 or self.has_plans


class Crossing(Record):
    """How a graded room has gone so far, over every visit to it."""

    disks_left: Count
    is_clean: bool = True
    ticks: Count = 0
    is_timed: bool = True
    """Its clock stops once it has been left, so crossing it again after a death costs no par."""
    left_at: Count | None = None
    """The mission's clock when it was first left."""


class Blueprint(Struct, array_like=True, frozen=True):
    """Which level this is."""

    kind: Literal[
        "generated", "tutorial", "training", "training-2", "chunk", "room", "gauntlet", "own"
    ]
    """`training` is the mended `tutorial`. `room` is one shipped room, played for practice.
    `own` is one or more rooms that players have made.

    A `gauntlet` has some 16,000 chunks and no checkpoint, so nothing should loop over its level
    or show its totals. Its score is `State.disks_taken`, and its progress `State.rooms_cleared`.
    """
    seed: int = 0
    day: str | None = None
    generator: int = 0
    chunk: str = ""
    """The text of a player's own chunk, the id of a room, or texts joined by `BETWEEN_ROOMS`."""
    rules: int = 1
    """The rules version that the level is played by."""
    twist: Twist | None = None
    """A twist for a single room. A day's comes from its generator."""
    variant: str = ""

    @property
    def is_tutorial(self) -> bool:
        return self.kind in ("tutorial", "training", "training-2")

    @property
    def is_players_own(self) -> bool:
        """Whether players made its rooms, which then have no par and earn nothing."""
        return self.kind in ("chunk", "own")

    @property
    def is_endless(self) -> bool:
        return self.kind == "gauntlet"


class State(Record):
    blueprint: Blueprint
    pace: Pace
    free_checkpoints: bool
    player: Player
    rooms: list[Room] = field(default_factory=list)
    taken: list[Point] = field(default_factory=list)
    disks: int = 0
    """The disks that have been taken and not spent."""
    save: Save | None = None
    reached: int | None = None
    """The furthest checkpoint stepped on; they count down."""
    offer: int | None = None
    """The checkpoint that is asking whether to save."""
    briefing: int = 0
    alert: int = 0
    cause: Cause = "guard"
    dying: int = 0
    ticks: int = 0
    alerts: int = 0
    deaths: int = 0
    last_tip: tuple[int, int] = (0, 0)
    """The values of `ticks` and `deaths` when the last tip was given."""
    has_moved: bool = False
    has_opened: bool = False
    has_punched: bool = False
    outcome: Outcome | None = None
    crossings: dict[int, Crossing] = field(default_factory=dict)
    """The graded rooms that have been entered, by the index of their chunk."""
    visiting: int = 0
    visit_began: int = 0
    """The chunk that the agent is in, and the clock when it came in."""
    rooms_cleared: int = 0
    last_cleared: int | None = None
    """The room that was most lately left for the first time."""
    disks_forgotten: int = 0
    """How many disks a Gauntlet has dropped from `taken`, since they lay far behind."""

    @property
    def disks_taken(self) -> int:
        return len(self.taken) + self.disks_forgotten

    @property
    def numbers(self) -> Numbers:
        return NUMBERS[self.blueprint.rules]
