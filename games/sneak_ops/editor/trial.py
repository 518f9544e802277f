"""Playing a draft from the editor. A ghost's run from the entrance becomes the room's route."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from chunks import chunk as marks
from chunks import route
from chunks.draft import Draft
from chunks.source import LONGEST_ROUTE
from games.engine.codec import copy_of
from games.engine.game import Event
from games.sneak_ops import events
from games.sneak_ops.editor.preview import never_watched
from games.sneak_ops.editor.proof import ROOM_INDEX, at_entrance
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.rooms import wake_rooms
from games.sneak_ops.search import hazards_ahead
from games.sneak_ops.solver import Unsolved, follow_route
from games.sneak_ops.state import Pace
from games.sneak_ops.tiles import points_of, tile
from maps.grid import COMPASS_NAMES, Point, distance_squared

ROUNDINGS = BEAT // 2, 0, BEAT - 1
"""The ticks to add before rounding a run's moves down to whole beats, in the order to try them."""
SAFE_BEATS = 5
"""A start that would be seen this soon moves to the nearest tile that is never watched."""


class Trial:
    def __init__(self, draft: Draft, start: Point, tick: int, pace: Pace) -> None:
        """Start on the floor nearest a tile, at a tick of the period. The draft has no faults."""
        self.draft, self.run = draft, at_entrance(draft)
        self.mission, self._began = self.run.view(), self.run.tick
        state, level = self.mission
        self._stage = stage = level.stage(ROOM_INDEX)
        self.run.advance_to(self._began + tick % stage.period // BEAT * BEAT)
        floor = {*stage.chunk.find(marks.GROUND), draft.entrance} - stage.fences
        room = self.mission.room(ROOM_INDEX)
        assert room

        def nearest(tiles: set[Point]) -> Point:
            return min(tiles, key=lambda it: (distance_squared(it, start), -it[1], it[0]))

        start, coming = nearest(floor), islice(hazards_ahead(stage, copy_of(room)), SAFE_BEATS)
        if any(hazards.watched & tile(start) for hazards in coming):
            start = nearest({*points_of(never_watched(stage)), draft.entrance})
        self.is_from_entrance = start == draft.entrance
        state.player.at = state.player.came_from = level.place(ROOM_INDEX, start)
        state.pace, state.ticks, state.player.next_knock = pace, 0, 0
        wake_rooms(self.mission)
        self.trail = [start]
        self.seen_at: Point | None = None
        self.has_left = False
        self._moves: list[tuple[int, str]] = []

    @property
    def disks_left(self) -> int:
        return self._stage.chunk.disk_count - len(self.run.state.taken)

    @property
    def is_clean(self) -> bool:
        return not (self.run.state.alerts or self.run.state.deaths)

    @property
    def is_a_proof(self) -> bool:
        return self.has_left and self.is_from_entrance and self.is_clean and not self.disks_left

    def advance(self) -> Sequence[Event]:
        """Let a tick pass, and note what the agent began in it."""
        mission, tick = self.mission, self.run.tick - self._began
        before, was_inside = mission.state.player.at, mission.here == ROOM_INDEX
        happened = self.run.advance()
        if mission.here > ROOM_INDEX:
            self.has_left = True
        # Time spent on the landing is the same to the room as waiting at its entrance.
        elif was_inside and mission.here == ROOM_INDEX:
            for event in happened:
                self._note(event, tick, before)
        return happened

    def _note(self, event: Event, tick: int, before: Point) -> None:
        player = self.run.state.player
        at = self.mission.level.local(ROOM_INDEX, player.at)

        def way_to(tile: Point) -> str:
            return COMPASS_NAMES[tile[0] - before[0], tile[1] - before[1]]

        match event:
            case events.Stepped():
                self._moves.append((tick, way_to(player.at)))
                self.trail.append(at)
            case events.Crawled():
                self._moves += (tick, way_to(player.came_from)), (tick + BEAT, route.STOP)
            case events.Punched(target):
                self._moves.append((tick, route.PUNCH + way_to(target)))
            case events.Knocked():
                self._moves.append((tick, route.KNOCK))
            case events.Spotted() | events.Died():
                self.seen_at = self.seen_at or at

    def with_route(self) -> Draft | None:
        """Give the draft this run as its route, in whole beats if that works as well.

        It is `None` if the run is no proof, or too long, or fails by rules 2, which a route needs.
        """
        if not self.is_a_proof:
            return None
        draft, period = replace(self.draft, rules=2), self._stage.period
        start, idle = at_entrance(draft), self._moves[0][0] // period * period
        exact = [(tick - idle, move) for tick, move in self._moves]
        rounded = ([((tick + by) // BEAT * BEAT, it) for tick, it in exact] for by in ROUNDINGS)
        for moves in (list(_with_waits(each)) for each in (*rounded, exact)):
            if len(moves) <= route.MOST_BEATS and len(route.route_in_toml(moves)) <= LONGEST_ROUTE:
                with suppress(Unsolved):
                    follow_route(start.copy(), moves)
                    return replace(draft, route=route.route_words(moves))
        return None


def _with_waits(moves: list[tuple[int, str]]) -> Iterator[str]:
    clock = 0
    for tick, move in moves:
        beats, ticks = divmod(tick - clock, BEAT)
        yield from (*[route.WAIT] * beats, *[route.TICK] * ticks, move)
        clock = tick + BEAT
