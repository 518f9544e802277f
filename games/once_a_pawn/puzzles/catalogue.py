"""The puzzles that ship, and the one that each date has."""

import datetime
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec

from games.engine.game import Action
from games.once_a_pawn import puzzle_number_on
from games.once_a_pawn.actions import parse
from games.once_a_pawn.boards import generated_board
from maps.chessboard.position import UNITS, Kind, Order, Position, Realm
from maps.chessboard.squares import NAMED, NAMES

FILE = Path(__file__).with_name("puzzles.jsonl")
GRADE_NAMES = {1: "Gentle", 2: "Fair", 3: "Tricky", 4: "Hard", 5: "Fiendish"}

Idea: TypeAlias = Literal[
    "sacrifice",
    "recruit",
    "block",
    "clearing a defender",
    "quiet move",
    "double attack",
    "discovered attack",
    "pin",
    "leap",
    "dead end",
    "capture",
    "chase",
]
"""A puzzle is named for the first of these that its main line has."""
Wall: TypeAlias = Literal["water", "mountain", "forest", "edge", "own pieces", "open ground"]


class Holdings(msgspec.Struct, frozen=True, omit_defaults=True):
    """A realm, written short."""

    wood: int
    metal: int
    pieces: dict[Kind, str]
    pending: Action | None = None

    @classmethod
    def of(cls, realm: Realm) -> "Holdings":
        places: dict[Kind, list[str]] = {}
        for at, kind in (*realm.units.items(), *realm.buildings.items()):
            places.setdefault(kind, []).append(NAMES[at])
        order = f"{realm.pending.kind}@{NAMES[realm.pending.at]}" if realm.pending else None
        return cls(realm.wood, realm.metal, {it: " ".join(places[it]) for it in places}, order)

    def realm(self) -> Realm:
        order = parse(self.pending) if self.pending else None
        realm = Realm(self.wood, self.metal, {}, {}, order if isinstance(order, Order) else None)
        for kind, places in self.pieces.items():
            layer = realm.units if kind in UNITS else realm.buildings
            layer |= {NAMED[name]: kind for name in places.split()}
        return realm


class Puzzle(msgspec.Struct, frozen=True):
    id: int
    """It counts from 1."""
    moves: int
    """The solver's own moves, the king's capture included."""
    grade: int
    """A key of `GRADE_NAMES`."""
    solution: Action
    """The one first action that works. It, `piece` and `idea` give the puzzle away."""
    piece: Kind
    idea: Idea
    wall: Wall
    """What hems the king in at the end."""
    board: int
    """The seed of the terrain."""
    blue: Holdings
    red: Holdings

    def position(self) -> Position:
        """Lay the puzzle out, with blue to move."""
        realms = self.blue.realm(), self.red.realm()
        return Position(f"Puzzle {self.id}", _terrain(self.board), realms)


@cache
def _terrain(seed: int) -> str:
    return generated_board(seed).terrain


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(FILE.read_bytes()))


def puzzle_numbered(number: int) -> Puzzle:
    return all_puzzles()[number - 1]


def puzzle_of(date: datetime.date) -> Puzzle:
    return puzzle_numbered(puzzle_number_on(date))
