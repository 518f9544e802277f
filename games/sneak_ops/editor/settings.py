"""The settings of whatever is under the cursor, as rows that can be stepped or pressed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from chunks import chunk as marks
from chunks.chunk import BEATS_PER_SECOND, GuardKind
from chunks.draft import Draft
from chunks.reader import DIRECTIONS
from chunks.source import MOST_SECONDS
from games.sneak_ops.editor import gestures, lasers, watchers, wiring
from games.sneak_ops.editor.grid import Refusal
from games.sneak_ops.editor.lasers import Laser, LaserKind
from games.sneak_ops.editor.session import Session

Value = TypeVar("Value")

FACING = "Facing"
GUARD_KINDS: dict[GuardKind, str] = {"plain": "guard", "marksman": "marksman", "dozer": "dozer"}
LASER_KINDS: dict[LaserKind, str] = {"red": "timed", "pink": "switched", "fence": "fence"}
FACINGS = {name: name for name in DIRECTIONS}
YES_OR_NO = {False: "no", True: "yes"}
SWEEPS = {1: "right first", -1: "left first", 0: "none"}
ONE_BEAT = 1 / BEATS_PER_SECOND


class Setting(NamedTuple):
    label: str
    step: Callable[[int], object]
    """Changes it by so many steps, or presses it."""
    value: str | None = None
    """A button has none."""
    removes: bool = False
    """Whether it takes the whole thing away. Such a row is the last, and stands apart."""


class Settings(NamedTuple):
    title: str
    rows: Sequence[Setting]


def settings_at_cursor(session: Session) -> Settings | None:
    draft, at = session.draft, session.cursor
    mark = draft.mark(at)
    if session.selection:
        return _of_selection(session)
    if mark in marks.POINTS:
        return _of_point(session, mark)
    if laser := lasers.laser_at(draft, at):
        return _of_laser(session, laser)
    if mark in marks.SWITCHES:
        return _of_switch(session, mark)
    if mark in marks.POWER_DOORS:
        return Settings("Power door", [_wire(session), _removal("Remove", session.erase)])
    return None


def turn(session: Session) -> None:
    """Turn the sentry or the camera under the cursor."""
    settings = settings_at_cursor(session)
    for row in settings.rows if settings else ():
        if row.label == FACING:
            row.step(1)
            return
    raise Refusal("Put the cursor on a sentry or a camera to turn it.")


def _button(label: str, press: Callable[[], object]) -> Setting:
    return Setting(label, lambda _: press())


def _removal(label: str, press: Callable[[], object]) -> Setting:
    return _button(label, press)._replace(removes=True)


def _choice(
    label: str, values: Mapping[Value, str], current: Value, change: Callable[[Value], object]
) -> Setting:
    listed = list(values)
    return Setting(
        label,
        lambda by: change(listed[(listed.index(current) + by) % len(listed)]),
        values[current],
    )


def _time(
    label: str, seconds: float, change: Callable[[float], object], least: float = ONE_BEAT
) -> Setting:
    def step(by: int) -> None:
        change(round(min(max(seconds + by * ONE_BEAT, least), float(MOST_SECONDS)), 1))

    return Setting(label, step, f"{seconds:.1f} s")


def _setter(session: Session, changed: Callable[..., Draft], key: str) -> Callable[[Any], None]:
    return lambda value: session.change(changed(**{key: value}))


def _of_selection(session: Session) -> Settings:
    def copy(and_erase: bool) -> None:
        session.copy()
        if and_erase:
            session.erase()
        session.paste()

    rows = [
        _button("Copy and paste", partial(copy, False)),
        _button("Cut and paste", partial(copy, True)),
        _button("Flip it", session.flip),
        _removal("Erase it", session.erase),
    ]
    return Settings("Selection", rows)


def _of_point(session: Session, letter: str) -> Settings | None:
    draft = session.draft
    found = [
        _of_guard(session, n, letter) for n, it in enumerate(draft.guards) if letter in it.route
    ]
    found += [
        _of_camera(session, n)
        for n, it in enumerate(draft.cameras)
        if letter in (it.at, it.rail_to)
    ]
    if len(found) < 2:
        return next(iter(found), None)
    chosen = session.watcher % len(found)
    numbers = {n: f"{n + 1} of {len(found)}" for n in range(len(found))}
    which = _choice("Showing", numbers, chosen, partial(setattr, session, "watcher"))
    return found[chosen]._replace(rows=[which, *found[chosen].rows])


def _of_guard(session: Session, number: int, letter: str) -> Settings:
    draft = session.draft
    guard = draft.guards[number]
    setter = partial(_setter, session, partial(watchers.changed_guard, draft, number))

    def become(**changes: Any) -> None:
        session.change(watchers.changed_guard(draft, number, **changes))

    def be_of_kind(kind: GuardKind) -> None:
        session.change(watchers.with_guard_as(draft, number, watchers.of_kind(guard, kind, letter)))

    def wait_here(waits: bool) -> None:
        become(wait=guard.wait + letter if waits else guard.wait.replace(letter, ""))

    # A dozer has one waypoint, so to step through that kind would cost a guard his patrol.
    is_sentry = len(guard.route) == 1
    kinds = {kind: word for kind, word in GUARD_KINDS.items() if is_sentry or kind != "dozer"}
    rows = [_choice("Kind", kinds, guard.kind, be_of_kind)]
    if is_sentry:
        rows.append(_choice(FACING, FACINGS, guard.facing, setter("facing")))
    if guard.kind == "dozer":
        rows.append(_time("Asleep", guard.asleep, setter("asleep")))
        rows.append(_time("Awake", guard.awake, setter("awake")))
        rows.append(_time("Delay", guard.delay, setter("delay"), least=0.0))
    else:
        habits = {False: "looks round", True: "stares" if is_sentry else "waits"}
        rows.append(_choice("Here he", habits, letter in guard.wait, wait_here))
    rows += [
        _choice("Armour", YES_OR_NO, guard.immune, lambda it: become(immune=it, card=False)),
        _choice("Keycard", YES_OR_NO, guard.card, lambda it: become(card=it, immune=False)),
    ]
    place = guard.route.index(letter)
    if guard.kind != "dozer":
        more = gestures.patrolling(draft, number, place)
        rows.append(_button("Add waypoints", partial(session.begin, more)))
    if not is_sentry:
        without = guard.route.replace(letter, "")
        rows.append(_button("Remove this waypoint", lambda: become(route=without)))
    rows.append(_removal("Remove him", lambda: become(route="")))
    name = GUARD_KINDS[guard.kind].title()
    return Settings(name if is_sentry else f"{name}, waypoint {place + 1}", rows)


def _of_camera(session: Session, number: int) -> Settings:
    draft = session.draft
    camera = draft.cameras[number]
    setter = partial(_setter, session, partial(watchers.changed_camera, draft, number))
    rail = gestures.railing(draft, number)
    rows = [
        _choice(FACING, FACINGS, camera.facing, setter("facing")),
        _choice("Sweep", SWEEPS, camera.rotation, setter("rotation")),
        _time("Delay", camera.delay, setter("delay"), least=0.0),
        _button("Remove its rail", partial(setter("rail_to"), ""))
        if camera.rail_to
        else _button("Lay a rail", partial(session.begin, rail)),
        _removal("Remove it", partial(setter("at"), "")),
    ]
    return Settings("Camera", rows)


def _of_laser(session: Session, laser: Laser) -> Settings:
    draft = session.draft

    def timed(**changes: float) -> Draft:
        timer = replace(draft.timers[laser.digit], **changes)
        return replace(draft, timers=draft.timers | {laser.digit: timer})

    def be_of_kind(kind: LaserKind) -> None:
        session.change(lasers.of_kind(draft, laser, kind))

    setter = partial(_setter, session, timed)
    rows = [_choice("Kind", LASER_KINDS, laser.kind, be_of_kind)]
    if laser.kind == "red":
        timer = draft.timers[laser.digit]
        rows.append(_time("On", timer.on, setter("on")))
        rows.append(_time("Off", timer.off, setter("off")))
        rows.append(_time("Delay", timer.delay, setter("delay"), least=0.0))
    elif laser.kind == "pink":
        rows.append(_wire(session))
    return Settings("Laser", [*rows, _removal("Remove it", session.erase)])


def _of_switch(session: Session, mark: str) -> Settings:
    draft = session.draft
    switch = draft.switches[mark]

    def last(seconds: float) -> None:
        changed = draft.switches | {mark: replace(switch, seconds=seconds)}
        session.change(replace(draft, switches=changed))

    rows = [_time("Lasts", switch.seconds, last, least=1.0), _wire(session)]
    return Settings("Switch", [*rows, _removal("Remove it", session.erase)])


def _wire(session: Session) -> Setting:
    draft, at = session.draft, session.cursor
    label = "Change its wires" if wiring.joined_to(draft, at) else "Wire it"
    return _button(label, partial(session.begin, gestures.rewiring(draft, at)))
