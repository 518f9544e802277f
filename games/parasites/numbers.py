"""Every number in Parasites. Times are in ticks and distances in tiles."""

from typing import NamedTuple

from games.engine.game import TICKS_PER_SECOND as SECOND

STARTING_SIZE = 1

QUEUED_TURNS = 3


LAST_MORSELS = 10
HIGHEST_PRACTICE_LEVEL = 999


class Numbers(NamedTuple):
    """The numbers that a rules version may set. The defaults are those of version 1."""

    largest_size: int = 5
    points_per_bite: int = 10
    points_per_growth: int = 1000
    parasite_step: int = 3
    bite_delay: int = 3
    antibody_step: int = 5
    blink: int = SECOND * 3 // 2
    antibody_interval: int = 5 * SECOND
    antibody_percent: int = 33
    antibody_distance: int = 8
    antibody_warning: int = SECOND * 3 // 2
    pill_interval: int = 10 * SECOND
    pill_percent: int = 10
    fewest_pills: int = 4
    most_pills: int = 8
    nearest_pill: int = 5
    furthest_pill: int = 10
    pill_life: int = 5 * SECOND
    intermission: int = SECOND * 3 // 2


NUMBERS = {1: Numbers()}
"""The numbers of each rules version. The others in this file hold in every version."""


def cave_width(level: int) -> int:
    return min(37 + (level - 1) * 2, 50)


def cave_height(level: int) -> int:
    return min(26 + (level - 1) * 2, 35)


def antibody_cap(level: int) -> int:
    return min(level * 3, 20)


def opening_antibodies(level: int) -> int:
    return min(level - 1, antibody_cap(level))


def reaction_delay(level: int) -> int:
    return max(23 - level, 15)
