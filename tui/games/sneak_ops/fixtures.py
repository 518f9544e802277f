"""What changes in a chunk without moving about: lasers, doors, switches, disks and cards."""

from collections.abc import Iterator
from functools import lru_cache

from chunks import chunk as marks
from chunks.chunk import Chunk
from games.sneak_ops import devices, numbers
from games.sneak_ops.mission import Mission
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from maps.grid import Point, distance_squared
from tui.games.sneak_ops import things

SHUT_DOORS = {marks.UP_DOOR: things.UP_DOOR, marks.DOWN_DOOR: things.DOWN_DOOR}
SHUT_DOORS |= {marks.PLAIN_DOOR: things.DOOR, marks.LOCKED_DOOR: things.LOCKED_DOOR}
SHUT_DOORS |= {marks.CARD_DOOR: things.UNLOCKED_CARD_DOOR}


def what_fixtures_show(mission: Mission, stage: Stage, room: Room, still: bool) -> object:
    """Return a cache key for a room's fixtures, far quicker to find than to draw them."""
    state, doors, clock = mission.state, stage.doors, room.clock
    agent = mission.level.local(room.index, state.player.at)
    shown: list[object] = [stage, len(state.taken), state.alert > 0, state.save, room.has_card]
    if doors:
        shown += _sides_of_doors(stage, agent), [it.at for it in room.guards if it.at in doors]
    is_powered = any(room.switches)
    for laser in stage.chunk.lasers:
        if laser.off or is_powered:  # No other can change.
            on, change_in = devices.laser_state(stage, room, laser)
            shown += on, pilot_is_lit(clock, change_in, still)
    return shown + list(map(bool, room.switches)) if is_powered else shown


@lru_cache(maxsize=8)
def _sides_of_doors(stage: Stage, agent: Point) -> object:
    """A door answers only to which side the agent is on, and whether it is next to it."""
    x, y = agent
    return [(y > row, y < row, abs(x - column) + abs(y - row) <= 1) for column, row in stage.doors]


def fixtures_of(mission: Mission, room: Room, still: bool) -> Iterator[tuple[things.Thing, Point]]:
    """List a room's fixtures as they look now, each with its tile in the chunk."""
    state, level = mission
    stage = level.stage(room.index)
    chunk, player = stage.chunk, level.local(room.index, state.player.at)
    for laser in chunk.lasers:
        on, change_in = devices.laser_state(stage, room, laser)
        beam = (
            things.FENCE if laser.is_fence else things.PINK_BEAM if laser.pink else things.RED_BEAM
        )
        for point in laser.beam:
            yield beam if on else things.DEAD_BEAM, point
        x, y = laser.beam[0]
        yield things.emitter(laser.pink, pilot_is_lit(room.clock, change_in, still)), (x - 1, y)
    for switch, left in zip(chunk.switches, room.switches, strict=True):
        yield things.PRESSED_SWITCH if left else things.SWITCH, switch.at
    for door in stage.doors:
        yield _door(stage, room, door, player, state.alert > 0), door
    for point in _places(chunk, marks.DISK):
        if level.place(room.index, point) not in state.taken:
            yield things.DISK, point
    for point in () if room.has_card else _places(chunk, marks.CARD):
        yield things.CARD, point
    for point in _places(chunk, marks.CHECKPOINT):
        saved = state.save and state.save.checkpoint == level.checkpoints.get(room.index)
        yield things.SAVED_CHECKPOINT if saved else things.CHECKPOINT, point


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
        return things.OPEN_CARD_DOOR if mark == marks.CARD_DOOR else things.OPEN_DOOR
    return things.CARD_DOOR if why == devices.CARD_ONLY else SHUT_DOORS[mark]
