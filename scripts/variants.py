"""`python -m scripts.variants [ROOM...]` searches for variants, and writes them to chunks/variants.

With no room named, it does each that has no file yet. The search is seeded by the room's id.
"""

import json
import sys
from collections.abc import Iterator
from multiprocessing import Pool
from random import Random

import msgspec
from msgspec.structs import replace

from chunks import chunk as marks
from chunks.library import playable, room_ids, shipped, shipped_source
from chunks.pars import par_seconds
from chunks.route import route_words
from chunks.source import ChunkEntry
from chunks.variants import ORIGINAL, VARIANTS, Overlay, Timers, overlaid
from games.sneak_ops import numbers
from games.sneak_ops.lures import RouteFinder
from games.sneak_ops.pars import par_for, slowest_ghost
from games.sneak_ops.proofs import RULES, threshold_of
from games.sneak_ops.reckless import difficulty
from games.sneak_ops.search import Moment, Search, hazards_by_beat, resources_of
from games.sneak_ops.solver import (
    MissionRun,
    Unsolved,
    action_for,
    ghost_route,
    play_beat,
    solve_chunk,
    wait_for_period,
)
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Blueprint
from games.sneak_ops.tiles import tiles_of
from games.sneak_ops.timetable import NoCommonPeriod, new_room, stage_of
from maps.grid import Point, beside
from textfiles.text import BadFile

NAMES = {"normal": "bcde", "final": "b"}
"""The overlays that are sought. With the mirror images, they last a room for 60 days."""
DISK_REACHES = (3,) * 160 + (8,) * 160
"""For each try, how far a disk may move. A cramped room needs them to go further."""
WAYPOINT_REACH, LURE_BUDGET = 2, 25
LEAST_NEW, LEAST_APART = 1 / 3, 1 / 5
"""The share of a route's tiles that must be off the original's, and off each other variant's."""
MOMENTS, MOST_DRIFT = 10, 0.2
DEPARTURES = 4


class Rejected(Exception):
    pass


class Candidate:
    """A room with an overlay, and a ghost's way through it."""

    def __init__(
        self, room: ChunkEntry, overlay: Overlay, twist: marks.Twist | None = None
    ) -> None:
        self.room, self.overlay, self.twist = room, overlay, twist
        self.text = msgspec.toml.encode(without_none(overlaid(room, overlay, twist))).decode()
        try:
            self.chunk = playable("chunk", self.text)
            self.stage: Stage = stage_of(self.chunk, RULES, twist)
        except (BadFile, NoCommonPeriod) as error:
            raise Rejected from error

    def threshold(self) -> MissionRun:
        return threshold_of(Blueprint("chunk", chunk=self.text, rules=RULES, twist=self.twist))

    def by_stealth(self) -> set[Point] | None:
        """Return the tiles of a route that makes no noise and punches nobody, if there is one."""
        resources = resources_of(self.stage, new_room(self.stage, 0), numbers.PLAYER_O2_MAX_CHARGE)
        start, disks = Moment(0, self.chunk.entrance, resources), self.chunk.find(marks.DISK)
        try:
            way = ghost_route(Search(self.stage), start, tiles_of(disks), budget=40)
        except Unsolved:
            return None
        return {moment.at for moment in way}

    def by_route(self) -> set[Point]:
        run = self.threshold()
        wait_for_period(run)
        tiles = set()
        for move in self.chunk.route:
            play_beat(run, action_for(move))
            tiles.add(run.view().level.local(1, run.state.player.at))
        return tiles

    def with_new_route(self, budget: int) -> str:
        try:
            finder = RouteFinder(self.threshold(), may_punch=self.chunk.needs_a_punch)
            moves = finder.find(budget)
        except Unsolved as error:
            raise Rejected from error
        if any(it.startswith("punch") for it in moves) != self.chunk.needs_a_punch:
            raise Rejected
        return route_words(moves)

    def is_proved(self) -> bool:
        try:
            solve_chunk(self.threshold())
        except Unsolved:
            return False
        return True


def without_none(room: ChunkEntry) -> object:
    def pruned(value: object) -> object:
        if isinstance(value, dict):
            return {key: pruned(it) for key, it in value.items() if it is not None}
        return list(map(pruned, value)) if isinstance(value, list) else value

    return pruned(msgspec.to_builtins(room))


class Searcher:
    def __init__(self, room_id: str) -> None:
        self.id, self.chance = room_id, Random(room_id)
        self.room, self.chunk = shipped_source("rooms", room_id).written, shipped("rooms", room_id)
        self.original = Candidate(self.room, Overlay())
        self.tiles = self.original.by_route() if self.chunk.route else self.original.by_stealth()
        self.difficulty = difficulty(self.original.threshold(), MOMENTS)
        self.names = {self.chunk.mark(at): at for at in self.chunk.find(marks.POINTS)}
        fixed = {at for camera in self.chunk.cameras for at in camera.rail}
        fixed |= {it.waypoints[0] for it in self.chunk.patrols if len(it.waypoints) == 1}
        self.movable = [name for name, at in self.names.items() if at not in fixed]

    def overlays(self) -> dict[str, Overlay]:
        found, routes = {ORIGINAL: Overlay()}, []
        names = list(NAMES[self.chunk.kind])
        best, best_score = Overlay(), 0.0
        for reach in DISK_REACHES:
            try:
                candidate, tiles = self._solved(self._changed(best, reach, routes))
            except Rejected:
                continue
            apart = min((new_share(tiles, it) for it in routes), default=1)
            score = min(new_share(tiles, self.tiles) / LEAST_NEW, apart / LEAST_APART)
            if score < 1:
                if score >= best_score - 0.05:
                    best, best_score = candidate.overlay, score
                continue
            if self._is_like_original(candidate):
                par = par_for(slowest_ghost(candidate.stage, DEPARTURES))
                found[names.pop(0)] = replace(candidate.overlay, par=par)
                routes.append(tiles)
                if not names:
                    break
            best, best_score = Overlay(), 0.0
        return {name: self._with_twists(it, name == ORIGINAL) for name, it in found.items()}

    def _solved(self, overlay: Overlay) -> tuple[Candidate, set[Point]]:
        """Find a way through, and insist that it needs what the original's does."""
        candidate = Candidate(self.room, overlay)
        if candidate.chunk.gas != self.chunk.gas or not self._has_like_patrols(candidate.stage):
            raise Rejected
        tiles = candidate.by_stealth()
        if self.chunk.route and tiles is None:
            route = candidate.with_new_route(LURE_BUDGET)
            candidate = Candidate(self.room, replace(overlay, route=route))
            tiles = candidate.by_route()
        elif self.chunk.route or tiles is None:
            raise Rejected
        if not self._devices_on(tiles) >= self._devices_on(self.tiles):
            raise Rejected
        return candidate, tiles

    def _devices_on(self, tiles: set[Point]) -> set[str]:
        kinds = marks.SWITCHES, marks.VENTS, marks.CARD_DOOR, marks.RED_BEAM + marks.PINK_BEAM
        used = {self.chunk.mark(at) for at in tiles}
        return {kind for kind in kinds if used & set(kind)}

    def _has_like_patrols(self, stage: Stage) -> bool:
        lengths = (
            [sum(map(len, legs)) for legs in each.legs] for each in (stage, self.original.stage)
        )
        return all(abs(new - old) <= 2 + old / 4 for new, old in zip(*lengths, strict=True))

    def _is_like_original(self, candidate: Candidate) -> bool:
        drift = difficulty(candidate.threshold(), MOMENTS) - self.difficulty
        return round(abs(drift), 2) <= MOST_DRIFT and candidate.is_proved()

    def _changed(self, overlay: Overlay, reach: int, routes: list[set[Point]]) -> Overlay:
        """Change an overlay a little or, if it changes nothing yet, a lot."""
        chance, share = self.chance, 0.3 if overlay.disks else 0.9
        homes = self.chunk.find(marks.DISK)
        disks, points = list(overlay.disks or homes), self.names | overlay.points
        for name in self.movable:
            if chance.random() < share / 2:
                points[name] = chance.choice(
                    self._near(self.names[name], WAYPOINT_REACH, disks, points)
                )
        for number, home in enumerate(homes):
            if chance.random() < share:
                disks[number] = home
                places = self._near(home, reach, disks[:number] + disks[number + 1 :], points)
                weights = [self._appeal(at, routes) for at in places]
                disks[number] = chance.choices(places, weights)[0]
        if len({*disks, *points.values()}) < len(disks) + len(points):
            raise Rejected
        is_redone = chance.random() < share
        return Overlay(
            disks=disks,
            points={name: at for name, at in points.items() if at != self.names[name]},
            patrols=self._patrols() if is_redone else overlay.patrols,
            later=self._delays() if is_redone else overlay.later,
        )

    def _near(
        self, home: Point, reach: int, disks: list[Point], points: dict[str, Point]
    ) -> list[Point]:
        """List the free tiles a few steps from home, with no door or beam between."""
        passable = marks.FLOOR + marks.GAS + marks.DISK + marks.POINTS + marks.NOISY
        tiles = {home}
        for _ in range(reach):
            tiles |= {at for it in tiles for at in beside(it) if self.chunk.mark(at) in passable}
        taken = {*disks, *points.values()} - {home}
        free = marks.FLOOR + marks.GAS + marks.DISK
        rows = range(1, self.chunk.height - 1)
        return [
            home,
            *sorted(
                at for at in tiles - taken - {home} if self.chunk.mark(at) in free and at[1] in rows
            ),
        ]

    def _appeal(self, at: Point, routes: list[set[Point]]) -> float:
        """Weigh a place for a disk. It is better off the routes so far, and beside a wall."""
        off_routes = (1 if at in self.tiles else 6) / (1 + sum(at in it for it in routes))
        return off_routes * (1 + sum(self.chunk.mark(it) in marks.SOLID for it in beside(at)))

    def _patrols(self) -> list[str] | None:
        """Reverse some rounds, and start them elsewhere. Guards on one keep their spacing."""
        ways: dict[frozenset[Point], tuple[bool, int]] = {}
        patrols = []
        for patrol in self.chunk.patrols:
            names = [self.chunk.mark(at) for at in patrol.waypoints]
            way = self.chance.random() < 0.5, self.chance.randrange(len(names))
            is_reversed, start = ways.setdefault(frozenset(patrol.waypoints), way)
            names = [names[0], *names[:0:-1]] if is_reversed else names
            patrols.append(" ".join(names[start:] + names[:start]))
        return patrols if any(len(it.waypoints) > 1 for it in self.chunk.patrols) else None

    def _delays(self) -> dict[Timers, float]:
        present = {
            "lasers": any(it.off for it in self.chunk.lasers),
            "cameras": any(it.rotation or len(it.rail) > 1 for it in self.chunk.cameras),
            "dozers": any(it.nap for it in self.chunk.patrols),
        }
        return {
            kind: self.chance.randint(1, 20) / 5 for kind, is_there in present.items() if is_there
        }

    def _with_twists(self, overlay: Overlay, is_original: bool) -> Overlay:
        """List the twists under which all three marks can still be won."""
        calm = Candidate(self.room, overlay)
        par = overlay.par or par_seconds().get(self.id) or par_for(slowest_ghost(calm.stage))
        twists, routes = [], {}
        for twist in numbers.TWISTS:
            try:
                twisted = Candidate(self.room, overlay, twist)
                if self.chunk.route and not twisted.is_proved():
                    route = twisted.with_new_route(LURE_BUDGET * (4 if is_original else 1))
                    twisted = Candidate(self.room, replace(overlay, route=route), twist)
                    routes[twist] = route
                elif not self.chunk.route and is_no_harder(twisted.stage, calm.stage):
                    twists.append(twist)
                    continue
                if not self.chunk.route and not twisted.by_stealth():
                    continue
                if (
                    slowest_ghost(twisted.stage, DEPARTURES - 1)
                    <= par * marks.BEATS_PER_SECOND * 0.9
                ):
                    twists.append(twist)
            except (Rejected, Unsolved):
                continue
        return replace(
            overlay, twists=twists, routes={it: routes[it] for it in twists if it in routes}
        )


def new_share(tiles: set[Point], other: set[Point]) -> float:
    return len(tiles - other) / len(tiles)


def is_no_harder(stage: Stage, other: Stage) -> bool:
    """Tell whether a stage has no hazard that the other lacks, so that the same routes cross it."""
    return stage.period == other.period and not any(
        mine & ~theirs
        for pair in zip(hazards_by_beat(stage), hazards_by_beat(other), strict=True)
        for mine, theirs in zip(*pair, strict=True)
    )


def as_toml(overlays: dict[str, Overlay]) -> str:
    def value(it: object) -> str:
        if isinstance(it, dict):
            return "{ " + ", ".join(f"{key} = {value(each)}" for key, each in it.items()) + " }"
        return json.dumps(it)

    def lines(overlay: Overlay) -> Iterator[str]:
        fields = msgspec.to_builtins(
            replace(overlay, disks=overlay.disks and sorted(overlay.disks, key=lambda at: at[::-1]))
        )
        routes = {f"routes.{twist}": it for twist, it in fields.pop("routes", {}).items()}
        return (f"{key} = {value(it)}" for key, it in (fields | routes).items())

    return "\n".join("\n".join([f"[{name}]", *lines(it), ""]) for name, it in overlays.items())


def write_variants(room_id: str) -> str:
    overlays = Searcher(room_id).overlays()
    (VARIANTS / f"{room_id}.toml").write_text(as_toml(overlays), encoding="utf-8", newline="\n")
    return f"{room_id}: {len(overlays) - 1} overlays"


def main() -> None:
    VARIANTS.mkdir(exist_ok=True)
    wanted = sys.argv[1:] or [it for it in room_ids() if not (VARIANTS / f"{it}.toml").exists()]
    with Pool() as pool:
        for line in pool.imap_unordered(write_variants, wanted):
            print(line, flush=True)


if __name__ == "__main__":
    main()
