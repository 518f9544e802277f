"""Every number in Sneak Ops. Times are in ticks and distances in tiles."""

from fractions import Fraction
from typing import Any, NamedTuple

from chunks.chunk import BEATS_PER_SECOND, Twist
from games.engine.game import TICKS_PER_SECOND as SECOND

PLAYER_SPEED = BEATS_PER_SECOND
"""The player's speed in tiles a second, diagonals included."""
BEAT = SECOND // PLAYER_SPEED
"""One step of the player: the unit of a chunk's timers, of a turn, and of the solver."""
QUEUED_STEPS = 4
QUEUED_REPEATS = 2
PLAYER_ATTACK_RANGE = Fraction(3, 2)
ATTACK_DURATION = 2 * BEAT
VENT_CRAWL_TIME = 4 * BEAT

PLAYER_O2_MAX_CHARGE = 5 * SECOND
PLAYER_O2_ALERT = 2 * SECOND

DETECTION_COLLIDER_RADIUS = Fraction(1, 2)
MARKSMAN_ANGLE = 24
MARKSMAN_RANGE = 2
"""How many times as far as any other guard a marksman sees."""
STIRRING_TIME = 5 * BEAT
"""How long before a dozer wakes he shows it."""
KNOCK_COOLDOWN = 2 * SECOND
SURVEILLANCE_BLIND_SPOT = Fraction(3, 2)
NEW_SOUND_DISTANCE = 2

GUARD_TURN = 3
"""The time to turn a sixteenth of a circle. In an alert it is one tick."""
GUARD_GLANCE = BEAT
REACT_TIME = 3 * BEAT
SURRENDER_TIME = 22
ENEMY_FLINCH_DURATION = BEAT
ENEMY_STUNNED_DURATION = 6 * SECOND
ENEMY_GET_UP_DURATION = 3 * BEAT
IMMUNE_SIGN_TIME = SECOND * 3 // 2

CAMERA_TURN = 8
CAMERA_SLIDE = 2 * BEAT
CAMERA_REST = 2 * BEAT
"""The least time that a camera rests at each end of a turn or a rail."""
LONGEST_PERIOD = 48 * SECOND
PILOT_WARNING = 4 * BEAT
"""How long before a laser changes its pilot light says so."""

WAKE_AHEAD, WAKE_BEHIND = 30, 16
"""Chunks further than these many rows from the player sleep."""

BRIEFING_TIME = 15 * SECOND
TIP_INTERVAL = 60 * SECOND
TIP_DEATHS = 4
TIP_OVERDUE = 120 * SECOND


class Numbers(NamedTuple):
    """The numbers that a rules version may set. The defaults are those of version 1."""

    guard_step: int = 2 * BEAT
    guard_chase_step: int = BEAT + 1
    sentry_rest: int = SECOND * 3 // 2
    wait_waypoint_time: int = 2 * SECOND
    see_angle: int = 70
    see_distance: int = 4
    sound_distance: int = 5
    noisy_floor_cooldown: int = 2 * SECOND
    alert_mode_time: int = 6 * SECOND
    player_o2_discharge_rate: int = 1
    player_o2_recharge_rate: int = 3
    death_time: int = 4 * BEAT
    checkpoint_price: int = 20
    can_knock: bool = False


NUMBERS = {1: Numbers(), 2: Numbers(can_knock=True)}
"""The numbers of each rules version. The others in this file hold in every version."""

TWISTS: dict[Twist, dict[str, Any]] = {
    "blackout": {"see_distance": 3},
    "rain": {"sound_distance": 3},
    "hush": {"sound_distance": 7},
    "floodlights": {"see_angle": 90},
    "goggles": {"see_distance": 5, "see_angle": 50},
    "inspection": {"guard_step": BEAT * 3 // 2},
}
"""The numbers that each of a day's twists changes. They are all ones that a `Stage` reads."""
