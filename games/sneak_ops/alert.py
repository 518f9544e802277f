"""Being heard, being seen, and the alert that follows."""

from chunks import chunk as marks
from games.engine.game import Event
from games.sneak_ops import guards, numbers
from games.sneak_ops.devices import camera_cones, live_beams
from games.sneak_ops.events import AlertEnded, Knocked, Noise, Spotted, Stirred, Targeted
from games.sneak_ops.mission import Mission
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Cause, Doing, Guard, Priority, Room, Signal
from games.sneak_ops.tiles import tile
from maps.grid import Point


def make_noise(mission: Mission) -> list[Event]:
    room, place = mission.room(mission.here), mission.state.player.at
    assert room
    at = mission.level.local(room.index, place)
    room.creaked = [(point, until) for point, until in room.creaked if until > room.clock]
    if any(point == at for point, _ in room.creaked):
        return []
    room.creaked.append((at, room.clock + mission.state.numbers.noisy_floor_cooldown))
    _be_heard(mission)
    return [Noise(place)]


def knock(mission: Mission) -> list[Event]:
    state = mission.state
    state.player.next_knock = state.ticks + numbers.KNOCK_COOLDOWN
    _be_heard(mission)
    return [Knocked(state.player.at)]


def in_earshot(mission: Mission) -> list[Guard]:
    """List the guards who would hear a noise made where the player is."""
    room, level = mission.room(mission.here), mission.level
    assert room
    stage, at = level.stage(room.index), level.local(room.index, mission.state.player.at)
    return [guard for guard in room.guards if stage.is_heard(at, guard.at)]


def who_would_come(mission: Mission) -> list[Guard]:
    """List those in earshot who are not too busy, or too stunned, to mind a noise."""
    return [guard for guard in in_earshot(mission) if guards.would_heed(guard, _sound(mission))]


def _sound(mission: Mission) -> Signal:
    return Signal(mission.level.local(mission.here, mission.state.player.at), Priority.SOUND)


def _be_heard(mission: Mission) -> None:
    for guard in in_earshot(mission):
        guards.receive(guard, _sound(mission))


def _is_dozer_heard_to_stir(mission: Mission, stage: Stage, room: Room) -> bool:
    return any(
        guards.sleep_left(nap, room.clock) == numbers.STIRRING_TIME
        and room.guards[number].doing is Doing.ASLEEP
        and stage.is_heard(room.guards[number].at, _sound(mission).at)
        for number, nap in stage.naps.items()
    )


def keep_watch(mission: Mission) -> list[Event]:
    state, level = mission
    room = mission.room(mission.here)
    assert room
    stage, player = level.stage(room.index), tile(level.local(room.index, mission.exposed_at))
    witnesses = [guard for guard in room.guards if guards.cone_of(guard, stage) & player]
    seen_by: Cause | None = None
    if witnesses:
        seen_by = _why_guard_saw(witnesses[0], stage)
    elif stage.chunk.cameras and camera_cones(stage, room) & player:
        seen_by = "camera"
    elif stage.chunk.lasers and live_beams(stage, room) & player:
        seen_by = "laser"

    happened: list[Event] = []
    if stage.naps and _is_dozer_heard_to_stir(mission, stage, room):
        happened.append(Stirred())
    if seen_by:
        if not state.alert:
            state.alerts, state.cause = state.alerts + 1, seen_by
            happened.append(Spotted(seen_by))
            if seen_by == "marksman":
                happened.append(Targeted())
        state.alert = state.numbers.alert_mode_time
    elif state.alert == 1:
        return happened + end_alert(mission)
    elif state.alert:
        state.alert -= 1
    if state.alert:
        room.alerted = True
        for each in state.rooms:
            for guard in each.guards if each.alerted else ():
                guards.heed_alert(guard, any(guard is witness for witness in witnesses))
    return happened


def _why_guard_saw(guard: Guard, stage: Stage) -> Cause:
    if guard.immune_sign:
        return "immune"
    if guard.signal and guard.signal.priority is Priority.SOUND:
        return "noise" if stage.chunk.mark(guard.signal.at) == marks.NOISY else "knock"
    kind = stage.chunk.patrols[guard.number].kind
    return "guard" if kind == "plain" else kind


def end_alert(mission: Mission) -> list[Event]:
    """End the alert, sending every guard who took part to search where the player is now."""
    state, level = mission
    if not state.alert:
        return []
    state.alert, state.player.was_seen_hiding = 0, False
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
