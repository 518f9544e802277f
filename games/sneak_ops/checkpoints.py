"""Checkpoints, the extraction, death and coming back from it."""

from games.engine.game import Action, Event, IllegalAction
from games.sneak_ops import events, guards, numbers
from games.sneak_ops.alert import end_alert
from games.sneak_ops.career import Save
from games.sneak_ops.crossings import enter_chunk, note_death
from games.sneak_ops.mission import Mission
from games.sneak_ops.orders import halt
from games.sneak_ops.rooms import wake_rooms
from games.sneak_ops.state import Cause, Doing, Player, State
from games.sneak_ops.timetable import new_room
from maps.grid import Point

PAY_DISKS: Action = "save disks"
PAY_BRIEFING: Action = "save briefing"
SAVE_FREE: Action = "save free"
SKIP: Action = "skip"
ANSWERS = PAY_DISKS, PAY_BRIEFING, SAVE_FREE, SKIP
RETRY: Action = "retry"


def reach_checkpoint(mission: Mission) -> list[Event]:
    state, number = mission.state, mission.level.checkpoints[mission.here]
    state.reached = min(number, state.reached or number)
    if not (state.save and state.save.checkpoint == number and state.save.taken == state.taken):
        state.offer = number
        halt(state.player)
    return [*end_alert(mission), events.CheckpointReached(number)]


def why_not_answer(state: State, answer: Action) -> str | None:
    if state.offer is None or state.briefing:
        return "no checkpoint is asking"
    if answer != SKIP and (answer == SAVE_FREE) != state.free_checkpoints:
        return f"checkpoints are {'' if state.free_checkpoints else 'not '}free"
    if answer == PAY_DISKS and state.disks < state.numbers.checkpoint_price:
        return f"a checkpoint costs {state.numbers.checkpoint_price} disks"
    return None


def answer_offer(state: State, answer: Action) -> list[Event]:
    if objection := why_not_answer(state, answer):
        raise IllegalAction(objection)
    assert state.offer is not None
    if answer == SKIP:
        state.offer = None
        return []
    if answer == PAY_BRIEFING:
        state.briefing = numbers.BRIEFING_TIME
        return []
    state.disks -= state.numbers.checkpoint_price if answer == PAY_DISKS else 0
    return save_at(state, state.offer)


def save_at(state: State, checkpoint: int) -> list[Event]:
    state.offer, state.save = None, Save(checkpoint, list(state.taken), state.disks)
    return [events.CheckpointSaved(checkpoint)]


def to_continue_from(state: State) -> Save | None:
    """Return the last save, with the clock and the tallies as they are now."""
    save = state.save
    return save and Save(
        save.checkpoint, save.taken, save.disks, state.ticks, state.alerts, state.deaths
    )


def extract(mission: Mission) -> list[Event]:
    mission.state.outcome = "won"
    halt(mission.state.player)
    if mission.level.checkpoints:
        save_at(mission.state, 1)
    return [*end_alert(mission), events.Extracted()]


def why_not_retry(mission: Mission) -> str | None:
    if mission.state.blueprint.is_endless:
        return "the Gauntlet gives one life"
    return "the agent cannot start again now" if mission.is_frozen else None


def die(state: State, cause: Cause, shot_from: Point | None = None) -> list[Event]:
    note_death(state)
    state.cause, state.dying = cause, state.numbers.death_time
    state.deaths += 1
    halt(state.player)
    return [events.Died(cause, shot_from)]


def respawn(mission: Mission) -> list[Event]:
    """Reset the level to how it began, except that disks stay collected."""
    state, level = mission
    spawn = level.spawn(state.save.checkpoint if state.save else None)
    state.player, state.alert = Player(spawn, spawn), 0
    for at, old in enumerate(state.rooms):
        stage = level.stage(old.index)
        room = state.rooms[at] = new_room(stage, old.index)
        room.guards = old.guards
        for guard in old.guards:
            guards.begin(guard, Doing.FULL_RESET)
            guards.act(guard, guards.Surroundings(stage, room, spawn))
    wake_rooms(mission)
    enter_chunk(mission)
    return [events.Respawned(state.cause if _tip_is_due(state) else None)]


def _tip_is_due(state: State) -> bool:
    ticks, deaths = state.ticks - state.last_tip[0], state.deaths - state.last_tip[1]
    enough = ticks >= numbers.TIP_INTERVAL and deaths >= numbers.TIP_DEATHS
    due = state.cause != "retry" and (enough or ticks > numbers.TIP_OVERDUE)
    if due:
        state.last_tip = state.ticks, state.deaths
    return due
