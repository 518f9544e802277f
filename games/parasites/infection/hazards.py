"""What each organ does by itself. Mucus and bone do nothing until they are met, in `moving`."""

from collections.abc import Callable
from functools import cache

import numpy as np

from games.engine.codec import Bits
from games.engine.game import Event
from games.parasites.infection import numbers
from games.parasites.infection.defenders import daze
from games.parasites.infection.events import GustComing, Hindered, Jolted
from games.parasites.infection.state import NOWHERE, Cave, Patch, State
from games.parasites.infection.tiles import ROW, SQUARES, beside, spread, tile_at, tiles_of

_EVERY_OTHER_VESSEL = tiles_of(np.indices((ROW, ROW))[0] // numbers.VESSEL_ROWS % 2 == 0)


def tide(state: State, events: list[Event]) -> None:
    """Now and then the pools of acid swell over the open ground beside them."""
    cave = state.cave
    if cave.tick % numbers.TIDE_INTERVAL == 0:
        flood = Bits(spread(cave.feature, numbers.TIDE_REACH, cave.open) ^ cave.feature)
        begins = cave.tick + numbers.WARNING
        cave.threats.append(Patch("acid", flood, cave.tick, begins, begins + numbers.TIDE_LIFE))


def wind(cave: Cave) -> tuple[int, bool]:
    """Return the offset of the gust that is coming or blowing, or 0, and whether it blows yet."""
    breaths, into = divmod(cave.tick, numbers.BREATH)
    left = numbers.BREATH - into
    if cave.organ != "lungs" or left > numbers.GUST + numbers.GUST_WARNING:
        return 0, False
    return -1 if breaths % 2 else 1, left <= numbers.GUST


def gusts(state: State, events: list[Event]) -> None:
    cave = state.cave
    if cave.tick % numbers.GUST_STEP:
        return
    if -cave.tick % numbers.BREATH == numbers.GUST + numbers.GUST_WARNING:
        events.append(GustComing())
    offset, is_blowing = wind(cave)
    if is_blowing:
        _carry(state, cave.inside, offset, events)


def rightward_currents(cave: Cave) -> int:
    """Return the tiles of the veins that flow to the right. Every other vessel flows left."""
    return cave.feature & _EVERY_OTHER_VESSEL


def currents(state: State, events: list[Event]) -> None:
    cave = state.cave
    if cave.tick % numbers.CURRENT_STEP == numbers.CURRENT_STEP // 2:
        right = rightward_currents(cave)
        _carry(state, right, 1, events)
        _carry(state, cave.feature ^ right, -1, events)


def _carry(state: State, within: int, offset: int, events: list[Event]) -> None:
    """Push the body and the antibodies a tile, unless something solid shelters them."""
    cave, body = state.cave, state.body
    ground = cave.open
    if within >> tile_at(*body.centre) & 1 and "hooks" not in body.mutations:
        tiles = SQUARES[body.size] << body.at + offset
        if tiles & ground == tiles:
            body.place(body.at + offset)
            events.append(Hindered())
    for defender in cave.defenders:
        if defender.kind == "antibody" and defender.doing != "coming" and within >> defender.at & 1:
            goal = defender.at + offset
            if ground >> goal & 1 and all(other.at != goal for other in cave.defenders):
                defender.move(offset, cave.tick)


def regrowth(state: State, events: list[Event]) -> None:
    """Eaten flesh buds from its edges, and then closes. It stops once the way on is open."""
    cave = state.cave
    rounds, into = divmod(cave.tick, numbers.REGROWTH_INTERVAL)
    if into:
        return
    occupied = spread(state.body.tiles, 1, cave.inside) | cave.exit
    for defender in cave.defenders:
        occupied |= defender.tiles
    cave.flesh = Bits(cave.flesh | cave.feature & ~occupied)
    edges = beside(cave.flesh) & cave.tissue & ~cave.flesh
    cave.feature = NOWHERE if cave.exit else Bits(edges & _diagonals(2, 1, rounds % 2))


def pulses_at(cave: Cave, tick: int) -> int:
    """Return the lit tiles of the nerves' fibres. They run to the right and downwards."""
    shift = tick // numbers.PULSE_STEP % numbers.PULSE_SPACING
    return cave.feature & _diagonals(numbers.PULSE_SPACING, numbers.PULSE_LENGTH, shift)


def pulses(state: State, events: list[Event]) -> None:
    """A pulse holds the body still and ends its feast, and dazes a defender."""
    cave, body = state.cave, state.body
    if cave.tick % numbers.PULSE_STEP:
        return
    lit = pulses_at(cave, cave.tick)
    is_proof = body.dash or cave.tick < body.numb_until or "hooks" in body.mutations
    if lit & body.tiles and not is_proof:
        body.rest, body.feast = numbers.JOLT, 0
        body.numb_until = cave.tick + numbers.JOLT + numbers.NUMBNESS
        events.append(Jolted())
    for defender in cave.defenders:
        if defender.doing == "hunting" and lit >> defender.at & SQUARES[defender.side]:
            daze(defender, cave.tick + numbers.KILLER_DAZE)


@cache
def _diagonals(spacing: int, width: int, shift: int) -> int:
    return tiles_of((np.indices((ROW, ROW)).sum(axis=0) - shift) % spacing < width)


HAZARDS: dict[str, Callable[[State, list[Event]], None]] = {
    "gut": tide,
    "lungs": gusts,
    "veins": currents,
    "liver": regrowth,
    "nerves": pulses,
}
