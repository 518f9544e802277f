"""Everything that there is in a run of Infection. Moments are ticks of the cave's own clock."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from games.engine.codec import Bits, Record
from games.parasites.infection import numbers
from games.parasites.infection.tiles import ROW, SQUARES
from games.parasites.state import Parasite
from maps.grid import Point

Phase: TypeAlias = Literal["playing", "mutating", "travelling", "ending", "won", "lost"]
Doing: TypeAlias = Literal["coming", "hunting", "aiming", "dashing", "dazed"]

NOWHERE = Bits(0)
NEVER = 2**31


class Body(Parasite):
    """The parasite, with what Infection adds to it."""

    tiles: Bits = NOWHERE
    mutations: list[str] = field(default_factory=list)
    active: str | None = None
    """The one of its mutations that the key uses."""
    ready_at: int = 0
    growth: int = 0
    """The tiles eaten towards the next size."""
    feast: int = 0
    """The bites since the last pause or wound."""
    fed_at: int = 0
    has_shell: bool = False
    dash: int = 0
    """The steps left of a dash."""
    run_up: int = 0
    """The steps since its last bite."""
    numb_until: int = 0
    is_blocked: bool = False
    bud: int | None = None

    @property
    def at(self) -> int:
        return self.y * ROW + self.x

    @property
    def multiple(self) -> int:
        return min(1 + self.feast // numbers.BITES_PER_MULTIPLE, numbers.BEST_MULTIPLE)

    @property
    def is_large(self) -> bool:
        """Whether it swallows antibodies and bites bone."""
        return self.size + ("fangs" in self.mutations) >= numbers.LARGE

    @property
    def resists_pills(self) -> bool:
        return "resistance" in self.mutations and self.multiple >= numbers.RESISTING_MULTIPLE

    def place(self, at: int) -> None:
        self.y, self.x = divmod(at, ROW)
        self.tiles = Bits(SQUARES[self.size] << at)


class Defender(Record):
    kind: str
    side: int
    at: int
    came_from: int
    due: int
    """When it next acts."""
    leaves_at: int = NEVER
    doing: Doing = "coming"
    moved_at: int = 0
    way: int = 1
    """The offset of a killer cell's step."""
    lane: Bits = NOWHERE
    """What is left of the line that a killer cell has marked."""
    is_bred: bool = False

    @property
    def tiles(self) -> int:
        return SQUARES[self.side] << self.at

    def move(self, offset: int, now: int) -> None:
        self.came_from, self.moved_at = self.at, now
        self.at += offset


class Patch(Record):
    """Tiles that do something for a while. Until it begins, it is only a mark."""

    kind: str
    tiles: Bits
    marked_at: int
    begins: int
    ends: int


class Cave(Record):
    organ: str
    size: Point
    inside: Bits
    """All but the wall, which nothing eats."""
    flesh: Bits
    tissue: Bits
    """The flesh that there was at first."""
    total: int
    """The tiles of that flesh, less those that defenders have destroyed."""
    bone: Bits = NOWHERE
    feature: Bits = NOWHERE
    """The organ's own tiles: mucus, acid, currents, regrowth, nerve fibres or the heart's core."""
    eaten: int = 0
    exit: Bits = NOWHERE
    tick: int = 0
    fever: int = 0
    next_wave: int = numbers.FIRST_WAVE
    next_volley: int = numbers.FIRST_DOSE
    volleys_left: int = 0
    defenders: list[Defender] = field(default_factory=list)
    threats: list[Patch] = field(default_factory=list)
    """What wounds the parasite: `pill`, `acid` and `shock`."""
    secretions: list[Patch] = field(default_factory=list)
    """What the parasite leaves for the defenders: `bile`, `spores` and `decoy`."""
    heart_phase: int = 0

    @property
    def open(self) -> int:
        return self.inside ^ self.flesh ^ self.bone

    @property
    def percent_eaten(self) -> int:
        return min(self.eaten * 100 // max(self.total, 1), 100)


class Journey(Record):
    """What lasts from cave to cave, besides mutations."""

    strain: int
    organs: list[str]
    """Those entered so far, in order."""
    depth: int = 1
    """The number of the present cave."""
    score: int = 0
    offers: list[str] = field(default_factory=list)
    is_gorged: bool = False
    met: list[str] = field(default_factory=list)
    killed_by: str | None = None


class State(Record, tag="infection"):
    seed: int
    journey: Journey
    cave: Cave
    body: Body
    phase: Phase = "playing"
    waited: int = 0
    """The ticks since the phase began, unless it is `playing`."""

    def begin(self, phase: Phase) -> None:
        self.phase, self.waited = phase, 0

    def meet(self, name: str) -> None:
        if name not in self.journey.met:
            self.journey.met.append(name)


class View(Struct, frozen=True):
    """The state without its seed, which would foretell what appears next."""

    journey: Journey
    cave: Cave
    body: Body
    phase: Phase
    waited: int
