"""Changing many tiles at once: copying, pasting, flipping, and adding or deleting a row."""

from msgspec.structs import replace

from chunks import chunk as marks
from chunks.chunk import WIDTH
from chunks.draft import Draft
from chunks.reader import DIRECTIONS, MOST_ROWS, gas_in, mirrored_row
from chunks.route import mirror_of, read_route, route_words
from chunks.source import MOST_WATCHERS
from games.sneak_ops.editor.grid import Box, Refusal, emptied, fits, unused, whole, with_marks
from games.sneak_ops.editor.tidying import tidied
from maps.grid import Point

LEAST_ROWS = 3


class Clip:
    """A copy of part of a room, with the guards, cameras and settings that are in it."""

    def __init__(self, draft: Draft, box: Box) -> None:
        outside = [at for at in whole(draft).tiles() if not box.holds(at)]
        gas = gas_in(draft.rows)
        self.box, self.part = box, tidied(with_marks(draft, dict.fromkeys(outside, marks.WALL)))
        self.part = with_marks(
            self.part, {at: marks.GAS for at in gas if self.part.mark(at) == marks.FLOOR}
        )

    def box_at(self, corner: Point) -> Box:
        """Place it with its top left corner on a tile, or as near as keeps it between the sides."""
        box = self.box
        left = min(max(corner[0], 0), WIDTH - 1 - box.right + box.left)
        return Box(left, corner[1], left + box.right - box.left, corner[1] + box.bottom - box.top)


def pasted(draft: Draft, clip: Clip, corner: Point) -> Draft:
    part = clip.part
    sources = zip(clip.box_at(corner).tiles(), map(part.mark, clip.box.tiles()), strict=True)
    tiles = {at: mark for at, mark in sources if fits(draft, at, mark)}
    draft = tidied(with_marks(draft, dict.fromkeys(filter(draft.is_inside, tiles), marks.FLOOR)))
    guards, cameras = len(draft.guards + part.guards), len(draft.cameras + part.cameras)
    if max(guards, cameras) > MOST_WATCHERS:
        raise Refusal(f"A room has at most {MOST_WATCHERS} guards, and as many cameras.")
    names = _new_names(draft, part)
    table = str.maketrans(names)
    return replace(
        with_marks(draft, {at: mark.translate(table) for at, mark in tiles.items()}),
        guards=draft.guards
        + tuple(
            replace(it, route=it.route.translate(table), wait=it.wait.translate(table))
            for it in part.guards
        ),
        cameras=draft.cameras
        + tuple(
            replace(it, at=it.at.translate(table), rail_to=it.rail_to.translate(table))
            for it in part.cameras
        ),
        timers={name.translate(table): it for name, it in part.timers.items()} | draft.timers,
        switches={
            name.translate(table): replace(it, opens=it.opens.translate(table))
            for name, it in part.switches.items()
        }
        | draft.switches,
    )


def shifted(draft: Draft, box: Box, corner: Point) -> Draft:
    """Move part of a room. Whatever crosses its edge, such as a patrol or a wire, stays joined."""
    goal = Clip(draft, box).box_at(corner)
    if goal == box:
        return draft
    sources = zip(goal.tiles(), map(draft.mark, box.tiles()), strict=True)
    tiles = {at: mark for at, mark in sources if fits(draft, at, mark)}
    return with_marks(emptied(draft, list(box.tiles())), tiles)


def _new_names(draft: Draft, part: Draft) -> dict[str, str]:
    """Rename the marks that the room has too. With no name free, a device is that one's twin."""
    names: dict[str, str] = {}
    for group in marks.POINTS, marks.EMITTERS, marks.VENTS, marks.SWITCHES, marks.POWER_DOORS:
        free = [it for it in unused(draft, group) if it in unused(part, group)]
        clashing = [it for it in group if draft.find(it) and part.find(it)]
        if group == marks.POINTS and len(clashing) > len(free):
            raise Refusal(f"A room has at most {len(marks.POINTS)} posts and waypoints.")
        names |= dict(zip(clashing, free, strict=False))
    return names


def flipped(draft: Draft, box: Box) -> Draft:
    """Swap left and right within part of a room, or all of it."""
    tiles: dict[Point, str] = {}
    for y in range(box.top, box.bottom + 1):
        row = mirrored_row(draft.rows[y][box.left : box.right + 1])
        tiles |= {(x, y): mark for x, mark in enumerate(row, box.left)}
    if not all(fits(draft, at, it) or it == draft.mark(at) for at, it in tiles.items()):
        raise Refusal("That would break the outer wall. Select less, or whole rows.")
    letters = set(tiles.values())
    route = map(mirror_of, read_route(draft.route))
    return replace(
        with_marks(draft, tiles),
        guards=tuple(
            replace(it, facing=_mirrored(it.facing)) if it.route[0] in letters else it
            for it in draft.guards
        ),
        cameras=tuple(
            replace(it, facing=_mirrored(it.facing), rotation=-it.rotation)
            if it.at in letters
            else it
            for it in draft.cameras
        ),
        route=route_words(route) if box == whole(draft) else draft.route,
    )


def _mirrored(facing: str) -> str:
    return DIRECTIONS[-DIRECTIONS.index(facing)]


def with_row(draft: Draft, y: int) -> Draft:
    """Add a row above row `y`, through which the walls and the gas on both sides carry on."""
    if draft.height == MOST_ROWS:
        raise Refusal(f"A room has at most {MOST_ROWS} rows.")
    y, gas = max(y, 1), gas_in(draft.rows)

    def between(x: int) -> str:
        pair = (x, y - 1), (x, y)
        if x in (0, WIDTH - 1) or all(draft.mark(at) in marks.SOLID + marks.DOORS for at in pair):
            return marks.WALL
        return marks.GAS if gas.intersection(pair) else marks.FLOOR

    row = "".join(map(between, range(WIDTH)))
    return replace(draft, rows=(*draft.rows[:y], row, *draft.rows[y:]))


def without_row(draft: Draft, y: int) -> Draft:
    if draft.height == LEAST_ROWS:
        raise Refusal(f"A room has at least {LEAST_ROWS} rows.")
    y = min(max(y, 1), draft.height - 2)
    return replace(draft, rows=draft.rows[:y] + draft.rows[y + 1 :])
