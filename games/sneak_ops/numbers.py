"""Every number in Sneak Ops. Times are in ticks and distances in tiles."""

from fractions import Fraction

from chunks.chunk import BEATS_PER_SECOND
from games.engine.game import TICKS_PER_SECOND as SECOND

PLAYER_SPEED = BEATS_PER_SECOND
"""Tiles a second, diagonals included."""
BEAT = SECOND // PLAYER_SPEED
"""One step of the player: the unit of a chunk's timers, of a turn, and of the solver."""
QUEUED_STEPS = 4
QUEUED_REPEATS = 2
PLAYER_ATTACK_RANGE = Fraction(3, 2)
ATTACK_DURATION = 2 * BEAT
VENT_CRAWL_TIME = 4 * BEAT
DEATH_TIME = 4 * BEAT

PLAYER_O2_MAX_CHARGE = 5 * SECOND
PLAYER_O2_DISCHARGE_RATE = 1
PLAYER_O2_RECHARGE_RATE = 3
PLAYER_O2_ALERT = 2 * SECOND

SEE_ANGLE = 70
SEE_DISTANCE = 4
DETECTION_COLLIDER_RADIUS = Fraction(1, 2)
SURVEILLANCE_BLIND_SPOT = Fraction(3, 2)
SOUND_DISTANCE = 5
NEW_SOUND_DISTANCE = 2
NOISY_FLOOR_COOLDOWN = 2 * SECOND

GUARD_STEP = 2 * BEAT
GUARD_CHASE_STEP = BEAT + 1
GUARD_TURN = 3
"""For each sixteenth of a circle. In an alert it is one tick."""
GUARD_GLANCE = BEAT
SENTRY_REST = SECOND * 3 // 2
WAIT_WAYPOINT_TIME = 2 * SECOND
REACT_TIME = 3 * BEAT
SURRENDER_TIME = 22
ALERT_MODE_TIME = 6 * SECOND
ENEMY_FLINCH_DURATION = BEAT
ENEMY_STUNNED_DURATION = 6 * SECOND
ENEMY_GET_UP_DURATION = 3 * BEAT
IMMUNE_SIGN_TIME = SECOND * 3 // 2

CAMERA_TURN = 8
CAMERA_SLIDE = 2 * BEAT
CAMERA_REST = 2 * BEAT
"""At least, at each end of a turn or a rail."""
LONGEST_PERIOD = 48 * SECOND

WAKE_AHEAD, WAKE_BEHIND = 30, 16
"""Chunks further than these many rows from the player sleep."""

CHECKPOINT_PRICE = 20
BRIEFING_TIME = 15 * SECOND
TIP_INTERVAL = 60 * SECOND
TIP_DEATHS = 4
TIP_OVERDUE = 120 * SECOND
