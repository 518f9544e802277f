"""Cameras, lasers, switches and doors: each a plain function of its room."""

from functools import lru_cache

from chunks import chunk as marks
from chunks.chunk import Camera, Laser
from games.sneak_ops import numbers
from games.sneak_ops.guards import QUARTER_TURN
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles
from maps.grid import Point
from maps.sight import FACINGS

LOCKDOWN, CARD_ONLY = "LOCKDOWN", "CARD ONLY"
SWEEP_NOTCHES = 2 * QUARTER_TURN


def shortest_sweeps(camera: Camera) -> tuple[int, int]:
    """Return the least time that a camera needs to turn there and back, and to slide likewise."""
    turn = 2 * (SWEEP_NOTCHES * numbers.CAMERA_TURN + numbers.CAMERA_REST)
    slide = 2 * ((len(camera.rail) - 1) * numbers.CAMERA_SLIDE + numbers.CAMERA_REST)
    return turn if camera.rotation else 1, slide if len(camera.rail) > 1 else 1


def camera_poses(stage: Stage, room: Room) -> tuple[tuple[Point, int], ...]:
    """Return each camera's place and facing."""
    return _poses_at(stage, room.clock - room.camera_lag)


@lru_cache(maxsize=8)
def _poses_at(stage: Stage, clock: int) -> tuple[tuple[Point, int], ...]:
    return tuple(_pose_at(stage, number, clock) for number in range(len(stage.sweeps)))


def _pose_at(stage: Stage, number: int, clock: int) -> tuple[Point, int]:
    camera, (turn_cycle, slide_cycle) = stage.chunk.cameras[number], stage.sweeps[number]
    time = clock - camera.delay * BEAT
    along = _there_and_back(time, slide_cycle, len(camera.rail) - 1, numbers.CAMERA_SLIDE)
    # It starts square to its arm, and so half way through a sweep.
    time += QUARTER_TURN * numbers.CAMERA_TURN
    turned = _there_and_back(time, turn_cycle, SWEEP_NOTCHES, numbers.CAMERA_TURN) - QUARTER_TURN
    return camera.rail[along], (camera.facing + camera.rotation * turned) % len(FACINGS)


def _there_and_back(time: int, cycle: int, notches: int, ticks_each: int) -> int:
    """Return the position on a back-and-forth sweep that rests at each end."""
    coming_back, since = divmod(time % cycle, (cycle + 1) // 2)
    moved = min(since // ticks_each, notches)
    return notches - moved if coming_back else moved


def camera_cones(stage: Stage, room: Room) -> Tiles:
    seen = 0
    for pose in camera_poses(stage, room):
        seen |= stage.cone(*pose, has_blind_spot=True)
    return seen


def power_left(stage: Stage, room: Room, mark: str) -> int:
    """Return how long switches will hold this power door open, or this pink laser off."""
    times = zip(stage.chunk.switches, room.switches, strict=True)
    return max((left for switch, left in times if mark in switch.opens), default=0)


def laser_state(stage: Stage, room: Room, laser: Laser) -> tuple[bool, int | None]:
    """Return whether a laser is on, and in how many ticks that will change, if it will."""
    if laser.pink:
        left = power_left(stage, room, laser.name)
        return not left, left or None
    if not laser.off:
        return True, None
    on, cycle = laser.on * BEAT, (laser.on + laser.off) * BEAT
    phase = (room.clock - 1 - laser.delay * BEAT) % cycle
    return (True, on - phase) if phase < on else (False, cycle - phase)


def live_beams(stage: Stage, room: Room) -> Tiles:
    lasers = zip(stage.chunk.lasers, stage.beams, strict=True)
    return sum(beam for laser, beam in lasers if laser_state(stage, room, laser)[0])


def why_shut(
    stage: Stage, room: Room | None, door: Point, from_row: int, alert: bool
) -> str | None:
    """Return the sign that a door shows to a player in this row, or `None` if it would open."""
    chunk = stage.chunk
    mark = chunk.mark(door)
    if mark == marks.LOCKED_DOOR:
        return "STAFF ONLY"
    wrong_side = {marks.UP_DOOR: from_row < door[1], marks.DOWN_DOOR: from_row > door[1]}
    if wrong_side.get(mark):
        return "ONE WAY"
    if mark in marks.POWER_DOORS and not (room and power_left(stage, room, mark)):
        return "POWER LOCK"
    if mark == marks.CARD_DOOR and not (room and room.has_card):
        return CARD_ONLY
    inside = 0 < door[1] < chunk.height - 1 and chunk.kind not in marks.SAFE_KINDS
    return LOCKDOWN if alert and inside else None
