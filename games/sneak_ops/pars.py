"""Working out a room's par from its ghost routes."""

import math
from fractions import Fraction
from itertools import dropwhile

from chunks.chunk import BEATS_PER_SECOND, DISK, Chunk
from chunks.route import WAIT
from games.sneak_ops.numbers import BEAT, PLAYER_O2_MAX_CHARGE
from games.sneak_ops.search import Moment, Search, resources_of
from games.sneak_ops.solver import Unsolved, ghost_route
from games.sneak_ops.stage import Stage
from games.sneak_ops.tiles import tiles_of
from games.sneak_ops.timetable import new_room, stage_of

DEPARTURES = 8
"""How many moments of the period a route is sought from."""
HUMAN_PACE = Fraction(5, 4)
SECONDS_TO_LOOK = 3


def slowest_ghost(stage: Stage, departures: int = DEPARTURES) -> int:
    """Count the beats that a ghost needs if it arrives at the worst moment of the period.

    Nothing sees the threshold, so it may wait there for the next moment that has a route.
    """
    chunk, period = stage.chunk, stage.period // BEAT
    if chunk.route:
        return period + len(list(dropwhile(WAIT.__eq__, chunk.route)))
    search, disks = Search(stage), tiles_of(chunk.find(DISK))
    resources = resources_of(stage, new_room(stage, 0), PLAYER_O2_MAX_CHARGE)
    lengths = {}
    for beat in {period * part // departures for part in range(departures)}:
        try:
            lengths[beat] = len(ghost_route(search, Moment(beat, chunk.entrance, resources), disks))
        except Unsolved:
            continue
    if not lengths:
        raise Unsolved("no route was found from any moment", chunk.entrance)
    next_routes = (
        min(((beat - arrival) % period, length) for beat, length in lengths.items())
        for arrival in range(period)
    )
    return max(wait + length for wait, length in next_routes)


def par_for(beats: int) -> int:
    """Return a par in seconds, with time to look at the room and to go at a human's pace."""
    return math.ceil(beats * HUMAN_PACE / BEATS_PER_SECOND) + SECONDS_TO_LOOK


def work_out_par(chunk: Chunk) -> int:
    return par_for(slowest_ghost(stage_of(chunk, chunk.rules)))
