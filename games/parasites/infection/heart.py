"""The last fight. In each phase, eating the breeders bares a layer of the core, to be eaten too."""

from functools import cache

import numpy as np

from games.engine.codec import Bits
from games.engine.game import Event
from games.parasites.infection import anatomy, numbers
from games.parasites.infection.defenders import add_defender, count_of
from games.parasites.infection.events import CoreBared, CoreBroken, ShockComing
from games.parasites.infection.immunity import chance_now
from games.parasites.infection.state import NOWHERE, Cave, Patch, State
from games.parasites.infection.tiles import any_of, fitting, spread, tiles_of, touching

PHASES = len(numbers.CORE_RADII)
NODE_SPACING = 12
LOOK_EVERY = 5


@cache
def core(phase: int) -> int:
    """Return what there is of the core as a phase begins."""
    return tiles_of(anatomy.from_core() <= numbers.CORE_RADII[phase]) if phase < PHASES else 0


def core_to_eat(cave: Cave) -> int:
    """Count the tiles of the bare layer that must still go. Half of it is enough."""
    return max((cave.feature & cave.flesh).bit_count() - cave.feature.bit_count() // 2, 0)


def begin_phase(state: State) -> None:
    """Heal the muscle, away from the body, and set breeders in it."""
    cave, chance, side = state.cave, chance_now(state), numbers.BREEDS["breeder"].side
    near = spread(state.body.tiles, numbers.NEAREST_ARRIVAL, cave.inside)
    cave.flesh = Bits(cave.flesh | cave.tissue & ~near)
    places = fitting(cave.open, side) & ~touching(near, side)
    for order in range(numbers.NODES[cave.heart_phase]):
        if places:
            # They wake in turn, so that they never breed in unison.
            node = add_defender(
                state, "breeder", any_of(places, chance), numbers.WARNING + order * 9
            )
            places &= ~spread(node.tiles, NODE_SPACING, cave.inside)


def fight(state: State, events: list[Event]) -> None:
    cave = state.cave
    if cave.tick % LOOK_EVERY:
        return
    beats, into = divmod(cave.tick, numbers.BEAT_INTERVALS[cave.heart_phase])
    if not into:
        _mark_shock(state, beats)
        events.append(ShockComing())
    if cave.feature:
        if not core_to_eat(cave):
            _break_layer(state, events)
    elif not count_of(cave, "breeder"):
        cave.feature = Bits(core(cave.heart_phase) ^ core(cave.heart_phase + 1))
        cave.inside, cave.flesh = Bits(cave.inside | cave.feature), Bits(cave.flesh | cave.feature)
        events.append(CoreBared())


def _break_layer(state: State, events: list[Event]) -> None:
    cave, journey = state.cave, state.journey
    cave.flesh, cave.feature = Bits(cave.flesh & ~cave.feature), NOWHERE
    cave.defenders, cave.threats = [], []
    journey.score += numbers.HEART_POINTS * journey.strain
    layers_left = PHASES - cave.heart_phase - 1
    events.append(CoreBroken(layers_left))
    if layers_left:
        cave.heart_phase += 1
        begin_phase(state)
    else:
        state.begin("ending")


def _mark_shock(state: State, beats: int) -> None:
    """Mark lines, one of them through the body: rings, then bars, and at last a grid."""
    cave, (x, y) = state.cave, state.body.centre
    rows, columns = np.indices(cave.size[::-1])
    patterns = ([anatomy.from_core()], [(rows, columns)[beats % 2]], [rows, columns])
    tiles = 0
    for field in patterns[cave.heart_phase]:
        tiles |= tiles_of((field - field[y, x]) % numbers.SHOCK_SPACING == 0)
    begins = cave.tick + numbers.SHOCK_WARNINGS[cave.heart_phase]
    shock = Patch(
        "shock", Bits(tiles & cave.inside), cave.tick, begins, begins + numbers.SHOCK_LIFE
    )
    cave.threats.append(shock)
