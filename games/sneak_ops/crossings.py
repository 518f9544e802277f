"""Keeping account of how each room is crossed. Nothing here changes the course of a mission."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from games.engine.game import Event
from games.sneak_ops import events
from games.sneak_ops.career import Save
from games.sneak_ops.marks import is_graded, marks_won
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import Crossing, State


def enter_chunk(mission: Mission) -> None:
    """Begin a visit to the chunk that the agent is in."""
    state, index = mission.state, mission.here
    state.visiting, state.visit_began = index, state.ticks
    chunk = mission.level.chunks[index]
    if is_graded(chunk) and index not in state.crossings:
        state.crossings[index] = Crossing(chunk.disk_count)


def follow_agent(mission: Mission, happened: Sequence[Event]) -> list[Event]:
    """Enter one tick of play, and what happened in it, in the account of the agent's room."""
    state = mission.state
    left = _change_chunk(mission) if happened and mission.here != state.visiting else []
    if crossing := state.crossings.get(state.visiting):
        if crossing.is_timed:
            crossing.ticks += 1
        # An alert from the room before spoils this one only once the agent is seen here.
        if state.alert == state.numbers.alert_mode_time:
            crossing.is_clean = False
        for event in happened:
            if isinstance(event, events.Punched):
                crossing.is_clean &= mission.level.chunks[state.visiting].needs_a_punch
            elif isinstance(event, events.DiskTaken):
                _count_disk(crossing, state.ticks - state.visit_began)
    return left


def _count_disk(crossing: Crossing, ticks_of_visit: int) -> None:
    crossing.disks_left -= 1
    if not crossing.is_timed:
        # Otherwise one could dash through under par, and come back for the disks at leisure.
        crossing.is_timed = True
        crossing.ticks += ticks_of_visit


def _change_chunk(mission: Mission) -> list[Event]:
    state, index = mission.state, mission.state.visiting
    crossing = state.crossings.get(index)
    enter_chunk(mission)
    if crossing is None or state.visiting < index:
        return []
    crossing.is_timed = False
    if crossing.left_at is None:
        crossing.left_at, state.last_cleared = state.ticks, index
        state.rooms_cleared += 1
    marks = marks_won(mission, index)
    assert marks is not None
    return [events.RoomLeft(index, marks)]


def note_death(state: State) -> None:
    if crossing := state.crossings.get(state.visiting):
        crossing.is_clean = False


def carry_over(mission: Mission, save: Save, carried: Mapping[int, Crossing]) -> None:
    """Take up the account of a level that is continued from a save."""
    state, level = mission
    taken = Counter(level.index_at(y) for _, y in save.taken)
    saved_at = level.index_at(level.spawn(save.checkpoint)[1])
    for index, chunk in enumerate(level.chunks):
        if not is_graded(chunk):
            continue
        disks_left = chunk.disk_count - taken[index]
        if index in carried:
            crossing = replace(carried[index], disks_left=disks_left)
            if index > saved_at and disks_left != carried[index].disks_left:
                # Its disks have been put back, so it is timed afresh.
                crossing = Crossing(disks_left, crossing.is_clean)
        elif index < saved_at:
            # A save from before there were marks has only the mission's totals to go by.
            is_clean = not (save.alerts or save.deaths)
            crossing = Crossing(disks_left, is_clean, save.ticks, False, left_at=save.ticks)
        elif taken[index]:
            crossing = Crossing(disks_left)
        else:
            continue
        state.crossings[index] = crossing
        state.rooms_cleared += crossing.left_at is not None
