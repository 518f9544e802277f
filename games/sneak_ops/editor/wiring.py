"""Placing switches and power doors, and wiring one to the other."""

from msgspec.structs import replace

from chunks import chunk as marks
from chunks.draft import Draft
from chunks.reader import LASER
from games.sneak_ops.editor.grid import DEVICES, OUTER_WALL, Refusal, unused, with_marks
from games.sneak_ops.editor.tidying import USUAL_SWITCH
from maps.grid import Point, distance_squared


def powered(draft: Draft) -> dict[Point, str]:
    """Name what a switch could work on each tile: a power door's mark, or a pink laser's digit."""
    found = {at: draft.mark(at) for at in draft.find(marks.POWER_DOORS)}
    for y, row in enumerate(draft.rows):
        for laser in (it for it in LASER.finditer(row) if marks.PINK_BEAM in it[2]):
            found |= {(x, y): laser[1] for x in range(*laser.span())}
    return found


def with_switch(draft: Draft, at: Point) -> Draft:
    """Add a switch, wired to whatever has none yet or, failing that, to the nearest thing."""
    draft, mark = _with_one_of(draft, at, marks.SWITCHES)
    if mark in draft.switches:
        return draft
    names, wired = powered(draft), "".join(it.opens for it in draft.switches.values())
    opens = "".join(sorted(set(names.values()) - set(wired)))
    if names and not opens:
        opens = names[_nearest(list(names), at)]
    return replace(draft, switches=draft.switches | {mark: replace(USUAL_SWITCH, opens=opens)})


def with_power_door(draft: Draft, at: Point) -> Draft:
    return wired_to_idle_switch(*_with_one_of(draft, at, marks.POWER_DOORS))


def wired_to_idle_switch(draft: Draft, name: str) -> Draft:
    """Wire something new to a switch that works nothing yet. Otherwise it awaits the next one."""
    idle = draft.find("".join(mark for mark, it in draft.switches.items() if not it.opens))
    if not idle or any(name in it.opens for it in draft.switches.values()):
        return draft
    return _toggled(draft, draft.mark(_nearest(idle, draft.place_of(name))), name)


def rewired(draft: Draft, one: Point, other: Point) -> Draft:
    """Join a switch and something that it can work or, if they are joined, part them."""
    names = powered(draft)
    for switch, target in (one, other), (other, one):
        if draft.mark(switch) in marks.SWITCHES and target in names:
            return _toggled(draft, draft.mark(switch), names[target])
    raise Refusal("A wire joins a switch to a power door or a pink laser.")


def joined_to(draft: Draft, at: Point) -> list[Point]:
    """List the tiles at the other ends of the wires from a tile."""
    names, mark = powered(draft), draft.mark(at)
    if mark in draft.switches:
        return [tile for tile, name in names.items() if name in draft.switches[mark].opens]
    switches = (it for it, switch in draft.switches.items() if names.get(at, "?") in switch.opens)
    return draft.find("".join(switches))


def _toggled(draft: Draft, mark: str, name: str) -> Draft:
    switch = draft.switches[mark]
    opens = switch.opens.replace(name, "") if name in switch.opens else switch.opens + name
    return replace(draft, switches=draft.switches | {mark: replace(switch, opens=opens)})


def _with_one_of(draft: Draft, at: Point, choices: str) -> tuple[Draft, str]:
    """Place a mark that is not in use or, if all are, the twin of the nearest."""
    if not draft.is_inside(at):
        raise Refusal(OUTER_WALL)
    if draft.mark(at) in DEVICES:
        raise Refusal("Something is there already.")
    mark = unused(draft, choices)[:1] or draft.mark(_nearest(draft.find(choices), at))
    return with_marks(draft, {at: mark}), mark


def _nearest(tiles: list[Point], to: Point) -> Point:
    return min(tiles, key=lambda it: distance_squared(it, to))
