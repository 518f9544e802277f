"""Which chunks make up a Gauntlet. Once released, the deal of a seed never changes."""

from numpy.random import RandomState

from chunks.chunk import Chunk
from chunks.generator import GENERATORS, THEMES, Plan
from chunks.library import shipped
from chunks.variants import variant_names, variant_of

CLIMB = (3, 3, 6, 6)
"""How many rooms of each tier come before the finals begin."""
ROOMS_PER_GATE = 3
LEAST_HEIGHT = 500_000
"""More rows than the agent can run in the 24 hours that a recording may last."""
STREAM = 1
"""Keeps a Gauntlet's chance apart from that of the practice level with the same seed."""


def gauntlet(version: int, seed: int) -> Plan:
    """Plan a climb through the tiers, then laps in which every third room is a final."""
    generator = GENERATORS[version]
    chance = RandomState([version, 0, *divmod(seed, 2**32), STREAM])

    def shuffled(ids: list[str]) -> list[str]:
        return [ids[at] for at in chance.permutation(len(ids))]

    tiers = [shuffled([it for pool in tier.values() for it in pool]) for tier in generator.tiers]
    climb = [it for tier, count in zip(tiers, CLIMB, strict=True) for it in tier[:count]]
    hardest = tiers[-1][CLIMB[-1] :] + tiers[-1][: CLIMB[-1]]
    stretches = zip(hardest[::2], hardest[1::2], shuffled(generator.all_finals), strict=False)

    def room(room_id: str) -> Chunk:
        if version == 1:
            return shipped("rooms", room_id)
        names = variant_names(room_id)
        return variant_of(room_id, names[chance.randint(len(names))])

    lap = _with_gates([room(it) for stretch in stretches for it in stretch])
    laps = LEAST_HEIGHT // sum(chunk.height for chunk in lap) + 1
    chunks = [shipped("safe", "landing"), *_with_gates(list(map(room, climb))), *lap * laps]
    theme = THEMES[chance.randint(len(THEMES))]
    return Plan([*chunks, shipped("safe", "extraction")], theme, generator=version)


def _with_gates(rooms: list[Chunk]) -> list[Chunk]:
    chunks = []
    for count, room in enumerate(rooms, 1):
        chunks.append(room)
        if count % ROOMS_PER_GATE == 0:
            chunks.append(shipped("safe", "gate"))
    return chunks
