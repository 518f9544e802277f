"""Fitting all that moves in a chunk to one period, so that one proof covers any time of arrival."""

import math
from functools import lru_cache

from chunks.chunk import Chunk, Twist
from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops import guards
from games.sneak_ops.devices import shortest_sweeps
from games.sneak_ops.numbers import BEAT, LONGEST_PERIOD
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room


class NoCommonPeriod(Exception):
    pass


@lru_cache(maxsize=128)
def stage_of(chunk: Chunk, rules: int, twist: Twist | None = None) -> Stage:
    """Build a chunk's stage.

    Lasers and dozers keep their own time; guards and cameras rest until a lap fits.
    """
    stage = Stage(chunk, rules, twist)
    laps = [_shortest_lap(stage, number) for number in range(len(chunk.patrols))]
    sweeps = [shortest_sweeps(camera) for camera in chunk.cameras]
    cycles = [laser.on + laser.off for laser in chunk.lasers if laser.off]
    cycles += [it.nap.asleep + it.nap.awake for it in chunk.patrols if it.nap]
    period = stage.period = _best_period(
        BEAT * math.lcm(*cycles), laps + [time for pair in sweeps for time in pair]
    )
    stage.laps = [_fitted(lap, period) for lap in laps]
    stage.sweeps = [(_fitted(turn, period), _fitted(slide, period)) for turn, slide in sweeps]
    return stage


def new_room(stage: Stage, index: int) -> Room:
    crew = [guards.new_guard(stage, number) for number in range(len(stage.legs))]
    return Room(index, crew, switches=[0] * len(stage.chunk.switches))


def _shortest_lap(stage: Stage, number: int) -> int:
    """Time the guard round one lap, with the next not due until it is too late to matter."""
    if stage.chunk.patrols[number].nap:
        return 1
    stage.laps[number] = 2 * LONGEST_PERIOD
    guard, room = guards.new_guard(stage, number), Room(0, [], [])
    while room.clock <= LONGEST_PERIOD:
        room.clock += 1
        guards.act(guard, guards.Surroundings(stage, room, (0, 0)))
        if guards.is_ready_for_lap(guard, stage):
            break
    return room.clock


def _best_period(timers: int, cycles: list[int]) -> int:
    """Pick a short period, so that the player never waits long, that leaves nobody idle."""
    longest = max(cycles, default=1)
    periods = [period for period in range(timers, LONGEST_PERIOD + 1, timers) if period >= longest]
    if not periods:
        what = "a guard's lap" if longest > LONGEST_PERIOD else "the common cycle of the timers"
        raise NoCommonPeriod(f"{what} takes over {LONGEST_PERIOD // TICKS_PER_SECOND} seconds")
    distinct = set(cycles)

    def cost(period: int) -> int:
        return period + 4 * sum(_fitted(cycle, period) - cycle for cycle in distinct)

    return min(periods, key=cost)


def _fitted(cycle: int, period: int) -> int:
    """Return the shortest time that is long enough for the cycle and divides the period."""
    return period // next(times for times in range(period // cycle, 0, -1) if period % times == 0)
