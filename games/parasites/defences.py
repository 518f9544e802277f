"""The host's rules: antibodies and antibiotic pills."""

import numpy as np
from numpy.random import RandomState

from games.engine.chance import Purpose, stream
from games.engine.game import Event
from games.parasites import numbers
from games.parasites.body import wound
from games.parasites.events import AntibodyComing, Burst, PillsAppeared
from games.parasites.state import OPEN, Antibody, Pill, State
from maps.grid import Point
from maps.paths import shortest_path
from maps.rooms import nearest_reachable


def call_defences(state: State) -> list[Event]:
    """Roll for new antibodies and pills, each when its interval comes round."""
    antibody_due = state.level_tick % state.numbers.antibody_interval == 0
    pills_due = state.level_tick % state.numbers.pill_interval == 0
    if not (antibody_due or pills_due):
        return []
    chance = stream(state.seed, Purpose.RULES, state.tick)
    events: list[Event] = []
    if antibody_due and chance.randint(100) < state.numbers.antibody_percent:
        events += summon_antibodies(state, 1, chance)
    if pills_due and chance.randint(100) < state.numbers.pill_percent:
        events += scatter_pills(state, chance)
    return events


def summon_antibodies(state: State, count: int, chance: RandomState) -> list[Event]:
    count = min(count, numbers.antibody_cap(state.level) - len(state.antibodies))
    anywhere = sum(state.cave.tiles.shape)
    places = _free_tiles(state, count, state.numbers.antibody_distance, anywhere, chance)
    # Those that come together wake one after another, so they never plan or step in unison.
    state.antibodies += [
        Antibody(*place, came_from=place, warning=state.numbers.antibody_warning + order)
        for order, place in enumerate(places)
    ]
    return [AntibodyComing(place) for place in places]


def scatter_pills(state: State, chance: RandomState) -> list[Event]:
    count = chance.randint(state.numbers.fewest_pills, state.numbers.most_pills + 1)
    places = _free_tiles(
        state, count, state.numbers.nearest_pill, state.numbers.furthest_pill, chance
    )
    state.pills += [Pill(*place, life=state.numbers.pill_life) for place in places]
    return [PillsAppeared(len(places))] if places else []


def _free_tiles(
    state: State, count: int, nearest: int, furthest: int, chance: RandomState
) -> list[Point]:
    """Pick up to `count` empty tiles in a ring around the body's edge."""
    body = state.parasite
    free = state.cave.tiles == OPEN
    for hazard in _hazards(state):
        free[hazard.y, hazard.x] = False
    ys, xs = np.nonzero(free)
    dx = xs - np.clip(xs, body.x, body.x + body.size - 1)
    dy = ys - np.clip(ys, body.y, body.y + body.size - 1)
    squared = dx * dx + dy * dy
    in_ring = np.flatnonzero((nearest**2 <= squared) & (squared <= furthest**2))
    return [(int(xs[i]), int(ys[i])) for i in chance.permutation(in_ring)[:count]]


def _hazards(state: State) -> list[Antibody | Pill]:
    return [*state.antibodies, *state.pills]


def absorb_pills(state: State) -> None:
    for pill in state.pills:
        pill.life -= 1
    state.pills = [pill for pill in state.pills if pill.life]


def move_antibodies(state: State) -> None:
    taken = {(antibody.x, antibody.y) for antibody in state.antibodies}
    for antibody in state.antibodies:
        if antibody.warning:
            antibody.warning -= 1
            continue
        if antibody.replan_in == 0:
            _replan(state, antibody)
        antibody.replan_in -= 1
        if antibody.rest:
            antibody.rest -= 1
        if antibody.rest or not antibody.route:
            continue
        x, y = antibody.route[0]
        if (x, y) not in taken and state.cave.tiles[y, x] == OPEN:
            antibody.came_from = antibody.x, antibody.y
            antibody.x, antibody.y = antibody.route.pop(0)
            antibody.rest = state.numbers.antibody_step
            taken.remove(antibody.came_from)
            taken.add((x, y))


def _replan(state: State, antibody: Antibody) -> None:
    """Head for the nearest part of the parasite or, if walled off, as near to it as can be."""
    here = antibody.x, antibody.y
    prey = state.parasite.nearest_part(*here)
    goal = nearest_reachable(state.cave.rooms, here, prey)
    antibody.replan_in = numbers.reaction_delay(state.level)
    steps = antibody.replan_in // state.numbers.antibody_step + 1
    route = shortest_path(state.cave.tiles == OPEN, here, goal, tcod_ties=state.rules == 1)[:steps]
    if route and route[-1] == prey:
        # It charges straight on. If it stopped where its prey had been, it would catch nobody.
        (from_x, from_y), (x, y) = [here, *route][-2:]
        beyond = range(1, steps - len(route) + 1)
        route += [(x + (x - from_x) * step, y + (y - from_y) * step) for step in beyond]
    antibody.route = route


def strike(state: State) -> list[Event]:
    """Wound the parasite with whatever touches it, which bursts, unless it is still blinking."""
    parasite = state.parasite
    if parasite.blink or not parasite.alive:
        return []
    for antibody in state.antibodies:
        if parasite.covers(antibody.x, antibody.y) and not antibody.warning:
            state.antibodies.remove(antibody)
            return [Burst((antibody.x, antibody.y)), wound(parasite, state.numbers)]
    for pill in state.pills:
        if parasite.covers(pill.x, pill.y):
            state.pills.remove(pill)
            return [Burst((pill.x, pill.y), is_pill=True), wound(parasite, state.numbers)]
    return []
