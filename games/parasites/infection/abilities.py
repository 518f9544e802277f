"""The active mutations, and the bud that eats by itself."""

from collections.abc import Callable

from games.engine.game import Event, IllegalAction
from games.parasites.infection import numbers
from games.parasites.infection.contact import swallow
from games.parasites.infection.events import Used
from games.parasites.infection.feeding import eat
from games.parasites.infection.mutations import MUTATIONS
from games.parasites.infection.secretions import leave_decoy, release_spores, secrete
from games.parasites.infection.state import Body, Cave, State
from games.parasites.infection.tiles import offset_of, spread, towards
from games.parasites.steering import intended_heading
from maps.grid import Direction


def is_ready(cave: Cave, body: Body) -> bool:
    return body.active is not None and cave.tick >= body.ready_at


def facing(body: Body) -> Direction:
    return intended_heading(body) or body.last_step


def use(state: State, events: list[Event]) -> None:
    cave, body = state.cave, state.body
    if body.active is None:
        raise IllegalAction("the parasite has no active mutation")
    if not is_ready(cave, body):
        raise IllegalAction(f"{body.active} is not ready")
    body.ready_at = cave.tick + MUTATIONS[body.active].recovery
    events.append(Used(body.active))
    if "sac" in body.mutations:
        secrete(cave, "bile", spread(body.tiles, numbers.SAC_REACH, cave.inside), numbers.SAC_LIFE)
    _ABILITIES[body.active](state, events)


def line_of_spit(cave: Cave, body: Body) -> int:
    """Return the tiles ahead of the body, as far as a wall or bone."""
    offset, through = offset_of(facing(body)), cave.inside ^ cave.bone
    line: int = body.tiles
    for _ in range(numbers.SPIT_RANGE):
        line |= (line << offset if offset > 0 else line >> -offset) & through
    return line ^ body.tiles


def _dash(state: State, events: list[Event]) -> None:
    body = state.body
    body.last_step, body.dash, body.rest = facing(body), numbers.DASH_STEPS, 0
    body.blink = max(body.blink, numbers.DASH_STEPS + numbers.DASH_BLINK)


def _decoy(state: State, events: list[Event]) -> None:
    leave_decoy(state.cave, state.body)


def _spores(state: State, events: list[Event]) -> None:
    release_spores(state.cave, state.body.tiles, numbers.SPORE_REACH)


def _gulp(state: State, events: list[Event]) -> None:
    reach = spread(state.body.tiles, numbers.GULP_REACH, state.cave.inside)
    eat(state, reach, events)
    for defender in list(state.cave.defenders):
        if defender.kind == "antibody" and defender.doing != "coming" and defender.tiles & reach:
            swallow(state, defender, events)


def _spit(state: State, events: list[Event]) -> None:
    line = line_of_spit(state.cave, state.body)
    eat(state, line, events)
    secrete(state.cave, "bile", line, numbers.SPIT_LIFE)


_ABILITIES: dict[str, Callable[[State, list[Event]], None]] = {
    "dash": _dash,
    "decoy": _decoy,
    "spores": _spores,
    "gulp": _gulp,
    "spit": _spit,
}


def move_bud(state: State, bud: int, events: list[Event]) -> None:
    """Step towards the nearest flesh. Its bites feed the body, and keep the feast going."""
    cave = state.cave
    if ways := towards(cave.flesh, bud, cave.open):
        state.body.bud = bud = bud + ways[cave.tick // numbers.BUD_STEP % len(ways)]
        eat(state, 1 << bud, events)
