"""The parasite's steps."""

from games.engine.game import Event
from games.parasites.infection import numbers
from games.parasites.infection.events import BitBone, Hindered
from games.parasites.infection.feeding import eat, has_room
from games.parasites.infection.secretions import secrete
from games.parasites.infection.state import Body, Cave, State
from games.parasites.infection.tiles import ROW, SQUARES, WAYS, offset_of
from games.parasites.steering import next_direction


def step(state: State, events: list[Event]) -> None:
    """Take the next step, if the body is going anywhere and can."""
    cave, body = state.cave, state.body
    direction = body.last_step if body.dash else next_direction(body, cave.size)
    if direction is None:
        body.run_up = 0
        return
    at, square, ahead = body.at, SQUARES[body.size], offset_of(direction)
    offset = ahead if has_room(cave, body, square << at + ahead) else _way_round(cave, body, ahead)
    if not offset:
        if square << at + ahead & cave.bone and not body.is_blocked:
            events.append(BitBone())
        body.goal, body.dash, body.is_blocked, body.last_step = None, 0, True, direction
        return

    left = body.tiles
    body.place(at + offset)
    body.last_step, body.is_blocked = direction if body.dash else WAYS[offset], False
    mouth: int = body.tiles
    if "jaws" in body.mutations and mouth & cave.flesh:
        aside = _across(offset)
        mouth |= mouth << aside | mouth >> aside
    has_bitten = eat(state, mouth, events)
    body.run_up = 0 if has_bitten else body.run_up + 1
    if "trail" in body.mutations and (body.dash or body.multiple >= numbers.TRAIL_MULTIPLE):
        secrete(cave, "bile", left & ~body.tiles, numbers.TRAIL_LIFE)
    if body.dash:
        body.dash -= 1
        body.stride = body.rest = 1
        return
    body.stride = body.rest = _ticks_of_step(body, has_bitten)
    if body.tiles & mucus_for(cave, body):
        body.stride = body.rest = numbers.MUCUS_STEP
        events.append(Hindered())


def mucus_for(cave: Cave, body: Body) -> int:
    return cave.feature if cave.organ == "throat" and "hooks" not in body.mutations else 0


def _ticks_of_step(body: Body, has_bitten: bool) -> int:
    if has_bitten:
        is_frenzied = "frenzy" in body.mutations and body.multiple == numbers.BEST_MULTIPLE
        return numbers.BITE[body.size] - (numbers.FRENZY_GAIN if is_frenzied else 0)
    is_sprinting = body.run_up >= numbers.SPRINT_AFTER and "flagellum" in body.mutations
    return numbers.SPRINT_STEP if is_sprinting else numbers.STEP


def _across(offset: int) -> int:
    return ROW if abs(offset) == 1 else 1


def _way_round(cave: Cave, body: Body, ahead: int) -> int:
    """Find the sidestep that soonest clears what is ahead, so that a curved wall does not snag.

    On the way to a goal it only ever steps nearer. It is 0 if there is none.
    """
    at, square, aside = body.at, SQUARES[body.size], _across(ahead)
    if body.goal:
        axis = 0 if aside == 1 else 1
        gap = body.goal[axis] - body.centre[axis]
        side = aside if gap > 0 else -aside
        return side if gap and has_room(cave, body, square << at + side) else 0
    sides = [-aside, aside]
    for reach in range(1, numbers.LONGEST_SLIDE + 1):
        sides = [side for side in sides if has_room(cave, body, square << at + side * reach)]
        for side in sides:
            if has_room(cave, body, square << at + side * reach + ahead):
                return side
    return 0
