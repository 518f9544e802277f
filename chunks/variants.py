"""A room's variants: overlays that move its disks, patrols and timers, and their mirror images."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from chunks import chunk as marks
from chunks.chunk import WIDTH, Chunk, Twist, find
from chunks.library import FOLDER, shipped_source
from chunks.reader import SIZE_LIMIT, chunk_from, gas_in, mirrored_row
from chunks.route import mirror_of
from chunks.source import ChunkEntry, ChunkSource, Seconds, Words
from maps.grid import Point
from maps.sight import FACINGS
from textfiles.text import read_text
from textfiles.toml import TomlFile

VARIANTS = FOLDER / "variants"
ORIGINAL, MIRRORED = "original", "-mirrored"
Timers: TypeAlias = Literal["lasers", "cameras", "dozers"]


class Overlay(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What one variant changes. Points are `[x, y]` from the map's top left, which is `[0, 0]`."""

    disks: list[Point] | None = None
    points: dict[str, Point] = field(default_factory=dict)
    """The new places of some of the named points."""
    patrols: list[str] | None = None
    """Each guard's waypoints."""
    later: dict[Timers, Seconds] = field(default_factory=dict)
    """Seconds to add to the delay of all the timers of one kind, which so keep in step."""
    par: int | None = None
    twists: list[Twist] = field(default_factory=list)
    """The twists that it is proved under, besides none."""
    route: str | None = None
    routes: dict[Twist, str] = field(default_factory=dict)
    """Routes for the twists under which the usual one fails."""


@cache
def overlays_of(room_id: str) -> dict[str, Overlay]:
    """Read a room's overlays by name. The first is the original, which changes nothing."""
    return read_overlays(VARIANTS / f"{room_id}.toml")


def read_overlays(path: Path) -> dict[str, Overlay]:
    return TomlFile(path, read_text(path, SIZE_LIMIT)).read(dict[str, Overlay])


def variant_names(room_id: str) -> list[str]:
    return [name + side for name in overlays_of(room_id) for side in ("", MIRRORED)]


def variant_of(room_id: str, name: str, twist: Twist | None = None) -> Chunk:
    """Build a variant by its name, such as `b` or `b-mirrored`, with its route for a twist."""
    has_own_route = twist in overlays_of(room_id)[name.removesuffix(MIRRORED)].routes
    return _built(room_id, name, twist if has_own_route else None)


@cache
def _built(room_id: str, name: str, twist: Twist | None) -> Chunk:
    overlay = overlays_of(room_id)[name.removesuffix(MIRRORED)]
    chunk = built_from(shipped_source("rooms", room_id), overlay, twist)
    chunk = replace(chunk, variant=name, par=overlay.par)
    return mirror_image(chunk) if name.endswith(MIRRORED) else chunk


def built_from(source: ChunkSource, overlay: Overlay, twist: Twist | None = None) -> Chunk:
    """Lay an overlay on a room, or raise BadFile if it does not fit."""
    for x, y in (*(overlay.disks or ()), *overlay.points.values()):
        if not (0 <= x < WIDTH and 0 <= y < len(source.rows)):
            raise source.error("a variant puts something outside this map", "map")
    if overlay.patrols and len(overlay.patrols) != len(source.written.guard):
        raise source.error("a variant must have one patrol for each guard", "guard")
    return chunk_from(source.rewritten(overlaid(source.written, overlay, twist)))


def overlaid(room: ChunkEntry, overlay: Overlay, twist: Twist | None = None) -> ChunkEntry:
    rows, later = tuple(room.map.split()), overlay.later
    placed = {point: name for name, point in overlay.points.items()}
    placed |= dict.fromkeys(overlay.disks or (), marks.DISK)
    gas, tiles = gas_in(rows), [list(row) for row in rows]
    for x, y in find(rows, "".join(sorted(set(placed.values())))):
        tiles[y][x] = marks.GAS if (x, y) in gas else marks.FLOOR
    for (x, y), mark in placed.items():
        tiles[y][x] = mark
    patrols: Sequence[Words] = overlay.patrols or [guard.route for guard in room.guard]
    return replace(
        room,
        rules=2,
        map="\n".join(map("".join, tiles)),
        route=(twist and overlay.routes.get(twist)) or overlay.route or room.route,
        guard=[
            replace(it, route=route, delay=it.delay + later.get("dozers", 0) * (it.kind == "dozer"))
            for it, route in zip(room.guard, patrols, strict=True)
        ],
        camera=[replace(it, delay=it.delay + later.get("cameras", 0)) for it in room.camera],
        laser={
            name: replace(it, delay=it.delay + later.get("lasers", 0))
            for name, it in room.laser.items()
        },
    )


def mirror_image(chunk: Chunk) -> Chunk:
    """Swap left and right. By rules 2 the result plays exactly as the chunk does, reflected."""

    def flip(point: Point) -> Point:
        return WIDTH - 1 - point[0], point[1]

    def turn(facing: int) -> int:
        return -facing % len(FACINGS)

    return replace(
        chunk,
        mirrored=not chunk.mirrored,
        rows=tuple(map(mirrored_row, chunk.rows)),
        patrols=tuple(
            replace(
                it,
                waypoints=tuple(map(flip, it.waypoints)),
                waits=frozenset(map(flip, it.waits)),
                facing=turn(it.facing),
            )
            for it in chunk.patrols
        ),
        cameras=tuple(
            replace(
                it, rail=tuple(map(flip, it.rail)), facing=turn(it.facing), rotation=-it.rotation
            )
            for it in chunk.cameras
        ),
        lasers=tuple(replace(it, beam=tuple(map(flip, it.beam[::-1]))) for it in chunk.lasers),
        switches=tuple(replace(it, at=flip(it.at)) for it in chunk.switches),
        gas=frozenset(map(flip, chunk.gas)),
        route=tuple(map(mirror_of, chunk.route)),
    )
