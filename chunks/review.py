"""The rules that a chunk must keep: first those that play depends on, then those of design."""

from collections.abc import Iterator
from itertools import pairwise

from chunks import chunk as marks
from chunks.chunk import DOORWAY, SAFE_KINDS, WIDTH, Chunk, Mechanic
from chunks.grids import guard_grid
from chunks.source import ChunkSource
from maps.grid import Point, beside
from maps.paths import EightWays
from textfiles.text import BadFile

HEIGHTS = {"normal": (21, 42), "final": (63, 84)}
DISKS_BY_TIER = (8, 8, 6, 6)
MECHANIC_MARKS: dict[Mechanic, str] = {
    "laser": marks.RED_BEAM,
    "switch": marks.SWITCHES + marks.POWER_DOORS + marks.PINK_BEAM,
    "gas": marks.GAS,
    "vent": marks.VENTS,
}
KIND_MARKS = {"start": marks.START, "checkpoint": marks.CHECKPOINT, "extraction": marks.HELIPAD}


def faults_in_play(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    """Yield the faults that would keep the chunk from being played at all."""
    for check in (
        _walls,
        _own_marks,
        _doors,
        _wiring,
        _vents,
        _lockers,
        _cards,
        _gas,
        _patrols,
        _rails,
    ):
        yield from check(chunk, source)


def faults_in_design(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    """Yield the faults that keep a chunk out of daily levels.

    A draft can be played despite them.
    """
    for check in (_size, _disks, _mechanic):
        yield from check(chunk, source)


def vent_mouths(chunk: Chunk, vent: Point) -> list[Point]:
    return [point for point in beside(vent) if chunk.mark(point) in marks.GROUND]


def _walls(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    doorways = {chunk.entrance: "entrance", chunk.exit: "exit"}
    unused = {"start": chunk.entrance, "extraction": chunk.exit}.get(chunk.kind)
    for point, name in doorways.items():
        if point != unused and chunk.mark(point) not in marks.FLOOR + marks.PLAIN_DOOR:
            yield source.error_at(point, f"the {name} goes here, in column {DOORWAY + 1}: . or +")
    for x, y in chunk.find(marks.GROUND + marks.DOORS + marks.HOLE):
        if (x in (0, WIDTH - 1) or y in (0, chunk.height - 1)) and (x, y) not in doorways:
            yield source.error_at((x, y), "the outer wall has a gap here")


def _own_marks(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    for kind, mark in KIND_MARKS.items():
        places, wanted = chunk.find(mark), int(chunk.kind == kind)
        if len(places) > wanted:
            yield source.error_at(places[-1], f"{mark} belongs only in a {kind} chunk, once")
        elif len(places) < wanted:
            yield source.error(f"a {kind} chunk needs its {mark}", "map")
    if chunk.kind in SAFE_KINDS and (chunk.patrols or chunk.cameras or chunk.lasers):
        yield source.error(f"a {chunk.kind} chunk is safe: no guards, cameras or lasers", "type")


def _doors(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    for door in chunk.find(marks.DOORS):
        above, right, below, left = (chunk.mark(point) in marks.SOLID for point in beside(door))
        one_way = chunk.mark(door) in marks.UP_DOOR + marks.DOWN_DOOR
        if one_way and not (left and right):
            yield source.error_at(door, "a one-way door needs a wall to its left and to its right")
        elif not (left and right) and not (above and below):
            yield source.error_at(door, "a door needs a wall on two opposite sides")


def _wiring(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    powered = {door: chunk.mark(door) for door in chunk.find(marks.POWER_DOORS)}
    powered |= {laser.beam[0]: laser.name for laser in chunk.lasers if laser.pink}
    for switch in chunk.switches:
        if missing := sorted(switch.opens - set(powered.values())):
            cause = f"this switch opens {missing[0]}, which is no power door or pink laser here"
            yield source.error_at(switch.at, cause)
        if not switch.opens or switch.duration < marks.BEATS_PER_SECOND:
            yield source.error_at(
                switch.at, "this switch must open something, for 1 second or more"
            )
    for point, name in powered.items():
        if not any(name in switch.opens for switch in chunk.switches):
            yield source.error_at(point, f"no switch opens {name}")


def _vents(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    for mark in marks.VENTS:
        vents = chunk.find(mark)
        if vents and len(vents) != 2:
            yield source.error_at(
                vents[-1], f"vents come in pairs, but there are {len(vents)} of {mark}"
            )
        for vent in vents:
            if len(vent_mouths(chunk, vent)) != 1:
                yield source.error_at(
                    vent, "a vent must be set in a wall, with floor on exactly one side"
                )


def _lockers(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    for locker in chunk.find(marks.LOCKER):
        sides = [mark for mark in map(chunk.mark, beside(locker)) if mark in marks.WALKABLE]
        if len(sides) != 1 or sides[0] not in marks.GROUND:
            yield source.error_at(locker, "a locker needs floor on exactly one side, and no door")
        elif locker[0] in (0, WIDTH - 1) or locker[1] in (0, chunk.height - 1):
            yield source.error_at(locker, "a locker must stand inside the outer wall, not in it")
        elif any(it.immune and set(it.waypoints) <= set(beside(locker)) for it in chunk.patrols):
            yield source.error_at(locker, "an immune sentry here would shut a player in for good")


def _cards(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    carriers = [patrol.waypoints[0] for patrol in chunk.patrols if patrol.has_card]
    cards, doors = chunk.find(marks.CARD) + carriers, chunk.find(marks.CARD_DOOR)
    if doors and not cards:
        yield source.error_at(doors[0], "no keycard opens this door: add K, or card = true")
    if cards and not doors:
        yield source.error_at(cards[0], "this keycard has no card door, D, to open")


def _gas(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    around = {point for tile in chunk.gas for point in beside(tile)} - chunk.gas
    if leaks := sorted(point for point in around if chunk.mark(point) in marks.GROUND):
        yield source.error_at(leaks[0], "gas leaks out here: enclose it with walls and doors")


def _patrols(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    paths = EightWays(guard_grid(chunk))
    for patrol in chunk.patrols:
        for start, goal in pairwise(patrol.waypoints):
            if paths.path(start, goal) is None:
                cause = f"a guard cannot walk from {chunk.mark(start)} to {chunk.mark(goal)}"
                yield source.error_at(goal, cause)


def _rails(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    for camera in chunk.cameras:
        if walls := [point for point in camera.rail if chunk.mark(point) == marks.WALL]:
            yield source.error_at(walls[0], "a camera's rail runs through this wall")


def _size(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    least, most = HEIGHTS.get(chunk.kind, (0, chunk.height))
    if not least <= chunk.height <= most:
        cause = f"a {chunk.kind} chunk has {least} to {most} rows, and this has {chunk.height}"
        yield source.error_at((0, 0), cause)


def _disks(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    if chunk.kind != "normal":
        return
    if "tier" not in source.data:
        yield source.error("a normal chunk needs a tier, from 0 to 3", "name")
    elif chunk.tier >= len(DISKS_BY_TIER):
        yield source.error('tier 4 is for chunks of type = "final"', "tier")
    elif chunk.disk_count != (wanted := DISKS_BY_TIER[chunk.tier]):
        cause = f"tier {chunk.tier} has {wanted} disks, and this has {chunk.disk_count}"
        yield source.error_at([(0, 0), *chunk.find(marks.DISK)][-1], cause)


def _mechanic(chunk: Chunk, source: ChunkSource) -> Iterator[BadFile]:
    for mechanic, own_marks in MECHANIC_MARKS.items():
        places = chunk.find(own_marks)
        if places and mechanic != chunk.mechanic:
            cause = (
                f"this is of the {mechanic} mechanic, and a chunk has one only: {chunk.mechanic}"
            )
            yield source.error_at(places[0], cause)
        elif not places and mechanic == chunk.mechanic:
            yield source.error(f"the map has nothing of the {mechanic} mechanic", "mechanic")
