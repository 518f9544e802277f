"""What every change to a draft's map is made of."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from chunks import chunk as marks
from chunks.chunk import DOORWAY, WIDTH
from chunks.draft import Draft
from chunks.reader import gas_in
from maps.grid import Point, beside

LASER_MARKS = marks.EMITTERS + marks.RED_BEAM + marks.PINK_BEAM + marks.RECEIVER
DEVICES = marks.POINTS + LASER_MARKS + marks.SWITCHES + marks.POWER_DOORS
"""The marks that have settings. A brush goes round them, and a click takes hold of them."""
BARE = marks.FLOOR + marks.GAS
OUTER_WALL = "The outer wall must stay closed."


class Refusal(Exception):
    """A change that cannot be made. Its text is for the player."""


class Box(NamedTuple):
    """A rectangle of tiles, with its edges included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, one: Point, other: Point) -> "Box":
        (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
        return cls(left, top, right, bottom)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def tiles(self) -> Iterator[Point]:
        for y in range(self.top, self.bottom + 1):
            yield from ((x, y) for x in range(self.left, self.right + 1))


def whole(draft: Draft) -> Box:
    return Box(0, 0, WIDTH - 1, draft.height - 1)


def with_marks(draft: Draft, changes: Mapping[Point, str]) -> Draft:
    rows = list(draft.rows)
    for (x, y), mark in changes.items():
        rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return replace(draft, rows=tuple(rows))


def is_doorway(draft: Draft, at: Point) -> bool:
    return at in ((DOORWAY, 0), draft.entrance)


def fits(draft: Draft, at: Point, mark: str) -> bool:
    """Tell whether a mark may go on a tile, which in the outer wall few may."""
    if is_doorway(draft, at):
        return mark in marks.FLOOR + marks.PLAIN_DOOR
    return draft.is_inside(at) or (whole(draft).holds(at) and mark in marks.SOLID)


def emptied(draft: Draft, tiles: list[Point]) -> Draft:
    """Leave on some tiles what is under their marks: floor, gas or the outer wall."""
    gas = gas_in(draft.rows)

    def under(at: Point) -> str:
        if not draft.is_inside(at):
            return marks.FLOOR if is_doorway(draft, at) else marks.WALL
        ground = [it for it in beside(at) if draft.mark(it) in marks.GROUND]
        is_in_gas = at in gas or (ground and gas.issuperset(ground))
        return marks.GAS if is_in_gas and draft.mark(at) != marks.GAS else marks.FLOOR

    return with_marks(draft, {at: under(at) for at in tiles})


def unused(draft: Draft, wanted: str) -> str:
    """List those of some marks that are nowhere on the map."""
    used = set("".join(draft.rows))
    return "".join(mark for mark in wanted if mark not in used)


def line(start: Point, end: Point) -> list[Point]:
    """List the tiles after `start`, up to `end`."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    steps = max(abs(dx), abs(dy))
    return [(x + round(dx * n / steps), y + round(dy * n / steps)) for n in range(1, steps + 1)]
