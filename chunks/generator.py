"""Which chunks make up a level. Once released, a generator version never changes."""

import datetime
import tomllib
import zlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from numpy.random import RandomState

from chunks.chunk import SPECIAL_MECHANICS, Chunk, Mechanic, Twist
from chunks.library import FOLDER, shipped
from chunks.rotation import Turn, rooms_due, twist_for
from chunks.variants import variant_of

THEMES = ("bunker", "arctic", "jungle", "foundry")
TIERS = (0,) * 4 + (1,) * 6 + (2,) * 8 + (3,) * 6
"""The tier of each normal slot, from the bottom up."""
EASING_AFTER = 3
PRACTICE_DAYS = 100_000
"""A practice level of generator 2 has the rooms of one of so many days."""
TUTORIAL = (
    "first-steps",
    "blind-side",
    "creaky-boards",
    "overwatch",
    "the-long-drop",
    "graduation",
)
SECOND_TUTORIAL = ("knock-knock", "hide-and-seek", "forty-winks", "the-pass-key")
MENDED = {"creaky-boards": "creaky-boards-2", "overwatch": "overwatch-2"}
"""The rooms of the tutorial that `training` replaces."""


class Plan(NamedTuple):
    chunks: list[Chunk]
    """The level's chunks, from the bottom up."""
    theme: str = THEMES[0]
    mechanics: tuple[Mechanic, ...] = ()
    generator: int | None = None
    twist: Twist | None = None


class Generator(msgspec.Struct, frozen=True):
    version: int
    first_day: datetime.date
    tiers: list[dict[Mechanic, list[str]]]
    """For each tier, the chunk ids in each mechanic's pool."""
    finals: list[str]
    """The ids of the final chunks, in the order of the days that use them."""
    mechanics: list[tuple[Mechanic, Mechanic]] = msgspec.field(default_factory=list)
    """From version 2, the two mechanics of each day of the finals' cycle, its final's first."""
    starts: tuple[str, ...] = ("start",)
    easings: tuple[str, ...] = ("easing",)
    """The safe chunks of each kind, which take turns."""

    @property
    def all_finals(self) -> list[str]:
        """This version's own finals, and then older ones, oldest first."""
        older = [each for each in GENERATORS.values() if each.version < self.version]
        return [final for each in (self, *older) for final in each.finals]


def _read_generators() -> dict[int, Generator]:
    table = tomllib.loads((FOLDER / "generators.toml").read_text(encoding="utf-8"))
    return {each.version: each for each in msgspec.convert(table["generator"], list[Generator])}


GENERATORS = _read_generators()


def generator_on(day: datetime.date) -> Generator | None:
    begun = [generator for generator in GENERATORS.values() if generator.first_day <= day]
    return begun[-1] if begun else None


def generate(version: int, seed: int, day: datetime.date | None) -> Plan:
    """Plan the level of a day or, with no day, a practice level from the seed."""
    generator = GENERATORS[version]
    chance = RandomState(
        [version, day.toordinal(), 0, 0] if day else [version, 0, *divmod(seed, 2**32)]
    )
    elapsed = (day - generator.first_day).days if day else None
    deal = _shuffled_deal if version == 1 else _rotating_deal
    plan = deal(generator, elapsed, chance)
    *rooms, final = plan.chunks
    turn = seed if elapsed is None else elapsed
    start, easing = (ids[turn % len(ids)] for ids in (generator.starts, generator.easings))
    chunks = [shipped("safe", start)]
    for filled, room in enumerate(rooms, 1):
        chunks.append(room)
        if filled == EASING_AFTER:
            chunks.append(shipped("safe", easing))
        elif filled % 2 == 0:
            chunks.append(shipped("safe", "checkpoint"))
    return plan._replace(chunks=[*chunks, final, shipped("safe", "extraction")])


def _rotating_deal(generator: Generator, elapsed: int | None, chance: RandomState) -> Plan:
    """Plan just the rooms of a day, each as a variant, and its twist."""
    day = chance.randint(PRACTICE_DAYS) if elapsed is None else elapsed
    cycles, place = divmod(day, len(generator.mechanics))
    turns = rooms_due(generator.tiers, generator.mechanics, day, chance)
    turns.append(Turn(generator.all_finals[place], cycles))
    # No theme comes two days running, and the skip keeps themes out of step with the mechanics.
    theme, twist = THEMES[(day + day // 5) % len(THEMES)], twist_for(turns, day, chance)
    rooms = [variant_of(turn.room, str(turn.variant_under(twist)), twist) for turn in turns]
    return Plan(rooms, theme, generator.mechanics[place], generator.version, twist)


def _shuffled_deal(generator: Generator, elapsed: int | None, chance: RandomState) -> Plan:
    """Plan just the rooms of a day, as generator 1 does."""
    day = chance.randint(len(generator.finals)) if elapsed is None else elapsed
    final = shipped("rooms", generator.finals[day % len(generator.finals)])
    others = [mechanic for mechanic in SPECIAL_MECHANICS if mechanic != final.mechanic]
    mechanics = final.mechanic, others[chance.randint(len(others))]
    theme = THEMES[chance.randint(len(THEMES))]
    rooms = [shipped("rooms", it) for it in _normal_chunks(generator, mechanics, chance)]
    return Plan([*rooms, final], theme, mechanics, generator.version)


def _normal_chunks(
    generator: Generator, mechanics: tuple[Mechanic, ...], chance: RandomState
) -> list[str]:
    """Deal each tier evenly from its three pools, so both mechanics appear and no chunk twice."""
    ids = []
    for tier, slots in Counter(TIERS).items():
        pools = [generator.tiers[tier][mechanic] for mechanic in ("basic", *mechanics)]
        shuffled = [[pool[at] for at in chance.permutation(len(pool))] for pool in pools]
        dealt = [shuffled[slot % len(pools)].pop() for slot in range(slots)]
        ids += [dealt[at] for at in chance.permutation(slots)]
    return ids


def tutorial() -> Plan:
    """Plan the tutorial of the first release, which key scripts and old recordings play."""
    return _lessons(TUTORIAL)


def training() -> Plan:
    return _lessons([MENDED.get(chunk_id, chunk_id) for chunk_id in TUTORIAL])


def second_training() -> Plan:
    return _lessons(SECOND_TUTORIAL)


def _lessons(ids: Sequence[str]) -> Plan:
    chunks = [shipped("safe", "landing")]
    for taught, chunk_id in enumerate(ids, 1):
        chunks.append(shipped("tutorial", chunk_id))
        if taught % 2 == 0:
            chunks.append(shipped("safe", "checkpoint"))
    return Plan([*chunks, shipped("safe", "extraction")])


def plan_of_one(chunk: Chunk) -> Plan:
    return Plan([shipped("safe", "landing"), chunk, shipped("safe", "extraction")])


def plan_of_own(rooms: Sequence[Chunk]) -> Plan:
    """Plan a mission of players' own rooms, with a checkpoint between each two."""
    first, *others = rooms
    later = [each for room in others for each in (shipped("safe", "checkpoint"), room)]
    chunks = [shipped("safe", "landing"), first, *later, shipped("safe", "extraction")]
    return Plan(chunks)


def practice_room(room_id: str, variant: str = "", twist: Twist | None = None) -> Plan:
    """Plan one shipped room alone, always in the same theme."""
    theme = THEMES[zlib.crc32(room_id.encode()) % len(THEMES)]
    room = variant_of(room_id, variant, twist) if variant else shipped("rooms", room_id)
    return plan_of_one(room)._replace(theme=theme)
