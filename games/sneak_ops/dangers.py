"""What would give the agent away: along a path, after the next step, and at an alert."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from chunks import chunk as marks
from games.engine.codec import copy_of
from games.sneak_ops.devices import camera_cones, camera_poses, live_beams
from games.sneak_ops.guards import cone_of
from games.sneak_ops.mission import Mission
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.rooms import run_room
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles, tile
from maps.grid import Point

Hazard: TypeAlias = Literal["cone", "beam", "noise", "gas"]


class Watcher(NamedTuple):
    """A guard, camera or laser, by its room and its number there."""

    kind: Literal["guard", "camera", "laser"]
    room: int
    number: int

    def place(self, mission: Mission) -> Point | None:
        """Say where it is now, unless its room is asleep."""
        room, stage = mission.room(self.room), mission.level.stage(self.room)
        if room is None:
            return None
        if self.kind == "guard":
            at = room.guards[self.number].at
        elif self.kind == "camera":
            at = camera_poses(stage, room)[self.number][0]
        else:
            x, y = stage.chunk.lasers[self.number].beam[0]
            at = x - 1, y
        return mission.level.place(self.room, at)


def all_cones(stage: Stage, room: Room) -> Tiles:
    seen = camera_cones(stage, room)
    for guard in room.guards:
        seen |= cone_of(guard, stage)
    return seen


def hazards_along(mission: Mission, path: Iterable[Point]) -> dict[Point, Hazard]:
    """Find the worst hazard on each tile of a path, as things stand. A dark beam counts too."""
    level = mission.level
    cones = {room.index: all_cones(level.stage(room.index), room) for room in mission.state.rooms}
    hazards: dict[Point, Hazard] = {}
    for point in path:
        index, mark = level.index_at(point[1]), level.mark(point)
        local = level.local(index, point)
        if cones.get(index, 0) & tile(local):
            hazards[point] = "cone"
        elif mark in marks.RED_BEAM + marks.PINK_BEAM:
            hazards[point] = "beam"
        elif mark == marks.NOISY:
            hazards[point] = "noise"
        elif local in level.chunks[index].gas:
            hazards[point] = "gas"
    return hazards


def watched_next(mission: Mission, room: Room) -> Tiles:
    """Return the tiles of a room that detect the agent at any moment of the next step."""
    stage, room = mission.level.stage(room.index), copy_of(room)
    player, watched = mission.level.local(room.index, mission.state.player.at), 0
    for _ in range(BEAT):
        run_room(stage, room, player)
        watched |= all_cones(stage, room) | live_beams(stage, room)
    return watched


def is_watched_next(mission: Mission, point: Point) -> bool:
    room = mission.room(mission.level.index_at(point[1]))
    return bool(room and watched_next(mission, room) & tile(mission.level.local(room.index, point)))


def who_sees(mission: Mission) -> Watcher | None:
    """Name what detects the agent now, in the order that the rules ask."""
    level, index = mission.level, mission.here
    room, stage = mission.room(index), level.stage(index)
    assert room
    player = tile(level.local(index, mission.exposed_at))
    sights = {
        "guard": [cone_of(guard, stage) for guard in room.guards],
        "camera": [stage.cone(*pose, has_blind_spot=True) for pose in camera_poses(stage, room)],
        "laser": [beam & live_beams(stage, room) for beam in stage.beams],
    }
    for kind in ("guard", "camera", "laser"):
        for number, tiles in enumerate(sights[kind]):
            if tiles & player:
                return Watcher(kind, index, number)
    return None
