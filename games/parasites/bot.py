"""Classic's bot, which plays the title screen's demo, the stored playthrough and the benchmark.

It runs a beam search for the walk that eats most while staying ahead of the antibodies.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.chance import Purpose, shuffled, stream
from games.engine.game import Action
from games.parasites.infection.bot import CarefulBot
from games.parasites.infection.state import View as InfectionView
from games.parasites.state import FLESH, OPEN, View
from games.parasites.steering import intended_heading
from maps.grid import Direction, Point
from maps.paths import distances

DEFAULT_BUDGET = 240
BEAM_WIDTH = 8
WAYS = tuple(Direction)

FAR = 99
BITE_WORTH = 12.0
DISTANCE_COST = 2.0  # for each tile left between the walk's end and the nearest flesh
WOUND_COST = 400.0
COMFORTABLE_LEAD = 14  # ticks ahead of the nearest antibody
PROXIMITY_COST = 0.6  # for each tick short of that
DISCOUNT = 0.88  # what a step's gains and risks are worth beside those of the step before


class Walk(NamedTuple):
    """A path in the beam search, with what it has eaten and risked."""

    worth: float
    first_step: Direction | None
    corner: Point
    ticks: int
    threat: int
    """How soon an antibody could be at its end, by any way or by following it."""
    eaten: frozenset[Point]


def choose(
    view: View, budget: int = DEFAULT_BUDGET, ways: Sequence[Direction] = WAYS
) -> Action | None:
    """Choose the action to play before the next tick, if any, weighing `budget` steps at most.

    The order of `ways` settles ties.
    """
    parasite = view.parasite
    if parasite.rest > 1 or view.cleared:
        return None
    outlook = Outlook(view, ways)
    x, y = parasite.x, parasite.y
    beam = [Walk(0.0, None, (x, y), 0, outlook.threat[y][x], frozenset())]
    for depth in range(max(budget // (BEAM_WIDTH * len(Direction)), 1)):
        longer = [walk for start in beam for walk in outlook.continuations(start, DISCOUNT**depth)]
        best_to_each_place = {walk.corner: walk for walk in sorted(longer, key=outlook.promise)}
        beam = sorted(best_to_each_place.values(), key=outlook.promise)[-BEAM_WIDTH:]
    step = beam[-1].first_step
    return None if step is None or step is intended_heading(parasite) else step.value


def strategy(
    view: View | InfectionView, level: str, seed: int, yield_to_ui: Callable[[], object]
) -> Action | None:
    """Choose as a `Strategy`, in either mode. That remembers nothing, so it reacts at once."""
    if isinstance(view, View):
        return choose(view, ways=_ways_for(seed))
    return CarefulBot(seed, reaction=0).choose(view)


@lru_cache(maxsize=1)
def _ways_for(seed: int) -> list[Direction]:
    return shuffled(WAYS, stream(seed, Purpose.BOTS))


class Outlook:
    """What the bot knows of each place where the body's top left corner could be."""

    def __init__(self, view: View, ways: Sequence[Direction]) -> None:
        tiles, self.ways = view.cave.tiles, ways
        self.numbers = view.numbers
        self.size = view.parasite.size
        self.blink = view.parasite.blink
        self.flesh: list[list[bool]] = (tiles == FLESH).tolist()
        self.threat: list[list[int]] = _least_under(self.size, _ticks_until_harm(view)).tolist()
        to_flesh = distances(np.ones(tiles.shape, np.int8), tiles == FLESH)
        self.to_flesh: list[list[int]] = _least_under(self.size, to_flesh).tolist()
        self.last_x = tiles.shape[1] - 1 - self.size
        self.last_y = tiles.shape[0] - 1 - self.size

    def promise(self, walk: Walk) -> float:
        x, y = walk.corner
        return walk.worth - DISTANCE_COST * self.to_flesh[y][x]

    def continuations(self, walk: Walk, weight: float) -> list[Walk]:
        walks = []
        for way in self.ways:
            x, y = walk.corner[0] + way.dx, walk.corner[1] + way.dy
            if not (1 <= x <= self.last_x and 1 <= y <= self.last_y):
                continue
            bite = self._flesh_under(x, y) - walk.eaten
            ticks = (
                walk.ticks + self.numbers.parasite_step + (self.numbers.bite_delay if bite else 0)
            )
            threat = min(self.threat[y][x], walk.threat + self.numbers.antibody_step)
            gain = (BITE_WORTH if bite else 0.0) - self._risk(threat, ticks)
            worth = walk.worth + gain * weight
            first_step = walk.first_step or way
            walks.append(Walk(worth, first_step, (x, y), ticks, threat, walk.eaten | bite))
        return walks

    def _flesh_under(self, x: int, y: int) -> set[Point]:
        if self.to_flesh[y][x]:
            return set()
        span = range(self.size)
        return {(x + i, y + j) for j in span for i in span if self.flesh[y + j][x + i]}

    def _risk(self, threat: int, ticks: int) -> float:
        lead = threat - ticks
        if lead <= 0 and ticks >= self.blink:
            return WOUND_COST - lead * 10
        return PROXIMITY_COST * max(COMFORTABLE_LEAD - lead, 0)


def _ticks_until_harm(view: View) -> NDArray[np.int32]:
    """Estimate how soon an antibody could stand on each tile. A pill is there already."""
    tiles = view.cave.tiles
    hunters = np.zeros(tiles.shape, np.bool_)
    for antibody in view.antibodies:
        hunters[antibody.y, antibody.x] |= antibody.warning < COMFORTABLE_LEAD
    # Flesh hardly stops them, since eating it opens the way.
    steps = distances(np.where(tiles == OPEN, np.int8(1), np.int8(2)), hunters)
    ticks = (np.minimum(steps, FAR) - 1) * view.numbers.antibody_step + 1
    for pill in view.pills:
        ticks[pill.y, pill.x] = 0
    return np.asarray(ticks)


def _least_under(size: int, values: NDArray[np.int32]) -> NDArray[np.int32]:
    """Apply a minimum filter: the least value under a body, for each place of its top left."""
    for _ in range(size - 1):
        values = np.minimum(values[1:], values[:-1])
        values = np.minimum(values[:, 1:], values[:, :-1])
    return values
