"""Finding a route through a room that needs a lure or a takedown.

The ghost takes what it can by stealth alone. When that is not enough, it tries knocks, noisy tiles
and punches at random, and keeps the first that opens the way to something that it still wants.
"""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from chunks import chunk as marks
from chunks import route
from games.engine.codec import copy_of
from games.engine.game import IllegalAction
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.orders import can_knock_at
from games.sneak_ops.search import Hazards, Layer, Moment, Search, hazards_ahead
from games.sneak_ops.solver import (
    MissionRun,
    Unsolved,
    action_for,
    disks_left,
    follow,
    goal_of,
    moment_now,
    moves_along,
    play_beat,
    wait_for_period,
)
from games.sneak_ops.tiles import Tiles, points_of, tile
from maps.grid import COMPASS, Point

BUDGET = 300
"""How many lures and punches may be tried in all."""
TRIES_AT_ONE_POINT = 40
AFTERMATH = 90
"""How many beats the guards may take to settle after a lure."""
SAFE_BEATS = 40
"""A place is safe if the ghost can go on unseen from it for so long."""


class Forecast(Search):
    """A search among the guards as they are now, who may be off their timetable."""

    def __init__(self, run: MissionRun, beats: int) -> None:
        mission = run.view()
        room = mission.room(mission.here)
        assert room
        super().__init__(mission.level.stage(room.index))
        self.start, self._beats = moment_now(mission), beats
        self._room = copy_of(room)
        self._coming = hazards_ahead(self.stage, self._room)
        self._known: list[Hazards] = []
        self._guards: list[list[Point | None]] = []
        self.cycle, self.hazards_at = 10**9, self._hazards_at

    def guards_at(self, beat: int) -> list[Point | None]:
        """Say where each guard stands as a beat begins, unless he is down."""
        self._hazards_at(beat)
        return self._guards[beat - self.start.beat]

    def layers(self, start: Moment) -> Iterator[Layer]:
        return islice(self.frontiers(start), self._beats)

    def safe_ways(self, goals: Tiles, to_stay: bool = True) -> Iterator[list[Moment]]:
        """Yield ways to the goals, soonest first, after which the ghost need not be seen."""
        start = self.start
        layers: list[Layer] = [{start.resources: tile(start.at)}]
        for beat, layer in enumerate(self.layers(start), start.beat + 1):
            layers.append(layer)
            for resources, tiles in layer.items():
                for at in points_of(tiles & goals):
                    end = Moment(beat, at, resources)
                    if not to_stay or self._can_go_on(end):
                        yield self.trace_back(layers, end)

    def _can_go_on(self, start: Moment) -> bool:
        return any(islice(self.frontiers(start), SAFE_BEATS, SAFE_BEATS + 1))

    def _hazards_at(self, beat: int) -> Hazards:
        while len(self._known) <= beat - self.start.beat:
            self._guards.append([None if it.is_down else it.at for it in self._room.guards])
            self._known.append(next(self._coming))
        return self._known[beat - self.start.beat]


class Attempt(NamedTuple):
    """A mission, and the moves that have brought it there from the threshold."""

    run: MissionRun
    moves: tuple[str, ...] = ()

    def along(self, way: list[Moment]) -> "Attempt":
        run = self.run.copy()
        stage = run.view().level.stage(run.view().here)
        follow(run, way)
        return Attempt(run, (*self.moves, *moves_along(stage, way)))

    def then(self, *moves: str) -> "Attempt | None":
        for move in moves:
            try:
                play_beat(self.run, action_for(move))
            except IllegalAction:
                return None
        state = self.run.state
        return None if state.alerts or state.deaths else Attempt(self.run, self.moves + moves)


class RouteFinder:
    def __init__(self, at_threshold: MissionRun, may_punch: bool, seed: int = 0) -> None:
        """Prepare to search. A guard who has a keycard may be punched in any case."""
        run = at_threshold.copy()
        wait_for_period(run)
        self._start, self._may_punch, self._chance = Attempt(run), may_punch, Random(seed)
        self._stage = run.view().level.stage(run.view().here)
        self._beats = self._stage.period // BEAT + AFTERMATH
        self._tries = 0
        self._stuck_at = self._stage.chunk.entrance

    def find(self, budget: int = BUDGET, best_of: int = 1) -> tuple[str, ...]:
        """Return the shortest of up to so many routes, or raise Unsolved."""
        routes = list(islice(self._routes(budget), best_of))
        if not routes:
            raise Unsolved("no lure or takedown was found that leads here unseen", self._stuck_at)
        return min(routes, key=len)

    def _routes(self, budget: int) -> Iterator[tuple[str, ...]]:
        while self._tries < budget:
            attempt: Attempt | None = self._start
            while attempt and self._tries < budget:
                is_out = moment_now(attempt.run.view()).at == goal_of(self._stage)
                if is_out and not disks_left(attempt.run.view()):
                    yield attempt.moves
                    break
                attempt = self._by_stealth(attempt, self._beats) or self._by_a_trick(attempt)
            self._tries += 1

    def _wanted(self, attempt: Attempt, forecast: Forecast) -> Tiles:
        mission = attempt.run.view()
        room = mission.room(mission.here)
        card = 0 if room and room.has_card else forecast.cards
        return disks | card if (disks := disks_left(mission)) else tile(goal_of(self._stage)) | card

    def _by_stealth(self, attempt: Attempt, beats: int) -> Attempt | None:
        """Go on to a disk or a keycard or, with no disk left, to the exit."""
        forecast = Forecast(attempt.run, beats)
        wanted = self._wanted(attempt, forecast)
        # After a failure, a later choice is sometimes taken, since the soonest may be a dead end.
        ways = forecast.safe_ways(wanted)
        way = next(ways, None)
        if way and self._tries and self._chance.random() < 0.2:
            way = next(forecast.safe_ways(wanted & ~tile(way[-1].at)), way)
        if way is None:
            self._stuck_at = points_of(wanted)[-1]
        return attempt.along(way) if way else None

    def _by_a_trick(self, attempt: Attempt) -> Attempt | None:
        forecast = Forecast(attempt.run, self._beats - AFTERMATH // 2)
        start = forecast.start
        layers = [{start.resources: tile(start.at)}, *forecast.layers(start)]
        tricks = [
            trick
            for beats, layer in enumerate(layers)
            for trick in self._tricks(forecast, beats, layer)
        ]
        by_place: dict[tuple[Point, tuple[str, ...]], list[Moment]] = {}
        for moment, moves in tricks:
            by_place.setdefault((moment.at, moves), []).append(moment)
        places = sorted(by_place, key=lambda it: self._rank(*it))
        for at, moves in places[:TRIES_AT_ONE_POINT]:
            self._tries += 1
            moments = by_place[at, moves]
            moment = moments[int(len(moments) * self._chance.random() ** 3)]
            way = forecast.trace_back(layers[: moment.beat - start.beat + 1], moment)
            if (tried := attempt.along(way).then(*moves)) and (gain := self._gain(attempt, tried)):
                return gain
        return None

    def _rank(self, at: Point, moves: tuple[str, ...]) -> float:
        """Rank a trick, lowest first: mostly by chance, but punches and near ones come sooner."""
        nearness = math.dist(at, self._stuck_at)
        return self._chance.random() * (4 + nearness) * (0.2 if len(moves) > 1 else 1)

    def _gain(self, before: Attempt, after: Attempt) -> Attempt | None:
        """Go on from a trick, if it has won a keycard or made something reachable."""
        forecast = Forecast(after.run, AFTERMATH)
        has_card = forecast.start.resources[-1] > moment_now(before.run.view()).resources[-1]
        return self._by_stealth(after, self._beats if has_card else AFTERMATH)

    def _tricks(
        self, forecast: Forecast, beats: int, layer: Layer
    ) -> Iterator[tuple[Moment, tuple[str, ...]]]:
        stage, beat = self._stage, forecast.start.beat + beats
        chunk, guards = stage.chunk, forecast.guards_at(beat)
        for resources, tiles in layer.items():
            for at in points_of(tiles) if resources[1] == 0 else ():
                moment = Moment(beat, at, resources)
                is_heard = any(post and stage.is_heard(at, post) for post in guards)
                if is_heard and can_knock_at(chunk, at):
                    yield moment, (route.KNOCK,)
                for way, (dx, dy) in COMPASS.items():
                    near = at[0] + dx, at[1] + dy
                    if near[1] < 0 or (dx and dy and not self._is_open_corner(at, near)):
                        continue
                    if near in guards:
                        patrol = chunk.patrols[guards.index(near)]
                        if patrol.has_card or (self._may_punch and not patrol.immune):
                            yield moment, (route.PUNCH + way, route.WAIT)
                    elif not (dx and dy) and forecast.hazards_at(beat).overheard & tile(near):
                        yield moment, (way,)

    def _is_open_corner(self, at: Point, near: Point) -> bool:
        corners = (at[0], near[1]), (near[0], at[1])
        return all(self._stage.chunk.mark(it) in marks.GROUND for it in corners)
