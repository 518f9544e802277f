"""Drawing what changes in a chunk without walking about: cones, lasers, doors, switches, disks."""

from functools import lru_cache

from chunks import chunk as marks
from chunks.chunk import Chunk
from games.sneak_ops import devices, numbers
from games.sneak_ops.guards import cone_of
from games.sneak_ops.mission import Mission
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles
from maps.grid import Point, distance_squared
from tui.games.sneak_ops import things
from tui.games.sneak_ops.sheets import Sheet

SHUT_DOORS = {marks.UP_DOOR: things.UP_DOOR, marks.DOWN_DOOR: things.DOWN_DOOR}
SHUT_DOORS |= {marks.PLAIN_DOOR: things.DOOR, marks.LOCKED_DOOR: things.LOCKED_DOOR}


def cones_in(stage: Stage, room: Room) -> dict[str, Tiles]:
    """Return a room's vision cones by ink, from the very functions that detect the player."""
    guards = 0
    for guard in room.guards:
        guards |= cone_of(guard, stage)
    cameras = devices.camera_cones(stage, room)
    return (
        {"alert-cone": guards | cameras}
        if room.alerted
        else {"camera-cone": cameras, "cone": guards}
    )


def what_fixtures_show(mission: Mission, room: Room, still: bool) -> object:
    """Return a cache key for a room's cones and fixtures, far quicker to find than to draw them."""
    state, stage = mission.state, mission.level.stage(room.index)
    lasers = (devices.laser_state(stage, room, laser) for laser in stage.chunk.lasers)
    return (
        (state.player.at, len(state.taken), bool(state.alert), state.save, room.alerted),
        [(guard.at, guard.facing, guard.doing) for guard in room.guards],
        devices.camera_poses(stage, room),
        [(on, pilot_is_lit(room.clock, change_in, still)) for on, change_in in lasers],
        list(map(bool, room.switches)),
    )


def draw_fixtures(sheet: Sheet, mission: Mission, room: Room, top: int, still: bool) -> None:
    """Draw a room's fixtures. `top` is the row of the sheet at which the chunk starts."""
    state, level = mission
    stage = level.stage(room.index)
    chunk, player = stage.chunk, level.local(room.index, state.player.at)
    for laser in (laser for laser in chunk.lasers if 0 <= laser.beam[0][1] + top < sheet.rows):
        on, change_in = devices.laser_state(stage, room, laser)
        beam = (
            things.FENCE if laser.is_fence else things.PINK_BEAM if laser.pink else things.RED_BEAM
        )
        for x, y in laser.beam:
            sheet.put(beam if on else things.DEAD_BEAM, x, y + top)
        x, y = laser.beam[0]
        sheet.put(
            things.emitter(laser.pink, pilot_is_lit(room.clock, change_in, still)), x - 1, y + top
        )
    for switch, left in zip(chunk.switches, room.switches, strict=True):
        sheet.put(
            things.PRESSED_SWITCH if left else things.SWITCH, switch.at[0], switch.at[1] + top
        )
    for x, y in stage.doors:
        if 0 <= y + top < sheet.rows:
            sheet.put(_door(stage, room, (x, y), player, state.alert > 0), x, y + top)
    for x, y in _places(chunk, marks.DISK):
        if 0 <= y + top < sheet.rows and level.place(room.index, (x, y)) not in state.taken:
            sheet.put(things.DISK, x, y + top)
    for x, y in _places(chunk, marks.CHECKPOINT):
        saved = state.save and state.save.checkpoint == level.checkpoints[room.index]
        sheet.put(things.SAVED_CHECKPOINT if saved else things.CHECKPOINT, x, y + top)
    for (x, y), facing in devices.camera_poses(stage, room):
        sheet.put(things.camera(facing), x, y + top)


_places = lru_cache(maxsize=32)(Chunk.find)


def pilot_is_lit(clock: int, change_in: int | None, still: bool) -> bool:
    """Blink a pilot light, faster before a change. With reduced motion it just goes dark then."""
    soon = change_in is not None and change_in <= numbers.PILOT_WARNING
    if still or change_in is None:
        return not soon
    return clock // (3 if soon else 15) % 2 == 0


def _door(stage: Stage, room: Room, door: Point, player: Point, alert: bool) -> things.Thing:
    mark = stage.chunk.mark(door)
    why = devices.why_shut(stage, room, door, player[1], alert)
    if why == devices.LOCKDOWN:
        return things.LOCKED_DOOR
    if mark in marks.POWER_DOORS:
        return things.POWER_DOOR if why else things.OPEN_POWER_DOOR
    approached = distance_squared(door, player) <= 1 and not why
    if approached or any(guard.at == door for guard in room.guards):
        return things.OPEN_DOOR
    return SHUT_DOORS[mark]
