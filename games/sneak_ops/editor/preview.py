"""A draft brought to life for the editor to draw, at any moment and whatever its faults."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

from msgspec.structs import replace

from chunks import chunk as marks
from chunks.chunk import Chunk
from chunks.draft import Draft, read_draft
from chunks.generator import Plan
from chunks.review import vent_mouths
from games.engine.codec import copy_of
from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.editor.grid import with_marks
from games.sneak_ops.editor.proof import ROOM_INDEX, Fault, Proof, reviewed
from games.sneak_ops.level import Level
from games.sneak_ops.mission import Mission
from games.sneak_ops.rooms import run_room
from games.sneak_ops.rules import GAME
from games.sneak_ops.search import hazards_by_beat
from games.sneak_ops.solver import action_for, ticks_of
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import NOWHERE, Blueprint, Player, Room, State
from games.sneak_ops.tiles import Tiles, tiles_of
from games.sneak_ops.timetable import NoCommonPeriod, new_room, stage_of
from maps.grid import Point

TICKS_BETWEEN_COPIES = 2 * TICKS_PER_SECOND


class Timeline:
    """A room at each tick of a stretch of time. It keeps copies, so that going back is quick."""

    def __init__(
        self, start: Mission, index: int, length: int, step: Callable[[State, int], object]
    ) -> None:
        self.level, self.index, self.length = start.level, index, length
        self._step, self._copies = step, [start.state]
        self._state, self._tick = copy_of(start.state), 0

    def at(self, tick: int) -> tuple[Mission, Room]:
        tick %= self.length
        nearest = min(tick // TICKS_BETWEEN_COPIES, len(self._copies) - 1)
        if not nearest * TICKS_BETWEEN_COPIES <= self._tick <= tick:
            self._state, self._tick = copy_of(self._copies[nearest]), nearest * TICKS_BETWEEN_COPIES
        while self._tick < tick:
            self._step(self._state, self._tick)
            self._tick += 1
            if self._tick == len(self._copies) * TICKS_BETWEEN_COPIES:
                self._copies.append(copy_of(self._state))
        mission = Mission(self._state, self.level)
        room = mission.room(self.index)
        assert room
        return mission, room


class _LevelOfOne(Level):
    def __init__(self, stage: Stage, rules: int) -> None:
        super().__init__(Plan([stage.chunk]), rules)
        self._stage = stage

    def stage(self, index: int) -> Stage:
        return self._stage


class Preview:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        chunk, self.faults = reviewed(draft)
        self.left_out = _unstageable(chunk)
        """Vents and lockers that lead nowhere, for which the stage has walls."""
        chunk = replace(
            chunk, rows=with_marks(draft, dict.fromkeys(self.left_out, marks.WALL)).rows
        )
        try:
            self.stage = stage_of(chunk, draft.rules)
        except NoCommonPeriod as error:
            self.stage = Stage(chunk, draft.rules)
            self.faults.append(Fault(str(error), _at_fault_in_timing(chunk, draft.rules)))
        state = State(Blueprint("own"), "real", False, Player(NOWHERE, NOWHERE))
        state.rooms = [new_room(self.stage, 0)]
        start = Mission(state, _LevelOfOne(self.stage, draft.rules))
        self.timeline = Timeline(start, 0, self.stage.period, self._tick)

    def _tick(self, state: State, _: int) -> None:
        run_room(self.stage, state.rooms[0], NOWHERE)


@lru_cache(maxsize=16)
def preview_of(text: str) -> Preview:
    """Preview a room's text, or raise BadFile."""
    return Preview(read_draft(text))


def _unstageable(chunk: Chunk) -> list[Point]:
    tiles = [at for at in chunk.find(marks.LOCKER) if not vent_mouths(chunk, at)]
    for vents in map(chunk.find, marks.VENTS):
        if len(vents) != 2 or not all(vent_mouths(chunk, at) for at in vents):
            tiles += vents
    return tiles


def _at_fault_in_timing(chunk: Chunk, rules: int) -> Point | None:
    """Find a guard whose own lap is too long or, failing that, the last of the timers."""
    for patrol in (it for it in chunk.patrols if len(it.waypoints) > 1):
        try:
            stage_of(replace(chunk, patrols=(patrol,), lasers=(), cameras=()), rules)
        except NoCommonPeriod:
            return patrol.waypoints[0]
    timers = [it.waypoints[0] for it in chunk.patrols if it.nap]
    return next(reversed(timers + [it.beam[0] for it in chunk.lasers if it.off]), None)


def ghost_timeline(proof: Proof) -> Timeline:
    """Play a proof's route, with the guards answering its knocks and punches."""
    starts = accumulate(map(ticks_of, proof.moves), initial=0)
    actions = dict(zip(starts, map(action_for, proof.moves), strict=False))

    def step(state: State, tick: int) -> None:
        if action := actions.get(tick):
            GAME.apply(state, 0, action)
        GAME.tick(state)

    return Timeline(proof.start.view(), ROOM_INDEX, proof.ticks + TICKS_PER_SECOND, step)


def never_watched(stage: Stage) -> Tiles:
    """Find the floor on which no cone or beam falls while the guards are left alone."""
    tiles = tiles_of(stage.chunk.find(marks.GROUND)) & ~sum(stage.beams)
    for hazards in hazards_by_beat(stage):
        tiles &= ~hazards.watched
    return tiles


def in_earshot(stage: Stage, room: Room) -> list[Point]:
    """List the floor from which some guard would now hear a noise."""
    posts = [guard.at for guard in room.guards if not guard.is_down]
    floor = stage.chunk.find(marks.GROUND)
    return [at for at in floor if any(stage.is_heard(at, post) for post in posts)]
