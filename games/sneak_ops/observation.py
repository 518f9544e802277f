"""The rooms that are awake as plain data, for programs. Points are the level's, as in `go X Y`.

It leaves out the guards' plans, and every timer that the screen has no gauge for.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from chunks import chunk as marks
from chunks.chunk import WIDTH
from games.engine.game import Observation
from games.sneak_ops import devices, numbers
from games.sneak_ops.guards import cone_of, is_stirring
from games.sneak_ops.mission import Mission
from games.sneak_ops.routes import barrier
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Doing, Room, State
from games.sneak_ops.tiles import points_of
from maps.grid import Point

# The legend is a promise, so it is kept apart from the marks of a chunk's file, which may grow.
LEGEND = {
    **dict.fromkeys(marks.SOLID, "#"),
    **dict.fromkeys(marks.GROUND, "."),
    **dict.fromkeys(marks.DOORS, "+"),
    **dict.fromkeys(marks.SWITCHES, "S"),
    **dict.fromkeys(marks.VENTS, "V"),
    **dict.fromkeys(marks.RED_BEAM + marks.PINK_BEAM, "-"),
    marks.LOCKER: "B",
    marks.CARD: "K",
    marks.HOLE: "O",
    marks.NOISY: ":",
    marks.DISK: "$",
    marks.CHECKPOINT: "C",
    marks.HELIPAD: "H",
}
PATROLLED, FENCE, SHUT_DOOR = ",", "=", "X"
DOOR_KINDS = {
    marks.PLAIN_DOOR: "plain",
    marks.LOCKED_DOOR: "locked",
    marks.CARD_DOOR: "card",
    marks.UP_DOOR: "up",
    marks.DOWN_DOOR: "down",
    **dict.fromkeys(marks.POWER_DOORS, "power"),
}
FACINGS = (
    *("n", "nne", "ne", "ene", "e", "ese", "se", "sse"),
    *("s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw"),
)
DOINGS = {
    Doing.PATROL: "patrolling",
    Doing.FULL_RESET: "patrolling",
    Doing.CHECK_SIDES: "checking sides",
    Doing.RESET_PATROL: "walking home",
    Doing.REACT_TO_SIGNAL: "reacting",
    Doing.GO_TO_SIGNAL: "investigating",
    Doing.CONFUSED: "confused",
    Doing.CHASE: "chasing",
    Doing.AIM: "aiming",
    Doing.IMMOBILIZED: "grabbed",
    Doing.FLINCH: "flinching",
    Doing.STUNNED: "stunned",
    Doing.GET_UP: "getting up",
    Doing.ASLEEP: "asleep",
}


def observation_of(mission: Mission) -> Observation:
    state, level = mission
    player = state.player
    rooms = [_RoomInView(mission, room) for room in reversed(state.rooms)]
    return {
        "phase": _phase(state),
        "pace": state.pace,
        "ticks": state.ticks,
        "twist": level.plan.twist,
        "earshot": level.stage(mission.here).numbers.sound_distance,
        "alert": state.alert,
        "times_seen": state.alerts,
        "deaths": state.deaths,
        "disks": {"taken": state.disks_taken, "in_hand": state.disks, "total": level.disk_count},
        "checkpoint": {
            "asking": state.offer,
            "saved": state.save.checkpoint if state.save else None,
            "price": 0 if state.free_checkpoints else state.numbers.checkpoint_price,
        },
        "agent": {
            "at": list(player.at),
            "busy": player.is_busy,
            "path": [list(point) for point in player.path],
            "oxygen": player.oxygen,
            "card": mission.has_card,
            "hidden": mission.is_in_locker and not player.was_seen_hiding,
        },
        "rooms_left": len(level.chunks) - 1 - mission.here,
        "rooms": [room.heading() for room in rooms],
        "top": rooms[0].top,
        "map": [row for room in rooms for row in room.map()],
        "watched": [row for room in rooms for row in room.watched()],
        "gas": [point for room in rooms for point in room.places(sorted(room.chunk.gas))],
        "guards": [guard for room in rooms for guard in room.guards()],
        "cameras": [camera for room in rooms for camera in room.cameras()],
        "lasers": [laser for room in rooms for laser in room.lasers()],
        "doors": [door for room in rooms for door in room.doors()],
        "switches": [switch for room in rooms for switch in room.switches()],
        "vents": [vent for room in rooms for vent in room.vents()],
        "lockers": [locker for room in rooms for locker in room.lockers()],
        "cards": [point for room in rooms for point in room.cards()],
    }


def _phase(state: State) -> str:
    if state.outcome:
        return state.outcome
    if state.briefing:
        return "briefing"
    return "checkpoint" if state.offer else "dying" if state.dying else "playing"


@lru_cache(maxsize=32)
def _scenery(stage: Stage) -> tuple[str, ...]:
    """Write a chunk in the legend's marks, with every disk in place and every door willing."""
    rows = [[LEGEND[mark] for mark in row] for row in stage.chunk.rows]
    for x, y in (point for legs in stage.legs for leg in legs for point in leg):
        if rows[y][x] == "." and (x, y) not in stage.chunk.gas:
            rows[y][x] = PATROLLED
    for x, y in stage.fences:
        rows[y][x] = FENCE
    return tuple(map("".join, rows))


class _RoomInView:
    """One room's share of each list in the observation."""

    def __init__(self, mission: Mission, room: Room) -> None:
        self.mission, self.room = mission, room
        self.stage = mission.level.stage(room.index)
        self.chunk, self.top = self.stage.chunk, mission.level.tops[room.index]

    def place(self, point: Point) -> list[int]:
        return [point[0], point[1] + self.top]

    def places(self, points: Iterable[Point]) -> list[list[int]]:
        return [self.place(point) for point in points]

    def heading(self) -> dict[str, Any]:
        return {
            "name": self.chunk.name,
            "mechanic": self.chunk.mechanic,
            "free_punch": self.chunk.needs_a_punch,
            "top": self.top,
            "bottom": self.top + self.chunk.height - 1,
        }

    def map(self) -> list[str]:
        rows = [list(row) for row in _scenery(self.stage)]
        for x, y in self.mission.state.taken:
            if 0 <= y - self.top < len(rows):
                rows[y - self.top][x] = "."
        for x, y in self.chunk.find(marks.CARD) if self.room.has_card else ():
            rows[y][x] = "."
        for x, y in self.stage.doors:
            if self._sign_on((x, y)):
                rows[y][x] = SHUT_DOOR
        return ["".join(row) for row in rows]

    def watched(self) -> list[str]:
        rows = [["."] * WIDTH for _ in self.chunk.rows]
        watchers = [
            ("l", devices.live_beams(self.stage, self.room)),
            ("c", devices.camera_cones(self.stage, self.room)),
            *(("g", cone_of(guard, self.stage)) for guard in self.room.guards),
        ]
        for mark, tiles in watchers:
            for x, y in points_of(tiles):
                rows[y][x] = mark
        return ["".join(row) for row in rows]

    def guards(self) -> list[dict[str, Any]]:
        return [
            {
                "at": self.place(guard.at),
                "facing": FACINGS[guard.facing],
                "doing": DOINGS[guard.doing],
                "ticks_left": guard.timer if guard.doing in (Doing.AIM, Doing.STUNNED) else None,
                "immune": patrol.immune,
                "kind": patrol.kind,
                "card": patrol.has_card and not self.room.has_card,
                "stirring": is_stirring(guard, self.stage, self.room),
            }
            for guard, patrol in zip(self.room.guards, self.chunk.patrols, strict=True)
        ]

    def cameras(self) -> list[dict[str, Any]]:
        poses = devices.camera_poses(self.stage, self.room)
        return [
            {
                "at": self.place(at),
                "facing": FACINGS[facing],
                "rail": self.places(sorted(camera.rail)),
            }
            for camera, (at, facing) in zip(self.chunk.cameras, poses, strict=True)
        ]

    def lasers(self) -> list[dict[str, Any]]:
        lasers = []
        for laser in self.chunk.lasers:
            on, change_in = devices.laser_state(self.stage, self.room, laser)
            lasers.append(
                {
                    "kind": "fence" if laser.is_fence else "pink" if laser.pink else "red",
                    "beam": self.places(laser.beam),
                    "on": on,
                    "changing": change_in is not None and change_in <= numbers.PILOT_WARNING,
                }
            )
        return lasers

    def doors(self) -> list[dict[str, Any]]:
        return [
            {
                "at": self.place(door),
                "kind": DOOR_KINDS[self.chunk.mark(door)],
                "sign": self._sign_on(door),
            }
            for door in self.stage.doors
        ]

    def switches(self) -> list[dict[str, Any]]:
        return [
            {"at": self.place(switch.at), "on": left > 0, "works": self._worked(switch.opens)}
            for switch, left in zip(self.chunk.switches, self.room.switches, strict=True)
        ]

    def vents(self) -> list[dict[str, Any]]:
        mouths = self.stage.mouths
        return [
            {
                "at": self.place(vent),
                "mouth": self.place(mouths[vent]),
                "leads_to": self.place(mouths[far_vent]),
            }
            for vent, far_vent in self.stage.vents.items()
        ]

    def lockers(self) -> list[dict[str, Any]]:
        return [
            {"at": self.place(locker), "mouth": self.place(mouth)}
            for locker, mouth in self.stage.lockers.items()
        ]

    def cards(self) -> list[list[int]]:
        is_lying = self.chunk.rules > 1 and not self.room.has_card
        return self.places(self.chunk.find(marks.CARD)) if is_lying else []

    def _sign_on(self, door: Point) -> str | None:
        return barrier(self.mission, self.mission.level.place(self.room.index, door))

    def _worked(self, opens: frozenset[str]) -> list[list[int]]:
        doors = [door for door in self.stage.doors if self.chunk.mark(door) in opens]
        beams = [at for laser in self.chunk.lasers if laser.name in opens for at in laser.beam]
        return self.places([*doors, *beams])
