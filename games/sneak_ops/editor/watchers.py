"""Placing and moving guards, their waypoints, cameras and their rails."""

from typing import Any

from msgspec.structs import replace

from chunks import chunk as marks
from chunks.chunk import GuardKind
from chunks.draft import Camera, Draft, Guard
from chunks.reader import DIRECTIONS
from chunks.source import MOST_WATCHERS
from games.sneak_ops.editor.grid import BARE, Refusal, emptied, unused, with_marks
from maps.grid import COMPASS, Point
from maps.sight import facing_towards

USUAL_NAP = 4.0, 2.0
SEE_THROUGH = marks.GROUND + marks.HOLE


def with_guard(draft: Draft, at: Point, kind: GuardKind) -> Draft:
    """Post a sentry, who faces the most open way."""
    if len(draft.guards) == MOST_WATCHERS:
        raise Refusal(f"A room has at most {MOST_WATCHERS} guards.")
    draft, letter = _with_point(draft, at, "A guard stands on bare floor.")
    guard = of_kind(Guard(letter, facing=_most_open_way(draft, at)), kind, letter)
    return replace(draft, guards=(*draft.guards, guard))


def of_kind(guard: Guard, kind: GuardKind, post: str) -> Guard:
    """Change a guard's kind. A dozer keeps only the waypoint `post`."""
    if kind == "dozer":
        asleep, awake = USUAL_NAP
        return replace(guard, kind=kind, route=post, wait="", asleep=asleep, awake=awake)
    return replace(guard, kind=kind, asleep=0.0, awake=0.0, delay=0.0)


def with_waypoint(draft: Draft, number: int, after: int, at: Point) -> Draft:
    """Add a waypoint after one of a guard's others, unless it is that one or the next."""
    guard = draft.guards[number]
    before, rest = guard.route[: after + 1], guard.route[after + 1 :]
    if draft.mark(at) in (before[-1], (rest + before)[0]):
        return draft
    if len(guard.route) == len(marks.POINTS):
        raise Refusal(f"A patrol has at most {len(marks.POINTS)} waypoints.")
    draft, letter = _with_point(draft, at, "A waypoint goes on bare floor.")
    return changed_guard(draft, number, route=before + letter + rest, facing="down")


def with_camera(draft: Draft, at: Point) -> Draft:
    if len(draft.cameras) == MOST_WATCHERS:
        raise Refusal(f"A room has at most {MOST_WATCHERS} cameras.")
    draft, letter = _with_point(draft, at, "A camera hangs over bare floor.")
    camera = Camera(letter, _most_open_way(draft, at), rotation=1)
    return replace(draft, cameras=(*draft.cameras, camera))


def with_rail(draft: Draft, number: int, towards: Point) -> Draft:
    """Lay a camera's rail along whichever of its row and its column is nearer to a tile."""
    camera = draft.cameras[number]
    x, y = draft.place_of(camera.at)
    end = (towards[0], y) if abs(towards[0] - x) >= abs(towards[1] - y) else (x, towards[1])
    if end == (x, y):
        return changed_camera(draft, number, rail_to="")
    draft, letter = _with_point(draft, end, "A rail ends over bare floor.")
    return changed_camera(draft, number, rail_to=letter)


def moved_point(draft: Draft, start: Point, goal: Point) -> Draft:
    """Move a waypoint, the end of a rail, or a camera, which takes its rail along."""
    letter, (dx, dy) = draft.mark(start), (goal[0] - start[0], goal[1] - start[1])
    if start == goal:
        return draft
    for number, camera in enumerate(draft.cameras):
        if camera.rail_to == letter:
            return with_rail(draft, number, goal)
    letters = {letter, *(it.rail_to for it in draft.cameras if it.at == letter and it.rail_to)}
    places = {draft.place_of(it): it for it in letters}
    draft, goals = (
        emptied(draft, list(places)),
        {(x + dx, y + dy): it for (x, y), it in places.items()},
    )
    if not all(draft.is_inside(at) and draft.mark(at) in BARE for at in goals):
        raise Refusal("It can only go on bare floor.")
    return with_marks(draft, goals)


def changed_guard(draft: Draft, number: int, /, **changes: Any) -> Draft:
    return with_guard_as(draft, number, replace(draft.guards[number], **changes))


def with_guard_as(draft: Draft, number: int, guard: Guard) -> Draft:
    return replace(draft, guards=(*draft.guards[:number], guard, *draft.guards[number + 1 :]))


def changed_camera(draft: Draft, number: int, /, **changes: Any) -> Draft:
    cameras = list(draft.cameras)
    cameras[number] = replace(cameras[number], **changes)
    return replace(draft, cameras=tuple(cameras))


def way_towards(start: Point, goal: Point) -> str:
    return DIRECTIONS[(facing_towards(start, goal) + 1) // 2 % len(DIRECTIONS)]


def _with_point(draft: Draft, at: Point, if_not_bare: str) -> tuple[Draft, str]:
    if draft.mark(at) in marks.POINTS:
        return draft, draft.mark(at)
    if not (draft.is_inside(at) and draft.mark(at) in BARE):
        raise Refusal(if_not_bare)
    if not (letters := unused(draft, marks.POINTS)):
        raise Refusal(f"A room has at most {len(marks.POINTS)} posts and waypoints.")
    return with_marks(draft, {at: letters[0]}), letters[0]


def _most_open_way(draft: Draft, at: Point) -> str:
    """Pick the way with most floor ahead and least behind, so that a wall is at its back."""

    def reach(dx: int, dy: int) -> int:
        blocked = (
            n
            for n in range(1, 6)
            if draft.mark((at[0] + n * dx, at[1] + n * dy)) not in SEE_THROUGH
        )
        return next(blocked, 6)

    ways = dict(zip(DIRECTIONS, COMPASS.values(), strict=True))
    scores = {name: 2 * reach(dx, dy) - reach(-dx, -dy) for name, (dx, dy) in ways.items()}
    return max(("down", "left", "right", "up"), key=scores.__getitem__)
