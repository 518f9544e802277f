"""The organs, and the making of a cave in one."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from games.engine.codec import Bits
from games.parasites.infection import anatomy, numbers
from games.parasites.infection.state import NEVER, Cave, Patch
from games.parasites.infection.tiles import (
    SQUARES,
    any_of,
    covered,
    fitting,
    mask_of,
    spread,
    tiles_of,
    touching,
)

HEART = "heart"
WAYS_IN = ("throat", "gut", "lungs")
ELBOW_ROOM = 3


class Organ(NamedTuple):
    plan: Callable[[RandomState], anatomy.Plan]
    favourite: str
    """The defender that it sends more of."""


ORGANS = {
    "throat": Organ(anatomy.throat, "antibody"),
    "gut": Organ(anatomy.gut, "antibody"),
    "lungs": Organ(anatomy.lungs, "macrophage"),
    "veins": Organ(anatomy.veins, "killer"),
    "liver": Organ(anatomy.liver, "macrophage"),
    "bone": Organ(anatomy.bone, "breeder"),
    "nerves": Organ(anatomy.nerves, "killer"),
    HEART: Organ(anatomy.heart, "killer"),
}


def new_cave(organ: str, depth: int, chance: RandomState) -> tuple[Cave, int]:
    """Make a cave, all of which the largest body can reach, and say where that body may start."""
    plan = ORGANS[organ].plan(chance)
    height, width = plan.inside.shape
    outline = tiles_of(np.pad(plan.inside[1:-1, 1:-1], 1))
    places = fitting(outline, numbers.LARGEST)
    inside = covered(places, numbers.LARGEST)
    feature = 0 if plan.feature is None else tiles_of(plan.feature) & inside
    bone = 0 if plan.bone is None else tiles_of(plan.bone) & _clear_of_walls(inside)

    clear = places & ~touching(spread(feature, ELBOW_ROOM, inside) | bone, numbers.LARGEST)
    start = any_of(clear or places & ~touching(feature | bone, numbers.LARGEST), chance)
    bare = spread(SQUARES[3] << start, 2, inside) | bone
    if plan.is_feature_bare:
        bare |= spread(feature, organ == "gut", inside)
    wanted = numbers.FLESH_AT_FIRST + numbers.FLESH_PER_CAVE * (depth - 1)
    flesh = Bits(_densest(plan.density, inside & ~bare, wanted))
    cave = Cave(
        organ=organ,
        size=(width, height),
        inside=Bits(inside),
        flesh=flesh,
        tissue=flesh,
        total=flesh.bit_count(),
        bone=Bits(bone),
        feature=Bits(feature),
    )
    if organ == "gut":
        cave.threats.append(Patch("acid", cave.feature, marked_at=0, begins=0, ends=NEVER))
    return cave, start


def _clear_of_walls(inside: int) -> int:
    """Leave a gap along the wall for the largest body that cannot bite bone."""
    gap = numbers.LARGE - 1
    return fitting(inside, 2 * gap + 1) << (SQUARES[gap + 1].bit_length() - 1)


def _densest(density: anatomy.Field, among: int, count: int) -> int:
    """Pick about `count` tiles, but never so many that no room is left to move."""
    height, width = density.shape
    allowed = mask_of(among, (width, height))
    ranked = np.sort(density[allowed])
    return tiles_of(allowed & (density >= ranked[max(len(ranked) - count, len(ranked) // 8)]))
