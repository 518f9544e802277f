"""Waking the chunks near the player, and running them."""

from games.sneak_ops import guards, numbers
from games.sneak_ops.mission import Mission
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.timetable import new_room
from maps.grid import Point


def wake_rooms(mission: Mission) -> None:
    """Wake the chunks near the player. One that slept restarts at the start of its period."""
    state, level = mission
    y = state.player.at[1]
    lowest, highest = (
        level.index_at(y + numbers.WAKE_BEHIND),
        level.index_at(y - numbers.WAKE_AHEAD),
    )
    state.rooms = [
        mission.room(index) or new_room(level.stage(index), index)
        for index in range(lowest, highest + 1)
    ]


def run_room(stage: Stage, room: Room, player: Point) -> None:
    room.clock += 1
    surroundings = guards.Surroundings(stage, room, player)
    for guard in room.guards:
        guards.act(guard, surroundings)
    for number, switch in enumerate(stage.chunk.switches):
        held = switch.at == player
        room.switches[number] = (
            switch.duration * numbers.BEAT if held else max(room.switches[number] - 1, 0)
        )
    if room.alerted:
        room.camera_lag = (room.camera_lag + 1) % stage.period
    elif room.camera_lag:
        room.camera_lag -= 1  # They hurry back onto the timetable.
