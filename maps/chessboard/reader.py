"""Board files, which are also position files."""

import re
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from maps.chessboard.position import (
    BUILDINGS,
    LAST_TURN,
    OPEN,
    PASSABLE,
    RECRUITS,
    SIDE_NAMES,
    TERRAIN_NAMES,
    UNITS,
    Kind,
    Order,
    Position,
    Realm,
    Side,
)
from maps.chessboard.squares import NAMED, NAMES, SIDE, Square
from textfiles.text import BadFile, quoted
from textfiles.toml import TomlFile

SIZE_LIMIT = 100_000
DESIGNED = Path(__file__).parent / "designed"

Stock: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
Places: TypeAlias = str | list[str]
"""Squares, as a list or as one string with spaces or commas between them."""


class RealmEntry(Struct, forbid_unknown_fields=True):
    wood: Stock = 0
    metal: Stock = 0
    king: Places = ""
    queen: Places = ""
    rook: Places = ""
    bishop: Places = ""
    knight: Places = ""
    pawn: Places = ""
    city: Places = ""
    mine: Places = ""
    camp: Places = ""
    pending: str = ""


class BoardEntry(Struct, forbid_unknown_fields=True):
    terrain: str
    blue: RealmEntry
    red: RealmEntry
    name: Annotated[str, Meta(max_length=200)] = "Custom board"
    to_move: str = "blue"
    turn: Annotated[int, Meta(ge=1, le=LAST_TURN)] = 1


def parse_board(path: Path | str, text: str) -> Position:
    return _BoardFile(path, text).position()


def designed_board(name: str) -> Position:
    path = DESIGNED / f"{name}.toml"
    return parse_board(path, path.read_text(encoding="utf-8"))


class _BoardFile(TomlFile):
    def position(self) -> Position:
        self.data = self._in_lower_case(self.data)
        table = self.read(BoardEntry)
        to_move = table.to_move.strip().lower()
        if to_move not in SIDE_NAMES:
            raise self.error(f"to_move must be blue or red, not {quoted(table.to_move)}", "to_move")
        entries = table.blue, table.red
        blue, red = (Realm(entry.wood, entry.metal, {}, {}) for entry in entries)
        terrain, mover = self._terrain(table.terrain), SIDE_NAMES.index(to_move)
        position = Position(table.name.strip(), terrain, (blue, red), mover, table.turn)
        for side, entry in enumerate(entries):
            self._place_all(position, side, entry)
        for side, entry in enumerate(entries):
            if entry.pending.strip():
                position.realms[side].pending = self._pending(position, side, entry.pending)
        return position

    def _in_lower_case(self, table: dict[str, Any], *parents: str) -> dict[str, Any]:
        lowered: dict[str, Any] = {}
        for key, value in table.items():
            if key.lower() in lowered:
                raise self.error(f"{quoted(key)} is given twice", *parents, key)
            nested = isinstance(value, dict) and not parents
            lowered[key.lower()] = self._in_lower_case(value, key) if nested else value
        return lowered

    def _terrain(self, written: str) -> str:
        rows = [row.strip() for row in written.split("\n") if row.strip()]
        ranks = ["".join(row.split()).upper() for row in rows]
        for y, (row, rank) in enumerate(zip(rows, ranks, strict=True)):
            for x, mark in enumerate(row):
                if mark.upper() not in TERRAIN_NAMES and not mark.isspace():
                    cause = f"{quoted(mark)} is not a terrain; use {' '.join(TERRAIN_NAMES)}"
                    raise BadFile(self.path, cause, *self.place_in("terrain", rows, (x, y)))
            if len(rank) != SIDE:
                cause = f"this rank has {len(rank)} marks, and needs {SIDE}"
                raise BadFile(self.path, cause, self.place_in("terrain", rows, (0, y))[0])
        if len(ranks) != SIDE:
            raise self.error(f"terrain has {len(ranks)} ranks, and needs {SIDE}", "terrain")
        return "".join(ranks)

    def _squares(self, places: Places, *keys: str) -> list[Square]:
        names = re.findall(r"[^\s,;]+", places if isinstance(places, str) else " ".join(places))
        for name in names:
            if name.lower() not in NAMED:
                raise self.error(f"{quoted(name)} is not a square from a1 to af32", *keys)
        return [NAMED[name.lower()] for name in names]

    def _place_all(self, position: Position, side: Side, entry: RealmEntry) -> None:
        colour = SIDE_NAMES[side]
        for kind in (*UNITS, *BUILDINGS):
            for square in self._squares(getattr(entry, kind), colour, kind):
                self._place(position, side, kind, square)
        kings = [*position.realms[side].units.values()].count("king")
        if kings != 1:
            keys = (colour, "king") if kings else (colour,)
            raise self.error(f"{colour} needs exactly one king, and has {kings}", *keys)

    def _place(self, position: Position, side: Side, kind: Kind, square: Square) -> None:
        own, other = position.realms[side], position.realms[1 - side]
        layer = own.units if kind in UNITS else own.buildings
        terrain = position.terrain_at(square)
        if terrain not in (PASSABLE if kind in UNITS else OPEN):
            cause = f"cannot stand on {TERRAIN_NAMES[terrain]}"
        elif there := layer.get(square):
            cause = f"shares its square with a {there}"
        elif there := other.units.get(square) or other.buildings.get(square):
            cause = f"shares its square with a {SIDE_NAMES[1 - side]} {there}"
        else:
            layer[square] = kind
            return
        raise self.error(f"the {kind} on {NAMES[square]} {cause}", SIDE_NAMES[side], kind)

    def _pending(self, position: Position, side: Side, written: str) -> Order:
        colour, realm = SIDE_NAMES[side], position.realms[side]
        keys = colour, "pending"
        name, _, place = (part.strip() for part in written.lower().partition("@"))
        kind = next((each for each in (*RECRUITS, *BUILDINGS) if each == name), None)
        if kind is None or place not in NAMED:
            raise self.error(f"pending should be like mine@d3, not {quoted(written)}", *keys)
        square = NAMED[place]
        there = realm.units.get(square), realm.buildings.get(square)
        if kind in RECRUITS and there != (None, "city"):
            raise self.error(f"a pending {kind} needs an empty {colour} city on {place}", *keys)
        if kind in BUILDINGS and (there != ("pawn", None) or position.terrain_at(square) != OPEN):
            cause = f"a pending {kind} needs a {colour} pawn on {place}, on bare open ground"
            raise self.error(cause, *keys)
        return Order(kind, square)
