"""Laying out a room: its floor, its jewels, and the time that it allows."""

import numpy as np
from numpy.random import RandomState

from games.engine.chance import Purpose, shuffled, stream
from games.nichimoto import numbers
from games.nichimoto.state import Jewel, Level, Room
from maps.floors import take_out, tiles_of, walks_from
from maps.grid import Mask, Point

TILES_A_GAP = 7


def furnish(level: Level) -> Room:
    """Lay out a room, the same each time that it is tried.

    No jewel needs a teleport to be reached.
    """
    chance = stream(level.seed, Purpose.GENERATION, level.stop)
    twist = numbers.twist(level.number, level.stop)
    while True:
        width, height = numbers.floor_size(level.number, twist)
        floor = np.ones((height, width), np.bool_)
        take_out(floor, floor.size // TILES_A_GAP, chance)
        has_teleports = twist == "teleport" or (twist != "plain" and level.number > 8)
        teleports = take_out(floor, numbers.TELEPORTS if has_teleports else 0, chance)
        cat, *places = shuffled(tiles_of(floor), chance)
        jewels = list(zip(places, _kinds(level.number, twist), strict=False))
        if twist == "anti":
            jewels = _split_by_kind(jewels, chance)
        steps = _steps(floor, cat, jewels)
        if steps >= numbers.LEAST_STEPS and _leaves_a_way(floor, cat, jewels):
            break
    steps += numbers.STEPS_A_JUMP * sum(jewel == "jump" for _, jewel in jewels)
    bar = level.new_bar(level.numbers.time_a_step, times=steps)
    needed = numbers.OF_EACH_KIND if twist == "anti" else len(jewels)
    return Room(floor, teleports, jewels, cat, bar, needed)


def _kinds(level: int, twist: numbers.Twist) -> list[Jewel]:
    basic: list[Jewel] = ["basic"]
    if twist == "anti":
        return basic * 2 * numbers.OF_EACH_KIND
    jumps: list[Jewel] = ["jump", "jump"] if twist == "jump" else []
    return jumps + basic * (numbers.jewels(level) - len(jumps))


def _split_by_kind(
    jewels: list[tuple[Point, Jewel]], chance: RandomState
) -> list[tuple[Point, Jewel]]:
    """Keep each kind of jewel mostly to one end, or it would wall the other in."""
    ranks = {at: at[0] * 2 + chance.randint(7) for at, _ in jewels}
    places = enumerate(sorted(ranks, key=ranks.__getitem__))
    return [(at, "basic" if index < numbers.OF_EACH_KIND else "anti") for index, at in places]


def _clear_of_anti_jewels(floor: Mask, jewels: list[tuple[Point, Jewel]]) -> Mask:
    clear = floor.copy()
    for (x, y), jewel in jewels:
        clear[y, x] = jewel != "anti"
    return clear


def _leaves_a_way(floor: Mask, cat: Point, jewels: list[tuple[Point, Jewel]]) -> bool:
    reached = walks_from(_clear_of_anti_jewels(floor, jewels), cat)
    return all(at in reached for at, jewel in jewels if jewel != "anti")


def _steps(floor: Mask, cat: Point, jewels: list[tuple[Point, Jewel]]) -> int:
    """Count the steps of a nearest-neighbour tour of the jewels, going round any anti-jewel."""
    clear, total = _clear_of_anti_jewels(floor, jewels), 0
    left = [at for at, jewel in jewels if jewel != "anti"]
    while reachable := {at: steps for at, steps in walks_from(clear, cat).items() if at in left}:
        cat = min(reachable, key=reachable.__getitem__)
        total += reachable[cat]
        left.remove(cat)
    return total
