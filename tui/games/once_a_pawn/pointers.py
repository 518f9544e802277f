"""Arrows at the edge of the view, which point to what matters beyond it."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.geometry import Offset, Region

from games.once_a_pawn.standing_orders import threats
from maps.chessboard.position import SLIDERS, Position, Side
from maps.chessboard.squares import NAMES, Square
from tui.games.once_a_pawn.symbols import symbol
from tui.games.once_a_pawn.viewport import GLYPH_ZOOM, Viewport


class Pointer(NamedTuple):
    square: Square
    words: str
    ink: str
    paper: str
    region: Region = Region()
    """Its cells in the view, once it is placed."""


def worth_pointing_at(
    position: Position, side: Side, goals: Iterable[Square], letters: bool
) -> list[Pointer]:
    """List whatever attacks a side's pieces, the enemy king, and the player's goals."""
    enemy, pointers = position.realms[1 - side], {}
    for square, _ in sorted(threats(position, side)):
        kind = enemy.units.get(square) or (enemy.pending.kind if enemy.pending else "pawn")
        pointers[square] = Pointer(square, f"{symbol(kind, 1 - side, letters)}!", "night", "risk")
    if (king := enemy.king) is not None:
        glyph, ink = symbol("king", 1 - side, letters), "blue" if side else "red-light"
        pointers.setdefault(king, Pointer(king, f"{glyph} ", ink, "night"))
    return [*pointers.values(), *(Pointer(goal, "★", "night", "gold") for goal in goals)]


def to_own_army(position: Position, side: Side, letters: bool) -> list[Pointer]:
    """List a side's units that can strike from afar, and so may matter though out of view."""
    return [
        Pointer(at, f"{symbol(kind, side, letters)} ", "blue", "night")
        for at, kind in position.realms[side].units.items()
        if kind in SLIDERS
    ]


def placed(pointers: Iterable[Pointer], view: Viewport, busy: Iterable[Square]) -> list[Pointer]:
    """Put those that are out of view on its edge, clear of each other and of the `busy` squares."""
    room, taken, found = view.room, [*map(view.region_of, busy)], []
    for pointer in pointers:
        x, y = map(int, view.region_of(pointer.square).center)
        if room.contains(x, y):
            continue
        beyond = {"←": -x, "→": x - room.right + 1, "↑": -y * 2, "↓": (y - room.bottom + 1) * 2}
        arrow = max(beyond, key=beyond.__getitem__)
        words = arrow + pointer.words
        if view.zoom > GLYPH_ZOOM:
            words = f" {arrow} {pointer.words.strip()} {NAMES[pointer.square]} "
        wanted = Region(x - 1, y, len(words), 1).translate_inside(room)
        along_edge = Offset(1, 0) if arrow in "↑↓" else Offset(0, 1)
        taken.append(region := _nearest_free(wanted, along_edge, room, taken))
        found.append(pointer._replace(words=words, region=region))
    return found


def _nearest_free(wanted: Region, step: Offset, room: Region, taken: list[Region]) -> Region:
    """Slide a region either way until it is clear. If it never is, it stays where it was."""
    shifts = sorted(range(-room.width, room.width), key=abs)
    places = filter(room.contains_region, (wanted.translate(step * it) for it in shifts))
    return next((it for it in places if not any(map(it.overlaps, taken))), wanted)
