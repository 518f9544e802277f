"""A chunk's TOML file as it is written, and where in it each thing stands."""

import unicodedata
from copy import copy
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from chunks.chunk import GuardKind, Kind, Mechanic
from maps.grid import Point
from textfiles.text import BadFile
from textfiles.toml import TomlFile

MOST_SECONDS = 30
Words: TypeAlias = str | list[str]
"""Names, as one string with spaces or commas between them, or as a list."""
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=MOST_SECONDS)]
LONGEST_NAME, LONGEST_IDEA, LONGEST_HINT, LONGEST_ROUTE = 20, 200, 140, 10_000
MOST_WATCHERS = 20
"""The most guards that a room can have, and the most cameras."""


class GuardEntry(Struct, forbid_unknown_fields=True):
    route: Words
    wait: Words = ""
    facing: str = "down"
    immune: bool = False
    kind: GuardKind = "plain"
    card: bool = False
    asleep: Seconds | None = None
    awake: Seconds | None = None
    delay: Seconds = 0


class CameraEntry(Struct, forbid_unknown_fields=True):
    at: str
    facing: str
    rotation: Literal[-1, 0, 1] = 0
    rail_to: str | None = None
    delay: Seconds = 0


class LaserEntry(Struct, forbid_unknown_fields=True):
    on: Seconds
    off: Seconds
    delay: Seconds = 0


class SwitchEntry(Struct, forbid_unknown_fields=True):
    seconds: Seconds
    opens: str | list[str | int]


class ChunkEntry(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    map: str
    idea: Annotated[str, Meta(max_length=LONGEST_IDEA)] = ""
    hint: Annotated[str, Meta(max_length=LONGEST_HINT)] = ""
    type: Kind = "normal"
    tier: Annotated[int, Meta(ge=0, le=4)] = 0
    mechanic: Mechanic = "basic"
    rules: Annotated[int, Meta(ge=1, le=2)] = 1
    route: Annotated[str, Meta(max_length=LONGEST_ROUTE)] = ""
    guard: Annotated[list[GuardEntry], Meta(max_length=MOST_WATCHERS)] = field(default_factory=list)
    camera: Annotated[list[CameraEntry], Meta(max_length=MOST_WATCHERS)] = field(
        default_factory=list
    )
    laser: dict[str, LaserEntry] = field(default_factory=dict)
    switch: dict[str, SwitchEntry] = field(default_factory=dict)


class BadTile(BadFile):
    """A fault that is at a tile of the map."""

    at: Point


class ChunkSource(TomlFile):
    """A chunk's file, which can point an error at a tile of its map."""

    def __init__(self, path: Path | str, text: str) -> None:
        super().__init__(path, unicodedata.normalize("NFC", text))
        guards = self.data.get("guard")
        for table in (self.data, *(guards if isinstance(guards, list) else ())):
            for key in ("type", "mechanic", "kind"):
                if isinstance(table, dict) and isinstance(table.get(key), str):
                    table[key] = table[key].strip().lower()
        self.written = self.read(ChunkEntry)
        self.rows = tuple(row.strip() for row in self.written.map.split("\n") if row.strip())

    def rewritten(self, written: ChunkEntry) -> "ChunkSource":
        """Return this source as it would be if the file said something else."""
        other = copy(self)
        other.written, other.rows = written, tuple(written.map.split())
        return other

    def place_of(self, point: Point) -> tuple[int, int | None]:
        return self.place_in("map", self.rows, point)

    def error_at(self, point: Point, cause: str) -> BadTile:
        error = BadTile(self.path, cause, *self.place_of(point))
        error.at = point
        return error
