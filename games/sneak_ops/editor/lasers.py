"""Laying lasers, and changing their kind."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from chunks import chunk as marks
from chunks.draft import Draft, Timer
from chunks.reader import LASER
from games.sneak_ops.editor.grid import BARE, DEVICES, Box, Refusal, emptied, unused, with_marks
from games.sneak_ops.editor.tidying import USUAL_TIMER
from games.sneak_ops.editor.wiring import wired_to_idle_switch
from maps.grid import Point, beside

LaserKind: TypeAlias = Literal["red", "pink", "fence"]
FENCE_TIMER = Timer(on=1.0, off=0.0)
MOUNTS = marks.WALL + marks.PROPS


class Laser(NamedTuple):
    box: Box
    """Its tiles, with both ends."""
    digit: str
    kind: LaserKind


def laser_at(draft: Draft, at: Point) -> Laser | None:
    x, y = at
    for found in LASER.finditer(draft.rows[y]):
        if found.start() <= x < found.end():
            box, digit = Box(found.start(), y, found.end() - 1, y), found[1]
            if marks.PINK_BEAM in found[2]:
                return Laser(box, digit, "pink")
            return Laser(box, digit, "red" if draft.timers[digit].off else "fence")
    return None


def span_at(draft: Draft, at: Point) -> Box:
    """Find how far a laser through a tile would run, from wall to wall if it can."""
    x, y = at
    if draft.mark(at) not in BARE:
        raise Refusal("Put a laser on open floor, or drag from one end to the other.")

    def end(way: int) -> int:
        beyond = x
        while draft.mark((beyond, y)) in BARE:
            beyond += way
        return beyond if draft.mark((beyond, y)) in MOUNTS else beyond - way

    return Box(end(-1), y, end(+1), y)


def with_laser(draft: Draft, box: Box, kind: LaserKind) -> Draft:
    if not (digits := unused(draft, marks.EMITTERS)):
        raise Refusal("All nine timers are in use. Copy a laser to have more.")
    draft = laid(draft, Laser(box, digits[0], kind))
    if kind == "pink":
        return wired_to_idle_switch(draft, digits[0])
    timer = FENCE_TIMER if kind == "fence" else USUAL_TIMER
    return replace(draft, timers=draft.timers | {digits[0]: timer})


def laid(draft: Draft, laser: Laser) -> Draft:
    box = laser.box
    if box.right - box.left < 2:
        raise Refusal("A laser runs sideways, over three tiles or more.")
    if not 0 < box.top < draft.height - 1:
        raise Refusal("A laser cannot cross the way in or out.")
    if any(draft.mark(at) in DEVICES + marks.VENTS for at in box.tiles()):
        raise Refusal("Something is in the laser's way.")
    beam = marks.PINK_BEAM if laser.kind == "pink" else marks.RED_BEAM
    row = laser.digit + beam * (box.right - box.left - 1) + marks.RECEIVER
    return with_marks(draft, dict(zip(box.tiles(), row, strict=True)))


def without_laser(draft: Draft, laser: Laser) -> Draft:
    """Take a laser out, and mend any wall that an end was set in."""
    tiles = list(laser.box.tiles())
    in_walls = [
        end for end in (tiles[0], tiles[-1]) if any(draft.mark(it) in MOUNTS for it in beside(end))
    ]
    return with_marks(emptied(draft, tiles), dict.fromkeys(in_walls, marks.WALL))


def dragged(draft: Draft, start: Point, goal: Point) -> Draft:
    """Move the laser at a tile to another row and, if that tile is an end, move the end too."""
    laser = laser_at(draft, start)
    if laser is None or start == goal:
        return draft
    left, right = (goal[0] if x == start[0] else x for x in (laser.box.left, laser.box.right))
    box = Box.between((left, goal[1]), (right, goal[1]))
    return laid(without_laser(draft, laser), laser._replace(box=box))


def of_kind(draft: Draft, laser: Laser, kind: LaserKind) -> Draft:
    return with_laser(emptied(draft, list(laser.box.tiles())), laser.box, kind)
