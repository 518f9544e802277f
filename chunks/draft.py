"""A room as the editor holds it: what its file says, with each thing spelled one way.

A draft can always be written and read again, though its review may find faults.
"""

import unicodedata

from msgspec import Struct, field

from chunks import chunk as marks
from chunks.chunk import WIDTH, GuardKind, Kind, Mechanic, find
from chunks.reader import DIRECTIONS, chunk_from, names_in
from chunks.route import route_words
from chunks.source import ChunkSource, Words
from maps.grid import Point

NEW_ROOM_ROWS = 21
UNNAMED = "Unnamed"
_JOINERS = "\u200c\u200d"


class Guard(Struct, frozen=True):
    route: str
    """The letters of his waypoints, with nothing between them. So is `wait`."""
    wait: str = ""
    facing: str = "down"
    immune: bool = False
    kind: GuardKind = "plain"
    card: bool = False
    asleep: float = 0.0
    awake: float = 0.0
    delay: float = 0.0


class Camera(Struct, frozen=True):
    at: str
    facing: str
    rotation: int = 0
    rail_to: str = ""
    delay: float = 0.0


class Timer(Struct, frozen=True):
    on: float
    off: float
    delay: float = 0.0


class Switch(Struct, frozen=True):
    seconds: float
    opens: str


class Draft(Struct, frozen=True):
    name: str
    rows: tuple[str, ...]
    idea: str = ""
    hint: str = ""
    type: Kind = "normal"
    tier: int | None = None
    mechanic: Mechanic = "basic"
    rules: int = 2
    route: str = ""
    guards: tuple[Guard, ...] = ()
    cameras: tuple[Camera, ...] = ()
    timers: dict[str, Timer] = field(default_factory=dict)
    """Those of the red lasers, by their digits."""
    switches: dict[str, Switch] = field(default_factory=dict)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def entrance(self) -> Point:
        return marks.DOORWAY, self.height - 1

    def mark(self, point: Point) -> str:
        x, y = point
        return self.rows[y][x] if 0 <= x < WIDTH and 0 <= y < self.height else marks.WALL

    def find(self, wanted: str) -> list[Point]:
        return find(self.rows, wanted)

    def place_of(self, letter: str) -> Point:
        return self.find(letter)[0]

    def is_inside(self, point: Point) -> bool:
        """Tell whether a tile is within the outer wall."""
        return 0 < point[0] < WIDTH - 1 and 0 < point[1] < self.height - 1


def empty_room(name: str) -> Draft:
    doorway, row = "#####.#####", "#.........#"
    return Draft(name, (doorway, *[row] * (NEW_ROOM_ROWS - 2), doorway))


def read_draft(text: str, path: str = "room") -> Draft:
    """Read a room's text, or raise BadFile if it makes no sense."""
    source = ChunkSource(path, text)
    chunk, written = chunk_from(source), source.written
    guards = (
        Guard(
            _letters(it.route),
            _letters(it.wait),
            DIRECTIONS[patrol.facing // 2],
            it.immune,
            it.kind,
            it.card,
            *map(_tidy, (it.asleep or 0, it.awake or 0, it.delay)),
        )
        for it, patrol in zip(written.guard, chunk.patrols, strict=True)
    )
    cameras = (
        Camera(
            _letters(it.at),
            DIRECTIONS[camera.facing // 2],
            it.rotation,
            chunk.mark(camera.rail[-1]) if len(camera.rail) > 1 else "",
            _tidy(it.delay),
        )
        for it, camera in zip(written.camera, chunk.cameras, strict=True)
    )
    return Draft(
        name=one_line(written.name) or UNNAMED,
        rows=source.rows,
        idea=one_line(written.idea),
        hint=one_line(written.hint),
        type=written.type,
        tier=written.tier if "tier" in source.data else None,
        mechanic=written.mechanic,
        rules=written.rules,
        route=route_words(chunk.route),
        guards=tuple(guards),
        cameras=tuple(cameras),
        timers={
            name: Timer(*map(_tidy, (it.on, it.off, it.delay)))
            for name, it in written.laser.items()
        },
        switches={
            name.upper(): Switch(_tidy(it.seconds), "".join(names_in(it.opens)).upper())
            for name, it in written.switch.items()
        },
    )


def one_line(words: str) -> str:
    """Drop from somebody's words whatever a terminal would obey, such as an escape code."""
    shown = (it for it in words if it.isprintable() or it.isspace() or it in _JOINERS)
    return unicodedata.normalize("NFC", " ".join("".join(shown).split()))


def _letters(words: Words) -> str:
    return "".join(names_in(words)).lower()


def _tidy(seconds: float) -> float:
    return round(float(seconds), 1)
