"""Painting tiles, erasing them, and placing vents."""

from collections.abc import Iterable

from chunks import chunk as marks
from chunks.draft import Draft
from games.sneak_ops.editor.grid import (
    DEVICES,
    OUTER_WALL,
    Refusal,
    emptied,
    fits,
    unused,
    with_marks,
)
from games.sneak_ops.editor.lasers import laser_at, without_laser
from maps.grid import Point

OVER_GAS = marks.DISK + marks.NOISY + marks.HOLE + marks.CARD
"""Gas spreads under these, so painting it leaves them be."""


def painted(draft: Draft, tiles: Iterable[Point], mark: str) -> Draft:
    if not (allowed := [at for at in tiles if fits(draft, at, mark)]):
        raise Refusal(_why_not(mark))
    spared = DEVICES + (OVER_GAS if mark == marks.GAS else "")
    return with_marks(draft, {at: mark for at in allowed if draft.mark(at) not in spared})


def erased(draft: Draft, tiles: Iterable[Point]) -> Draft:
    """Empty some tiles. A laser goes whole, and a guard goes with his last waypoint."""
    tiles = list(tiles)
    for at in tiles:
        if laser := laser_at(draft, at):
            draft, tiles = without_laser(draft, laser), [it for it in tiles if it != at]
    return emptied(draft, tiles)


def with_vent(draft: Draft, at: Point) -> Draft:
    """Add a vent, which completes a pair if one lacks its other end."""
    if draft.mark(at) in marks.VENTS:
        return draft
    lone = "".join(mark for mark in marks.VENTS if len(draft.find(mark)) == 1)
    if not (free := lone + unused(draft, marks.VENTS)):
        raise Refusal(f"A room has at most {len(marks.VENTS)} pairs of vents.")
    return painted(draft, [at], free[0])


def moved(draft: Draft, start: Point, goal: Point) -> Draft:
    """Move one tile's mark."""
    if start == goal:
        return draft
    if draft.mark(goal) in DEVICES:
        raise Refusal("Something is there already.")
    return painted(emptied(draft, [start]), [goal], draft.mark(start))


def _why_not(mark: str) -> str:
    return "The way in and the way out must stay open." if mark in marks.SOLID else OUTER_WALL
