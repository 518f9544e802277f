"""A level: chunks stacked from the bottom up. Row 0 is its top."""

import datetime
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain

from chunks import chunk as marks
from chunks.chunk import WIDTH, Chunk
from chunks.gauntlet import gauntlet
from chunks.generator import (
    Plan,
    generate,
    plan_of_one,
    plan_of_own,
    practice_room,
    second_training,
    training,
    tutorial,
)
from chunks.library import playable
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import BETWEEN_ROOMS, Blueprint
from games.sneak_ops.timetable import stage_of
from maps.grid import Point


class Level:
    def __init__(self, plan: Plan, rules: int) -> None:
        self.plan, self.rules = plan, rules
        self.chunks: Sequence[Chunk] = plan.chunks
        self._heights_so_far = list(accumulate(chunk.height for chunk in self.chunks))
        self.height = self._heights_so_far[-1]
        self.tops = [self.height - so_far for so_far in self._heights_so_far]
        self.rows = list(chain.from_iterable(chunk.rows for chunk in reversed(self.chunks)))
        self.disk_count = sum(it.disk_count * times for it, times in Counter(self.chunks).items())
        stops = [index for index, chunk in enumerate(self.chunks) if chunk.kind == "checkpoint"]
        self.checkpoints = {index: len(stops) - order for order, index in enumerate(stops)}
        """The number of each checkpoint chunk. They count down to 1."""

    def index_at(self, y: int) -> int:
        """Return the index of the chunk that holds a row or, off the level, the nearest."""
        return bisect_right(self._heights_so_far, self.height - 1 - (y if y > 0 else 0))

    def mark(self, point: Point) -> str:
        x, y = point
        return self.rows[y][x] if 0 <= x < WIDTH and 0 <= y < self.height else marks.WALL

    def stage(self, index: int) -> Stage:
        return stage_of(self.chunks[index], self.rules, self.plan.twist)

    def local(self, index: int, point: Point) -> Point:
        return point[0], point[1] - self.tops[index]

    def place(self, index: int, point: Point) -> Point:
        """Convert a point of a chunk to the level's coordinates."""
        return point[0], point[1] + self.tops[index]

    def spawn(self, checkpoint: int | None) -> Point:
        for index, number in self.checkpoints.items():
            if number == checkpoint:
                return self.place(index, self.chunks[index].find(marks.CHECKPOINT)[0])
        return self.place(0, self.chunks[0].find(marks.START)[0])


def level_of(blueprint: Blueprint) -> Level:
    return recent_gauntlet(blueprint) if blueprint.is_endless else recent_level(blueprint)


def _build(blueprint: Blueprint) -> Level:
    plan = _plan_of(blueprint)
    return Level(plan._replace(twist=blueprint.twist or plan.twist), blueprint.rules)


recent_level = lru_cache(maxsize=8)(_build)
recent_gauntlet = lru_cache(maxsize=2)(_build)  # Each takes some megabytes.


def _plan_of(blueprint: Blueprint) -> Plan:
    if blueprint.kind == "tutorial":
        return tutorial()
    if blueprint.kind == "training":
        return training()
    if blueprint.kind == "training-2":
        return second_training()
    if blueprint.kind == "gauntlet":
        return gauntlet(blueprint.generator, blueprint.seed)
    if blueprint.kind == "room":
        return practice_room(blueprint.chunk, blueprint.variant, blueprint.twist)
    if blueprint.kind == "chunk":
        return plan_of_one(playable("chunk", blueprint.chunk))
    if blueprint.kind == "own":
        return plan_of_own([playable("room", it) for it in blueprint.chunk.split(BETWEEN_ROOMS)])
    day = datetime.date.fromisoformat(blueprint.day) if blueprint.day else None
    return generate(blueprint.generator, blueprint.seed, day)
