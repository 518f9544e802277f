"""A breadth-first search over space and time within one chunk, a beat at a time.

Everywhere that the agent could be after a beat is one bitboard for each `Resources`, so a step of
the search is a few shifts of an integer, however large the chunk.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from operator import ge
from typing import NamedTuple, TypeAlias

from chunks import chunk as marks
from chunks.chunk import WIDTH
from games.sneak_ops import numbers
from games.sneak_ops.devices import camera_cones, live_beams
from games.sneak_ops.guards import cone_of
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.rooms import run_room
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles, from_mask, points_of, tile, tiles_of
from games.sneak_ops.timetable import new_room
from games.sneak_ops.work import spend
from maps.grid import COMPASS, Point

Resources: TypeAlias = tuple[int, ...]
"""What the agent has in hand, more of each being better: oxygen, minus the beats left to crawl,
the beats left on each switch, and 1 for a keycard if the chunk has a use for one."""
Layer: TypeAlias = dict[Resources, Tiles]

CRAWL_BEATS = numbers.VENT_CRAWL_TIME // BEAT
COMPARISONS_A_UNIT = 200
WAITING_THEN_STRAIGHT = sorted(
    [(0, 0), *COMPASS.values()], key=lambda way: abs(way[0]) + abs(way[1])
)


class Moment(NamedTuple):
    """A state of the search: a time, a tile and what the agent has in hand."""

    beat: int
    """The time on the chunk's clock, in beats."""
    at: Point
    resources: Resources


class Hazards(NamedTuple):
    watched: Tiles
    overheard: Tiles
    """Noisy tiles that a guard would hear the agent step on."""


class Prospects(NamedTuple):
    """What one beat can do to some resources, whatever the guards do."""

    ground: Tiles | None
    """The tiles that can be stepped on. It is `None` during a crawl."""
    live_beams: Tiles
    from_vent: Resources
    later: list[tuple[Tiles, Resources]]
    """What the agent has after the beat, by where it ends."""


def resources_of(stage: Stage, room: Room, oxygen: int) -> Resources:
    card = [int(room.has_card)] if stage.chunk.find(marks.CARD_DOOR) else []
    return oxygen, 0, *(left // BEAT for left in room.switches), *card


def hazards_ahead(stage: Stage, room: Room) -> Iterator[Hazards]:
    """Yield the hazards of each coming beat, by running the real rules with nobody there."""
    noisy = stage.chunk.find(marks.NOISY)
    while True:
        spend(0)  # Its cost is counted by whoever asks, so that a cache changes no count.
        posts = [guard.at for guard in room.guards if not guard.is_down]
        watched = tiles_of(posts)
        for _ in range(BEAT):
            # Whether a pink laser is live depends on the resources, so here all are held off.
            room.switches = [BEAT] * len(room.switches)
            run_room(stage, room, (0, 0))
            watched |= camera_cones(stage, room) | live_beams(stage, room)
            for guard in room.guards:
                watched |= cone_of(guard, stage)
        overheard = (point for point in noisy if any(stage.is_heard(point, it) for it in posts))
        yield Hazards(watched, tiles_of(overheard))


@lru_cache(maxsize=128)
def hazards_by_beat(stage: Stage) -> list[Hazards]:
    return list(islice(hazards_ahead(stage, new_room(stage, 0)), stage.period // BEAT))


class Search:
    def __init__(self, stage: Stage, careful: bool = True) -> None:
        """Prepare to search a chunk. Unless `careful`, it minds only walls, doors and oxygen."""
        chunk = stage.chunk
        self.stage = stage
        self.cycle = stage.period // BEAT if careful else 1
        """After so many beats the hazards repeat."""
        self.hazards_at: Callable[[int], Hazards] = (
            (lambda phase: hazards_by_beat(stage)[phase]) if careful else lambda _: Hazards(0, 0)
        )
        self._hand = -1 if chunk.mirrored else 1
        """Ties go the other way in a mirror image, so that its routes are mirror images too."""
        self.cards = tiles_of(chunk.find(marks.CARD))
        self._card_doors = tiles_of(chunk.find(marks.CARD_DOOR))
        self.gas = tiles_of(chunk.gas)
        self.vents = tiles_of(stage.vents)
        self.up_doors = tiles_of(chunk.find(marks.UP_DOOR))
        self.down_doors = tiles_of(chunk.find(marks.DOWN_DOOR))
        self._cost = 1 + chunk.height // 50 + len(chunk.switches) ** 2 // 8
        """The work of one beat from one state."""
        self._crawls = [(tile(mouth), tile(stage.vents[it])) for it, mouth in stage.mouths.items()]
        self._prospects = lru_cache(maxsize=None)(self._work_out_prospects)
        self._ground = from_mask(stage.player_grid) & ~tiles_of(chunk.find(marks.LOCKED_DOOR))
        self._power_doors = tiles_of(chunk.find(marks.POWER_DOORS))
        pink = [laser for laser in chunk.lasers if laser.pink and careful]
        self._pink = tiles_of(point for laser in pink for point in laser.beam)
        self._released = [
            tiles_of(chunk.find("".join(switch.opens & set(marks.POWER_DOORS))))
            | tiles_of(
                point for laser in pink if laser.name in switch.opens for point in laser.beam
            )
            for switch in chunk.switches
        ]

    def arrivals(self, start: Moment, goals: Tiles) -> Iterator[list[Moment]]:
        """Yield paths to the goals, soonest first."""
        layers: list[Layer] = [{start.resources: tile(start.at)}]
        hand = self._hand
        for beat, layer in enumerate(self.frontiers(start), start.beat + 1):
            layers.append(layer)
            for resources, tiles in layer.items():
                for at in sorted(points_of(tiles & goals), key=lambda at: (at[1], hand * at[0])):
                    yield self.trace_back(layers, Moment(beat, at, resources))

    def out_of_reach(self, start: Moment, wanted: Tiles) -> Tiles:
        for layer in self.frontiers(start):
            for tiles in layer.values():
                wanted &= ~tiles
            if not wanted:
                break
        return wanted

    def frontiers(self, start: Moment) -> Iterator[Layer]:
        """Yield the frontier at each beat, until the period brings nothing new."""
        layer, beat = {start.resources: tile(start.at)}, start.beat
        seen: dict[tuple[int, Resources], Tiles] = {}
        while layer:
            after = self._after(layer, beat)
            spend(len(after) ** 2 // COMPARISONS_A_UNIT)
            reached, layer = _without_dominated(after), {}
            for resources, tiles in reached.items():
                key = beat % self.cycle, resources
                if new := tiles & ~seen.get(key, 0):
                    layer[resources], seen[key] = new, tiles | seen.get(key, 0)
            beat += 1
            yield layer

    def _after(self, layer: Layer, beat: int) -> Layer:
        after: Layer = {}
        hazards = self.hazards_at(beat % self.cycle)
        for resources, tiles in layer.items():
            spend(self._cost)
            for left_over, reached in self._one_beat(resources, tiles, hazards):
                after[left_over] = after.get(left_over, 0) | reached
        return after

    def _one_beat(
        self, resources: Resources, tiles: Tiles, hazards: Hazards
    ) -> list[tuple[Resources, Tiles]]:
        """List where the agent can be a beat later, by what it then has in hand."""
        ground, barred, from_vent, later = self._prospects(resources)
        if ground is None:
            return [(later[0][1], tiles)]
        safe = (tiles | self._steps(tiles, ground) & ~hazards.overheard) & ~(
            hazards.watched | barred
        )
        outcomes = [(from_vent, far_vent) for mouth, far_vent in self._crawls if tiles & mouth]
        return outcomes + [(after, reached) for where, after in later if (reached := safe & where)]

    def _work_out_prospects(self, resources: Resources) -> Prospects:
        oxygen, crawl, *rest = resources
        switches, rules = self.stage.chunk.switches, self.stage.numbers
        timers, card = [max(it - 1, 0) for it in rest[: len(switches)]], rest[len(switches) :]
        refilled = oxygen + BEAT * rules.player_o2_recharge_rate
        refilled = min(refilled, numbers.PLAYER_O2_MAX_CHARGE)
        if crawl:
            return Prospects(None, 0, (), [(0, (refilled, crawl + 1, *timers, *card))])
        released = 0
        for timer, opened in zip(timers, self._released, strict=True):
            released |= opened if timer else 0
        shut = self._power_doors & ~released | (0 if any(card) else self._card_doors)

        later, elsewhere = [], -1
        for number, switch in enumerate(switches):
            pressed = [*timers]
            pressed[number] = switch.duration
            later.append((tile(switch.at), (refilled, 0, *pressed)))
            elsewhere &= ~tile(switch.at)
        later.append((elsewhere & ~self.gas, (refilled, 0, *timers)))
        if (left := oxygen - BEAT * rules.player_o2_discharge_rate) > 0:
            later.append((elsewhere & self.gas, (left, 0, *timers)))
        ways = [(-1, card)] if card != [0] else [(self.cards, [1]), (~self.cards, [0])]
        return Prospects(
            self._ground & ~shut,
            self._pink & ~released,
            (refilled, 1 - CRAWL_BEATS, *timers, *card),
            [(where & there, (*after, *held)) for where, after in later for there, held in ways],
        )

    def _steps(self, tiles: Tiles, free: Tiles) -> Tiles:
        """Shift a bitboard a step each way.

        The outer wall keeps it from wrapping to the next row.
        """
        north, south = (
            tiles >> WIDTH & free & ~self.down_doors,
            tiles << WIDTH & free & ~self.up_doors,
        )
        east, west = tiles << 1 & free, tiles >> 1 & free
        diagonals = (
            north << 1 & east >> WIDTH
            | north >> 1 & west >> WIDTH
            | south << 1 & east << WIDTH
            | south >> 1 & west << WIDTH
        )
        return north | south | east | west | diagonals & free

    def trace_back(self, layers: list[Layer], end: Moment) -> list[Moment]:
        way = [end]
        for layer in reversed(layers[:-1]):
            spend(len(layer) + self._cost)
            way.append(next(self._moments_before(way[-1], layer)))
        return way[::-1]

    def _moments_before(self, moment: Moment, layer: Layer) -> Iterator[Moment]:
        """Yield predecessors: waiting first, then straight steps, so routes do not fidget."""
        beat, (x, y), resources = moment
        offsets = [(self._hand * dx, dy) for dx, dy in WAITING_THEN_STRAIGHT]
        origins = [(x - dx, y - dy) for dx, dy in offsets if x >= dx and y >= dy]
        if moment.at in self.stage.vents:
            origins.append(self.stage.mouths[self.stage.vents[moment.at]])
        hazards, here = self.hazards_at((beat - 1) % self.cycle), tile(moment.at)
        for origin in origins:
            start = tile(origin)
            for earlier, tiles in layer.items():
                outcomes = self._one_beat(earlier, start, hazards) if tiles & start else ()
                if any(after == resources and reached & here for after, reached in outcomes):
                    yield Moment(beat - 1, origin, earlier)


def _without_dominated(layer: Layer) -> Layer:
    """Prune dominated states: tiles that are also reached with resources no worse in any way."""
    if len(layer) == 1:
        return layer
    kept: Layer = {}
    covered_at_all = 0
    for resources in sorted(layer, reverse=True):
        tiles = layer[resources]
        for better, covered in kept.items() if tiles & covered_at_all else ():
            if tiles & covered and all(map(ge, better, resources)):
                tiles &= ~covered
                if not tiles:
                    break
        if tiles:
            kept[resources] = tiles
            covered_at_all |= tiles
    return kept
