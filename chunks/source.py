"""A chunk's TOML file as it is written, and where in it each thing stands."""

import unicodedata
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from chunks.chunk import Kind, Mechanic
from maps.grid import Point
from maps.textfile import BadFile
from maps.tomlfile import TomlFile

Words: TypeAlias = str | list[str]
"""Names, as one string with spaces or commas between them, or as a list."""
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=30)]


class GuardTable(Struct, forbid_unknown_fields=True):
    route: Words
    wait: Words = ""
    facing: str = "down"
    immune: bool = False


class CameraTable(Struct, forbid_unknown_fields=True):
    at: str
    facing: str
    rotation: Literal[-1, 0, 1] = 0
    rail_to: str | None = None
    delay: Seconds = 0


class LaserTable(Struct, forbid_unknown_fields=True):
    on: Seconds
    off: Seconds
    delay: Seconds = 0


class SwitchTable(Struct, forbid_unknown_fields=True):
    seconds: Seconds
    opens: str | list[str | int]


class ChunkTable(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=20)]
    map: str
    idea: Annotated[str, Meta(max_length=200)] = ""
    hint: Annotated[str, Meta(max_length=140)] = ""
    type: Kind = "normal"
    tier: Annotated[int, Meta(ge=0, le=4)] = 0
    mechanic: Mechanic = "basic"
    guard: Annotated[list[GuardTable], Meta(max_length=20)] = field(default_factory=list)
    camera: Annotated[list[CameraTable], Meta(max_length=20)] = field(default_factory=list)
    laser: dict[str, LaserTable] = field(default_factory=dict)
    switch: dict[str, SwitchTable] = field(default_factory=dict)


class ChunkSource(TomlFile):
    def __init__(self, path: Path | str, text: str) -> None:
        super().__init__(path, unicodedata.normalize("NFC", text))
        for key in ("type", "mechanic"):
            if isinstance(self.table.get(key), str):
                self.table[key] = self.table[key].strip().lower()
        self.written = self.read(ChunkTable)
        self.rows = tuple(row.strip() for row in self.written.map.split("\n") if row.strip())

    def place_of(self, point: Point) -> tuple[int, int | None]:
        return self.place_in("map", self.rows, point)

    def error_at(self, point: Point, cause: str) -> BadFile:
        return BadFile(self.path, cause, *self.place_of(point))
