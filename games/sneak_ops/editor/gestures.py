"""What each tool does between being pressed on a tile and being let go."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from chunks import chunk as marks
from chunks.chunk import WIDTH, GuardKind
from chunks.draft import Draft
from games.sneak_ops.editor import lasers, painting, regions, tools, watchers, wiring
from games.sneak_ops.editor.grid import BARE, DEVICES, LASER_MARKS, Box, line
from games.sneak_ops.editor.lasers import LaserKind
from games.sneak_ops.editor.tools import Tool
from maps.grid import Point

GUARD_KINDS: dict[Tool, GuardKind] = {
    tools.GUARD: "plain",
    tools.DOZER: "dozer",
    tools.MARKSMAN: "marksman",
}
LASER_KINDS: dict[Tool, LaserKind] = {
    tools.RED_LASER: "red",
    tools.PINK_LASER: "pink",
    tools.FENCE: "fence",
}
PLACERS = {
    tools.POWER_DOOR: wiring.with_power_door,
    tools.SWITCH: wiring.with_switch,
    tools.VENT: painting.with_vent,
}


class Gesture(NamedTuple):
    """A change in the making, which shows as the cursor moves and counts once it is finished."""

    result: Callable[[Point], Draft]
    """What the room would be with the cursor on a tile. It may raise Refusal."""
    title: str = ""
    """One with no title is done at a single press of a key."""
    prompt: str = ""
    follows: bool = False
    """Whether it follows the pointer with no button held, until a click."""
    then: "Callable[[Draft, Point], Gesture | None] | None" = None
    """What comes next, given the finished room and the cursor."""
    outline: Callable[[Point], Box] | None = None
    selects: bool = False
    """Whether its outline stays as the selection."""


def gesture_of(tool: Tool, draft: Draft, at: Point, is_box: bool, is_mirrored: bool) -> Gesture:
    if tool == tools.SELECT:
        box = partial(Box.between, at)
        return Gesture(
            lambda _: draft, "Select", "Go to the far corner.", outline=box, selects=True
        )
    if picks_up(tool, draft.mark(at), is_box):
        return moving(draft, at)
    if tool in GUARD_KINDS:
        return _posting(draft, at, GUARD_KINDS[tool])
    if tool == tools.CAMERA:
        hung = watchers.with_camera(draft, at)
        return Gesture(partial(watchers.with_rail, hung, len(draft.cameras)))
    if tool in LASER_KINDS:
        return _laying(draft, at, LASER_KINDS[tool])
    if tool in PLACERS:
        return Gesture(partial(PLACERS[tool], draft))
    return _brushing(tool, draft, at, is_box, is_mirrored)


def picks_up(tool: Tool, mark: str, is_box: bool) -> bool:
    """Tell whether a tool would move what is on a tile, rather than do its own work there."""
    is_free = tool not in (tools.SELECT, tools.ERASE) and not is_box
    return tool == tools.MOVE or (is_free and mark in DEVICES)


def _brushing(tool: Tool, draft: Draft, at: Point, is_box: bool, is_mirrored: bool) -> Gesture:
    def brushed(tiles: Iterable[Point]) -> Draft:
        tiles = list(tiles)
        tiles += [(WIDTH - 1 - x, y) for x, y in tiles if is_mirrored]
        if tool == tools.ERASE:
            return painting.erased(draft, tiles)
        return painting.painted(draft, tiles, tool.mark)

    if is_box:
        box = partial(Box.between, at)
        return Gesture(
            lambda to: brushed(box(to).tiles()), "Box", "Go to the far corner.", outline=box
        )
    stroke = [at]

    def stroked(to: Point) -> Draft:
        stroke.extend(line(stroke[-1], to))
        return brushed(dict.fromkeys(stroke))

    return Gesture(stroked)


def moving(draft: Draft, at: Point) -> Gesture:
    mark = draft.mark(at)
    if mark in BARE or (not draft.is_inside(at) and mark not in LASER_MARKS + marks.VENTS):
        return Gesture(lambda _: draft)
    move: Callable[[Draft, Point, Point], Draft] = painting.moved
    if mark in marks.POINTS:
        move = watchers.moved_point
    elif mark in LASER_MARKS:
        move = lasers.dragged
    return Gesture(partial(move, draft, at), "Move", "Take it to its new place.")


def _posting(draft: Draft, at: Point, kind: GuardKind) -> Gesture:
    posted, number = watchers.with_guard(draft, at, kind), len(draft.guards)

    def facing(to: Point) -> Draft:
        if to == at:
            return posted
        return watchers.changed_guard(posted, number, facing=watchers.way_towards(at, to))

    if kind == "dozer":
        return Gesture(facing)
    return Gesture(
        partial(watchers.with_waypoint, posted, number, 0),
        then=lambda done, _: patrolling(done, number, len(done.guards[number].route) - 1),
    )


def patrolling(draft: Draft, number: int, after: int) -> Gesture:
    """Add waypoints to a guard's patrol one after another, until one adds nothing."""
    is_sentry = len(draft.guards[number].route) == 1
    ending = "his own tile to leave him on sentry" if is_sentry else "the same tile again to finish"
    return Gesture(
        partial(watchers.with_waypoint, draft, number, after),
        "Patrol",
        f"Pick his next waypoint, or {ending}.",
        follows=True,
        then=lambda done, _: None if done == draft else patrolling(done, number, after + 1),
    )


def _laying(draft: Draft, at: Point, kind: LaserKind) -> Gesture:
    def laid(to: Point) -> Draft:
        box = lasers.span_at(draft, at) if to[0] == at[0] else Box.between(at, (to[0], at[1]))
        return lasers.with_laser(draft, box, kind)

    return Gesture(laid)


def railing(draft: Draft, number: int) -> Gesture:
    prompt = "Pick the far end of the rail, in the camera's row or column."
    return Gesture(partial(watchers.with_rail, draft, number), "Rail", prompt, follows=True)


def rewiring(draft: Draft, at: Point) -> Gesture:
    other = "a power door or a pink beam" if draft.mark(at) in marks.SWITCHES else "a switch"
    prompt = f"Pick {other}, to join the two or to part them."
    return Gesture(partial(wiring.rewired, draft, at), "Wire", prompt, follows=True)


def pasting(draft: Draft, clip: regions.Clip) -> Gesture:
    result = partial(regions.pasted, draft, clip)
    prompt = "Pick the tile for its top left corner."
    return Gesture(result, "Paste", prompt, follows=True, outline=clip.box_at)


def shifting(draft: Draft, box: Box, at: Point) -> Gesture:
    clip = regions.Clip(draft, box)

    def corner(to: Point) -> Point:
        lowest = draft.height - 1 - box.bottom + box.top
        return box.left + to[0] - at[0], min(max(box.top + to[1] - at[1], 0), lowest)

    return Gesture(
        lambda to: regions.shifted(draft, box, corner(to)),
        "Move",
        "Take the selection to its new place.",
        outline=lambda to: clip.box_at(corner(to)),
        selects=True,
    )


def tool_for(draft: Draft, at: Point) -> Tool:
    """Find the tool that makes what is on a tile."""
    mark = draft.mark(at)
    if laser := lasers.laser_at(draft, at):
        return next(tool for tool, kind in LASER_KINDS.items() if kind == laser.kind)
    if mark in marks.POINTS:
        kinds = [guard.kind for guard in draft.guards if mark in guard.route]
        return next((tool for tool, kind in GUARD_KINDS.items() if kind in kinds), tools.CAMERA)
    groups = {
        tools.POWER_DOOR: marks.POWER_DOORS,
        tools.SWITCH: marks.SWITCHES,
        tools.VENT: marks.VENTS,
    }
    return next((it for it in tools.TOOLS if mark in groups.get(it, it.mark)), tools.MOVE)
