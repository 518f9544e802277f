"""What a side can do with its turn, and how that is written."""

import re
from typing import TypeAlias

from msgspec import Struct

from games.engine.game import Action, MalformedAction
from maps.chessboard.position import BUILDINGS, UNITS, Order
from maps.chessboard.squares import NAMED, NAMES, Square
from textfiles.text import quoted

PASS: Action = "pass"


class Move(Struct, frozen=True, array_like=True, gc=False):
    origin: Square
    target: Square


Ply: TypeAlias = Move | Order | None
"""One side's turn. `None` is a pass."""

_KINDS = {str(kind): kind for kind in (*UNITS, *BUILDINGS)}


def notation(ply: Ply) -> Action:
    if isinstance(ply, Move):
        return f"{NAMES[ply.origin]}-{NAMES[ply.target]}"
    return f"{ply.kind}@{NAMES[ply.at]}" if ply else PASS


def squares_of(ply: Move | Order) -> tuple[Square, ...]:
    """Return the squares that a ply touches. The last is where it ends."""
    return (ply.origin, ply.target) if isinstance(ply, Move) else (ply.at,)


def parse(action: Action) -> Ply:
    """Read an action as a log has it, or as someone might type it: `C3 x C9`, `mine d3`."""
    text = action.strip().lower()
    if text == PASS:
        return None
    if move := re.fullmatch(r"([a-z]+\d+)[\s:–-]*(?:x\s+|to\s+|x(?=[a-z]))?([a-z]+\d+)", text[:40]):
        return Move(_square(move[1]), _square(move[2]))
    order = re.fullmatch(r"([a-z]+)[\s@]+([a-z]+\d+)", text[:40])
    if order and order[1] in _KINDS:
        return Order(_KINDS[order[1]], _square(order[2]))
    raise MalformedAction(f"{quoted(action, 16)} is not like c3-c9, mine@d3 or pass")


def _square(name: str) -> Square:
    if name not in NAMED:
        raise MalformedAction(f"{quoted(name, 16)} is not a square from a1 to af32")
    return NAMED[name]
