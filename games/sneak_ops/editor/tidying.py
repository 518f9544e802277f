"""Making a draft's tables agree with its map again, after any change to either."""

import re

from msgspec.structs import replace

from chunks import chunk as marks
from chunks.chunk import Mechanic
from chunks.draft import Camera, Draft, Guard, Switch, Timer
from chunks.reader import LASER
from chunks.review import MECHANIC_MARKS
from games.sneak_ops.editor.grid import LASER_MARKS, emptied

USUAL_TIMER = Timer(on=1.6, off=1.4)
USUAL_SWITCH = Switch(seconds=4.0, opens="")


def tidied(draft: Draft) -> Draft:
    """Drop what has lost a part, and give settings to what is new. The result can be read."""
    draft = _with_whole_watchers(emptied(draft, _broken_lasers(draft)))
    text = "\n".join(draft.rows)
    lasers = LASER.findall(text)
    red = sorted({digit for digit, beam in lasers if marks.RED_BEAM in beam})
    powered = {digit for digit, beam in lasers if marks.PINK_BEAM in beam}
    powered |= set(text) & set(marks.POWER_DOORS)
    switches = {it: draft.switches.get(it, USUAL_SWITCH) for it in marks.SWITCHES if it in text}
    return replace(
        draft,
        timers={digit: draft.timers.get(digit, USUAL_TIMER) for digit in red},
        switches={
            mark: replace(it, opens="".join(name for name in it.opens if name in powered))
            for mark, it in switches.items()
        },
        mechanic=_mechanic(draft),
        rules=2 if needs_rules_2(draft) else draft.rules,
    )


def needs_rules_2(draft: Draft) -> bool:
    has_new_guard = any(guard.kind != "plain" or guard.card for guard in draft.guards)
    return bool(draft.route or has_new_guard or draft.find(marks.RULES_2_MARKS))


def _broken_lasers(draft: Draft) -> list[tuple[int, int]]:
    others = (LASER.sub(lambda laser: " " * len(laser[0]), row) for row in draft.rows)
    pieces = re.compile(f"[{re.escape(LASER_MARKS)}]")
    return [(it.start(), y) for y, row in enumerate(others) for it in pieces.finditer(row)]


def _with_whole_watchers(draft: Draft) -> Draft:
    letters = {draft.mark(at) for at in draft.find(marks.POINTS)}
    guards = tuple(_on_points(it, letters) for it in draft.guards if letters & set(it.route))
    cameras = tuple(_on_rail(draft, it, letters) for it in draft.cameras if it.at in letters)
    used = "".join([*(it.route for it in guards), *(it.at + it.rail_to for it in cameras)])
    spare = draft.find("".join(letters - set(used)))
    return replace(emptied(draft, spare), guards=guards, cameras=cameras)


def _on_points(guard: Guard, letters: set[str]) -> Guard:
    route = re.sub(r"(.)\1+", r"\1", "".join(it for it in guard.route if it in letters))
    route = route[:-1] if len(route) > 1 and route[0] == route[-1] else route
    return replace(guard, route=route, wait="".join(it for it in guard.wait if it in route))


def _on_rail(draft: Draft, camera: Camera, letters: set[str]) -> Camera:
    if camera.rail_to in letters:
        (x, y), (end_x, end_y) = draft.place_of(camera.at), draft.place_of(camera.rail_to)
        if (x == end_x) != (y == end_y):
            return camera
    return replace(camera, rail_to="")


def _mechanic(draft: Draft) -> Mechanic:
    present = [name for name, own_marks in MECHANIC_MARKS.items() if draft.find(own_marks)]
    return draft.mechanic if draft.mechanic in present else next(iter(present), "basic")
