"""Working out a room's par from its ghost routes."""

import math
from fractions import Fraction

from chunks.chunk import BEATS_PER_SECOND, DISK, Chunk
from games.sneak_ops import INFO
from games.sneak_ops.numbers import BEAT, PLAYER_O2_MAX_CHARGE
from games.sneak_ops.search import Moment
from games.sneak_ops.solver import Unsolved, ghost_route
from games.sneak_ops.tiles import tiles_of
from games.sneak_ops.timetable import stage_of

DEPARTURES = 8
"""How many moments of the period a route is sought from."""
HUMAN_PACE = Fraction(5, 4)
SECONDS_TO_LOOK = 3


def slowest_ghost(chunk: Chunk) -> int:
    """Count the beats that a ghost needs if it arrives at the worst moment of the period.

    Nothing sees the threshold, so it may wait there for the next moment that has a route.
    """
    stage = stage_of(chunk, INFO.rules_version)
    period, disks = stage.period // BEAT, tiles_of(chunk.find(DISK))
    resources = PLAYER_O2_MAX_CHARGE, 0, *(0 for _ in chunk.switches)
    lengths = {}
    for beat in {period * part // DEPARTURES for part in range(DEPARTURES)}:
        try:
            lengths[beat] = len(ghost_route(stage, Moment(beat, chunk.entrance, resources), disks))
        except Unsolved:
            continue
    next_routes = (
        min(((beat - arrival) % period, length) for beat, length in lengths.items())
        for arrival in range(period)
    )
    return max(wait + length for wait, length in next_routes)


def work_out_par(chunk: Chunk) -> int:
    """Return a par in seconds, with time to look at the room and to go at a human's pace."""
    return math.ceil(slowest_ghost(chunk) * HUMAN_PACE / BEATS_PER_SECOND) + SECONDS_TO_LOOK
