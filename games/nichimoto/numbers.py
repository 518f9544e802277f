"""Every number in Nichimoto. Times are in ticks."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from games.engine.game import TICKS_PER_SECOND as SECOND
from maps.grid import Point

Twist: TypeAlias = Literal["plain", "teleport", "jump", "anti"]

LEAST_LEVELS = 12
MOST_NEW = 10
MOST_REVIEWED = 20
MOST_ROOMS = {"short": 4, "original": 9}
CHOICES = 4

LEAST_STEPS = 14
"""The fewest steps that a room may take. In fewer, a guesser would too often be lucky."""
STEPS_A_JUMP = 2

LONGEST_CORRIDOR = 12
SLOWEST_PACE = 250

DOOR_SYMBOLS, COPIES = 8, 3
"""The door has as many copies of every symbol as of the right one, so counting tells nothing."""

FULL_RATE = 100
RATE_A_LOCK = 12
RATE_A_LAP, MOST_LAPS_COUNTED = 6, 6

OF_EACH_KIND = 8
"""How many jewels, and how many anti-jewels, a room with both has."""
TELEPORTS = 2
TWISTS: tuple[Twist, ...] = ("plain", "teleport", "jump", "anti")


class Numbers(NamedTuple):
    """The numbers that a rules version may set. The defaults are those of version 1."""

    hints: int = 2
    """How many right answers a new symbol carries its reading for."""
    comeback: int = 2
    """How many deals later a missed symbol is back in the cat's way."""
    map: int = 3 * SECOND
    interlude: int = SECOND
    reveal: int = SECOND * 3 // 2
    right_gain: int = SECOND * 2 // 5
    wrong_cost: int = 3 * SECOND
    time_a_step: Mapping[str, int] = {
        "easy": SECOND * 9 // 2,
        "normal": SECOND * 3,
        "hard": SECOND * 12 // 5,
    }
    """The time that a room's bar holds for each step of a good way round it."""
    lock_time: Mapping[str, int] = {"easy": 19 * SECOND, "normal": 14 * SECOND, "hard": 10 * SECOND}
    block: int = 2 * SECOND
    """How long a lock jams for each wrong choice made at it."""
    pause: int = SECOND * 3 // 2
    """How long after its last letter a wrong answer is taken to be whole, from rules 2."""


NUMBERS = {1: Numbers(), 2: Numbers()}
"""The numbers of each rules version. The others in this file hold in every version."""


def rooms(level: int) -> int:
    return min(3 + (level - 1) * 6 // (LEAST_LEVELS - 1), 9)


def corridor_steps(symbols: int) -> int:
    """Return a corridor's time, in steps. It has no way to find, but leaves room for a miss."""
    return 4 + (symbols * 2 + 2) // 3


def locks(level: int) -> int:
    return 1 + (level > 2) + (level > 6)


def twist(level: int, room: int) -> Twist:
    """Pick a room's twist. Each early level ends on a new one, and later levels cycle them all."""
    if level <= len(TWISTS) and room == rooms(level) - 1:
        return TWISTS[level - 1]
    return TWISTS[(room + level) % min(max(level - 1, 1), len(TWISTS))]


def floor_size(level: int, twist: Twist) -> Point:
    return (8, 6) if level > 6 or twist == "anti" else (7, 5)


def jewels(level: int) -> int:
    return min(5 + level // 4, 7)


def rate(lap: int, lock: int = 0) -> int:
    return FULL_RATE + RATE_A_LAP * min(lap, MOST_LAPS_COUNTED) + RATE_A_LOCK * lock


def pace(symbol_length: float, answer_length: float) -> int:
    """Return the time that symbols and answers of these mean lengths get, in percent."""
    return round(min(max(100, 60 * symbol_length, 25 * answer_length), SLOWEST_PACE))
