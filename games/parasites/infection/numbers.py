"""Every number in Infection. Times are ticks, distances tiles, and fever tenths of a degree."""

from typing import NamedTuple

from games.engine.game import TICKS_PER_SECOND as SECOND

# The run
CAVES = 7
FLESH_AT_FIRST, FLESH_PER_CAVE = 850, 70
OPEN_PERCENT, GORGED_PERCENT = 75, 90
EXIT_SIDE, NEAREST_EXIT, FURTHEST_EXIT = 3, 9, 14
MUTATIONS_OFFERED, ORGANS_OFFERED = 3, 2
ENDING = 7 * SECOND

# The body. Tuples are indexed by size.
OPENING_SIZE, LARGE, LARGEST = 2, 4, 5
STEP = 4
BITE = (0, 6, 6, 6, 8, 8)
TILES_TO_GROW = (0, 25, 60, 120, 200, 0)
BLINK = 2 * SECOND
GROWING_BLINK = SECOND * 2 // 3
LONGEST_SLIDE = 2

# Points
BITES_PER_MULTIPLE, BEST_MULTIPLE = 15, 5
FEAST_PAUSE = SECOND
STAYING_MULTIPLE = 2
BONE_WORTH = 3
CAVE_POINTS, HEART_POINTS = 300, 1000

# Fever
NORMAL_TEMPERATURE, HIGHEST_FEVER = 370, 50
SLOW_FEVER, QUICK_FEVER = 5 * SECOND, SECOND * 2 // 3

# Waves of defenders. The pace is a percentage.
FIRST_WAVE, WAVE_INTERVAL = 5 * SECOND, 9 * SECOND
PACE_PER_CAVE, PACE_PER_FEVER = 38, 3
HEART_PACE_DEPTH = 5
"""The heart has breeders and shocks besides, so its waves come at this cave's pace."""
NEAREST_ARRIVAL, FURTHEST_ARRIVAL = 8, 14
WARNING = SECOND * 3 // 2
FAVOURITE_WEIGHT = 3


class Breed(NamedTuple):
    """The numbers of one kind of defender."""

    side: int
    step: int
    life: int
    worth: int
    """What it counts for when it is swallowed, in tiles of flesh."""
    weight: int
    """Its share of the waves."""
    first_cave: int
    most: int


BREEDS = {
    "antibody": Breed(side=1, step=7, life=12 * SECOND, worth=5, weight=6, first_cave=1, most=24),
    "macrophage": Breed(
        side=3, step=14, life=25 * SECOND, worth=25, weight=2, first_cave=1, most=4
    ),
    "killer": Breed(side=2, step=7, life=20 * SECOND, worth=15, weight=3, first_cave=2, most=3),
    "breeder": Breed(side=2, step=4 * SECOND, life=0, worth=20, weight=1, first_cave=2, most=3),
}
SCENT = 30
"""How many steps away an antibody finds its way from."""
KILLER_RANGE, KILLER_DASH = 9, 16
AIM, AIM_PER_SIZE = 24, 4
KILLER_DAZE = SECOND * 3 // 2
BROOD_WARNING = SECOND

# Doses
FIRST_DOSE, DOSE_INTERVAL = 35 * SECOND, 30 * SECOND
VOLLEY_INTERVAL = SECOND
PILLS_IN_A_VOLLEY, PILL_SIDE, PILL_SCATTER = 3, 3, 9
PILL_WARNING, PILL_LIFE = 40, SECOND * 3 // 2

# Hazards
MUCUS_STEP = 8
TIDE_INTERVAL, TIDE_LIFE, TIDE_REACH = 8 * SECOND, 2 * SECOND, 2
BREATH, GUST_WARNING, GUST, GUST_STEP = 6 * SECOND, SECOND, SECOND * 3 // 2, 5
CURRENT_STEP, VESSEL_ROWS = 6, 11
REGROWTH_INTERVAL = 2 * SECOND
PULSE_STEP, PULSE_SPACING, PULSE_LENGTH = 3, 28, 3
JOLT, NUMBNESS = SECOND * 2 // 3, 2 * SECOND

# The heart. Tuples are indexed by phase, from 0.
CORE_RADII = (7, 5, 3)
NODES = (3, 3, 4)
BEAT_INTERVALS = (6 * SECOND, 5 * SECOND, 4 * SECOND)
SHOCK_WARNINGS = (55, 50, 75)
SHOCK_LIFE, SHOCK_SPACING = 10, 13

# Mutations
DAZE = 3 * SECOND
DASH_STEPS, DASH_BLINK = 7, SECOND // 5
DECOY_LIFE = 3 * SECOND
SPORE_REACH, SPORE_LIFE, CONTAGION_REACH = 6, SECOND, 4
GULP_REACH = 3
SPIT_RANGE, SPIT_LIFE = 7, SECOND // 2
TRAIL_LIFE, TRAIL_MULTIPLE = SECOND * 2 // 3, 4
SAC_REACH, SAC_LIFE = 2, 3 * SECOND
SPRINT_AFTER, SPRINT_STEP = 2, 3
FRENZY_GAIN = 2
RESISTING_MULTIPLE = 2
BUD_STEP = 24


class Strain(NamedTuple):
    """A level of difficulty. Each keeps what the one before it added."""

    about: str
    pace: int
    volleys: int
    fever: int
    antibody_step: int


STRAINS = {
    1: Strain("The host suspects nothing.", pace=70, volleys=3, fever=0, antibody_step=7),
    2: Strain("Defenders come sooner.", pace=100, volleys=3, fever=0, antibody_step=7),
    3: Strain("Doses last longer.", pace=110, volleys=5, fever=0, antibody_step=7),
    4: Strain("Each cave begins in a fever.", pace=115, volleys=5, fever=10, antibody_step=7),
    5: Strain("Antibodies are faster.", pace=140, volleys=5, fever=10, antibody_step=6),
}
