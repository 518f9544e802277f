"""Being heard, being seen, and the alert that follows."""

from games.engine.game import Event
from games.sneak_ops import guards, numbers
from games.sneak_ops.devices import camera_cones, live_beams
from games.sneak_ops.events import AlertEnded, Noise, Spotted
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import Cause, Doing, Guard, Priority, Signal
from games.sneak_ops.tiles import tile
from maps.grid import Point, distance_squared


def in_earshot(guard: Point, noise: Point) -> bool:
    return distance_squared(guard, noise) <= numbers.SOUND_DISTANCE**2


def make_noise(mission: Mission) -> list[Event]:
    room, place = mission.room(mission.here), mission.state.player.at
    assert room
    at = mission.level.local(room.index, place)
    room.creaked = [(point, until) for point, until in room.creaked if until > room.clock]
    if any(point == at for point, _ in room.creaked):
        return []
    room.creaked.append((at, room.clock + mission.state.numbers.noisy_floor_cooldown))
    for guard in room.guards:
        if in_earshot(guard.at, at):
            guards.receive(guard, Signal(at, Priority.SOUND))
    return [Noise(place)]


def keep_watch(mission: Mission) -> list[Event]:
    state, level = mission
    room = mission.room(mission.here)
    assert room
    stage, player = level.stage(room.index), tile(level.local(room.index, state.player.at))
    witnesses = [guard for guard in room.guards if guards.cone_of(guard, stage) & player]
    seen_by: Cause | None = None
    if witnesses:
        seen_by = _why_guard_saw(witnesses[0])
    elif camera_cones(stage, room) & player:
        seen_by = "camera"
    elif live_beams(stage, room) & player:
        seen_by = "laser"

    happened: list[Event] = []
    if seen_by:
        if not state.alert:
            state.alerts, state.cause = state.alerts + 1, seen_by
            happened.append(Spotted(seen_by))
        state.alert = state.numbers.alert_mode_time
    elif state.alert == 1:
        return end_alert(mission)
    elif state.alert:
        state.alert -= 1
    if state.alert:
        room.alerted = True
        for each in state.rooms:
            for guard in each.guards if each.alerted else ():
                guards.heed_alert(guard, any(guard is witness for witness in witnesses))
    return happened


def _why_guard_saw(guard: Guard) -> Cause:
    if guard.immune_sign:
        return "immune"
    return "noise" if guard.signal and guard.signal.priority is Priority.SOUND else "guard"


def end_alert(mission: Mission) -> list[Event]:
    """End the alert, sending every guard who took part to search where the player is now."""
    state, level = mission
    if not state.alert:
        return []
    state.alert = 0
    for room in state.rooms:
        last_seen = Signal(level.local(room.index, state.player.at), Priority.SIGHT)
        for guard in room.guards if room.alerted else ():
            guards.stand_down(guard, last_seen)
        room.alerted = False
    return [AlertEnded()]


def shooter(mission: Mission) -> Point | None:
    """Return the place of a guard who has finished aiming, if one has."""
    for room in mission.state.rooms if mission.state.alert else ():
        for guard in room.guards:
            if guard.doing is Doing.AIM and guard.timer <= 0:
                return mission.level.place(room.index, guard.at)
    return None
