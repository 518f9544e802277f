"""Writing a position as a board file."""

import tomli_w

from maps.chessboard.position import BUILDINGS, SIDE_NAMES, UNITS, Position, Realm
from maps.chessboard.squares import NAMES


def board_text(position: Position) -> str:
    board = {
        "name": position.name,
        "to_move": SIDE_NAMES[position.to_move],
        "turn": position.turn,
        "terrain": "".join(f"{rank}\n" for rank in position.ranks),
        **dict(zip(SIDE_NAMES, map(_entry, position.realms), strict=True)),
    }
    return tomli_w.dumps(board, multiline_strings=True)


def _entry(realm: Realm) -> dict[str, int | str]:
    entry: dict[str, int | str] = {"wood": realm.wood, "metal": realm.metal}
    pieces = [*realm.units.items(), *realm.buildings.items()]
    for kind in (*reversed(UNITS), *BUILDINGS):
        if names := [NAMES[at] for at, it in pieces if it == kind]:
            entry[kind] = " ".join(names)
    if realm.pending:
        entry["pending"] = f"{realm.pending.kind}@{NAMES[realm.pending.at]}"
    return entry
