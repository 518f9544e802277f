"""Every number in Parasites. Times are in ticks and distances in tiles."""

from games.engine.game import TICKS_PER_SECOND as SECOND

STARTING_SIZE = 1
LARGEST_SIZE = 5
POINTS_PER_BITE = 10
POINTS_PER_GROWTH = 1000

PARASITE_STEP = 3
BITE_DELAY = 3
ANTIBODY_STEP = 5
QUEUED_TURNS = 3
BLINK = SECOND * 3 // 2

ANTIBODY_INTERVAL = 5 * SECOND
ANTIBODY_PERCENT = 33
ANTIBODY_DISTANCE = 8
ANTIBODY_WARNING = SECOND * 3 // 2

PILL_INTERVAL = 10 * SECOND
PILL_PERCENT = 10
FEWEST_PILLS, MOST_PILLS = 4, 8
NEAREST_PILL, FURTHEST_PILL = 5, 10
PILL_LIFE = 5 * SECOND

LAST_MORSELS = 10
INTERMISSION = SECOND * 3 // 2
HIGHEST_PRACTICE_LEVEL = 999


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
