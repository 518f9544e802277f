"""Parsing a chunk's text. This refuses what makes no sense; `review` judges the rest."""

import re
from collections.abc import Sequence
from pathlib import Path

from chunks import chunk as marks
from chunks.chunk import BEATS_PER_SECOND, WIDTH, Camera, Chunk, Laser, Nap, Patrol, Switch, find
from chunks.route import read_route
from chunks.source import CameraEntry, ChunkSource, GuardEntry
from maps.grid import Point, beside
from textfiles.text import quoted, read_text

SIZE_LIMIT = 100_000
MOST_ROWS = 200

DIRECTIONS = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"]
LASER = re.compile(r"([1-9])(-+|=+)<")


def read_source(path: Path) -> ChunkSource:
    return ChunkSource(path, read_text(path, SIZE_LIMIT))


def chunk_from(source: ChunkSource) -> Chunk:
    _check_map(source)
    _check_rules(source)
    written = source.written
    return Chunk(
        id=Path(source.path).stem,
        name=written.name,
        idea=written.idea,
        hint=written.hint,
        kind=written.type,
        tier=marks.FINAL_TIER if written.type == "final" else written.tier,
        mechanic=written.mechanic,
        rows=source.rows,
        patrols=tuple(_patrol(source, *each) for each in enumerate(written.guard)),
        cameras=tuple(_camera(source, *each) for each in enumerate(written.camera)),
        lasers=_lasers(source),
        switches=_switches(source),
        gas=gas_in(source.rows),
        rules=written.rules,
        route=_route(source),
    )


def _check_rules(source: ChunkSource) -> None:
    if source.written.rules > 1:
        return
    remedy = "so put rules = 2 at the top"
    for point in find(source.rows, marks.RULES_2_MARKS):
        raise source.error_at(point, f"lockers, keycards and card doors are new, {remedy}")
    for index, entry in enumerate(source.written.guard):
        if entry.kind != "plain" or entry.card:
            cause = f"dozers, marksmen and keycards are new, {remedy}"
            raise source.error(cause, "guard", index, "card" if entry.card else "kind")
    if source.written.route:
        raise source.error(f"a room's own route is new, {remedy}", "route")


def _route(source: ChunkSource) -> tuple[str, ...]:
    try:
        return read_route(source.written.route)
    except ValueError as error:
        raise source.error(str(error), "route") from None


def _check_map(source: ChunkSource) -> None:
    if not 3 <= len(source.rows) <= MOST_ROWS:
        raise source.error(f"the map has {len(source.rows)} rows, not 3 to {MOST_ROWS}", "map")
    for y, row in enumerate(source.rows):
        if strange := row.lstrip(marks.MARKS):
            cause = f"{quoted(strange[0])} is not a mark of the map"
            raise source.error_at((len(row) - len(strange), y), cause)
        if len(row) != WIDTH:
            cause = f"this row is {len(row)} tiles wide; every row is {WIDTH}"
            raise source.error_at((min(len(row), WIDTH), y), cause)


def mirrored_row(row: str) -> str:
    """Swap left and right in a row of a map. Its lasers still run rightwards."""
    return re.sub(r"<(-+|=+)([1-9])", r"\2\1<", row[::-1])


def names_in(words: str | Sequence[str | int]) -> list[str]:
    text = words if isinstance(words, str) else " ".join(map(str, words))
    return re.findall(r"[^\s,;]", text)


def _point(source: ChunkSource, name: str, *keys: str | int) -> Point:
    name = name.strip().lower()
    places = find(source.rows, name) if len(name) == 1 and name in marks.POINTS else []
    if not places:
        raise source.error(f"the map has no point {quoted(name)}; points are a to z", *keys)
    if len(places) > 1:
        raise source.error_at(places[1], f"point {name} is on the map twice")
    return places[0]


def _facing(source: ChunkSource, word: str, *keys: str | int) -> int:
    direction = re.sub(r"[\s_]+", "-", word.strip().lower())
    if direction not in DIRECTIONS:
        cause = f"facing must be one of {', '.join(DIRECTIONS)}, not {quoted(word)}"
        raise source.error(cause, *keys, "facing")
    return 2 * DIRECTIONS.index(direction)


def _beats(source: ChunkSource, seconds: float, *keys: str | int) -> int:
    beats = round(seconds * BEATS_PER_SECOND)
    if abs(beats - seconds * BEATS_PER_SECOND) > 1e-6:
        raise source.error(f"times go in steps of 0.2 seconds, which {seconds} is not", *keys)
    return beats


def _patrol(source: ChunkSource, index: int, entry: GuardEntry) -> Patrol:
    keys = "guard", index
    names = names_in(entry.route)
    if not 1 <= len(names) <= len(marks.POINTS):
        raise source.error(f"a route needs 1 to {len(marks.POINTS)} points", *keys, "route")
    route = tuple(_point(source, name, *keys, "route") for name in names)
    if len(route) > 1 and any(route[at - 1] == route[at] for at in range(len(route))):
        cause = "a route names one point twice running; it loops back to its start by itself"
        raise source.error(cause, *keys, "route")
    waits = frozenset(_point(source, name, *keys, "wait") for name in names_in(entry.wait))
    if not waits <= set(route):
        raise source.error("a guard can only wait at points of its route", *keys, "wait")
    if entry.card and entry.immune:
        raise source.error("an immune guard's keycard could never be taken", *keys, "card")
    if entry.kind == "dozer" and len(route) > 1:
        raise source.error("a dozer keeps to one point", *keys, "route")
    facing, nap = _facing(source, entry.facing, *keys), _nap(source, entry, *keys)
    waits = frozenset(route) if nap else waits
    return Patrol(route, waits, facing, entry.immune, entry.kind, entry.card, nap)


def _nap(source: ChunkSource, entry: GuardEntry, *keys: str | int) -> Nap | None:
    times = {"asleep": entry.asleep, "awake": entry.awake, "delay": entry.delay}
    if entry.kind != "dozer":
        for key in filter(times.get, times):
            raise source.error(f'{key} is only for a guard of kind = "dozer"', *keys, key)
        return None
    if not (entry.asleep and entry.awake):
        raise source.error("a dozer needs some seconds both asleep and awake", *keys, "kind")
    return Nap(*(_beats(source, seconds or 0, *keys, key) for key, seconds in times.items()))


def _camera(source: ChunkSource, index: int, entry: CameraEntry) -> Camera:
    keys = "camera", index
    x, y = _point(source, entry.at, *keys, "at")
    end_x, end_y = _point(source, entry.rail_to or entry.at, *keys, "rail_to")
    if x != end_x and y != end_y:
        raise source.error("a rail runs along one row or one column", *keys, "rail_to")
    length = abs(end_x - x) + abs(end_y - y)
    dx, dy = (end_x - x) // (length or 1), (end_y - y) // (length or 1)
    return Camera(
        rail=tuple((x + dx * step, y + dy * step) for step in range(length + 1)),
        facing=_facing(source, entry.facing, *keys),
        rotation=entry.rotation,
        delay=_beats(source, entry.delay, *keys, "delay"),
    )


def _lasers(source: ChunkSource) -> tuple[Laser, ...]:
    lasers, timers = [], source.written.laser
    for y, row in enumerate(source.rows):
        if stray := re.search(r"[1-9=<-]", LASER.sub(lambda laser: " " * len(laser[0]), row)):
            cause = "a laser is a digit, an unbroken beam of - or =, then <, as in 1---<"
            raise source.error_at((stray.start(), y), cause)
        for found in LASER.finditer(row):
            name, pink = found[1], marks.PINK_BEAM in found[2]
            beam = tuple((x, y) for x in range(*found.span(2)))
            if pink:
                lasers.append(Laser(name, beam, pink))
            elif name in timers:
                lasers.append(Laser(name, beam, pink, *_timer(source, name)))
            else:
                cause = f"red laser {name} needs a [laser.{name}] table; off = 0 keeps it on"
                raise source.error_at((found.start(), y), cause)
    for name in timers:
        if not any(laser.name == name and not laser.pink for laser in lasers):
            raise source.error(f"the map has no red laser {quoted(name)}", "laser", name)
    return tuple(lasers)


def _timer(source: ChunkSource, name: str) -> list[int]:
    entry = source.written.laser[name]
    times = [
        _beats(source, getattr(entry, key), "laser", name, key) for key in ("on", "off", "delay")
    ]
    if not times[0]:
        raise source.error("a laser must be on for some of the time", "laser", name, "on")
    return times


def _switches(source: ChunkSource) -> tuple[Switch, ...]:
    entries = {name.upper(): (name, entry) for name, entry in source.written.switch.items()}
    places = find(source.rows, marks.SWITCHES)
    switches = []
    for x, y in places:
        if (mark := source.rows[y][x]) not in entries:
            raise source.error_at((x, y), f"switch {mark} needs a [switch.{mark}] table")
        name, entry = entries[mark]
        duration = _beats(source, entry.seconds, "switch", name, "seconds")
        switches.append(Switch((x, y), duration, frozenset(map(str.upper, names_in(entry.opens)))))
    for mark, (name, _) in entries.items():
        if mark not in [source.rows[y][x] for x, y in places]:
            raise source.error(f"the map has no switch {quoted(name)}", "switch", name)
    return tuple(switches)


def gas_in(rows: tuple[str, ...]) -> frozenset[Point]:
    """Flood-fill gas under the marks beside it, as far as walls, doors or bare floor."""
    gas = set(find(rows, marks.GAS))
    if gas:
        takes_gas = set(
            find(rows, marks.DISK + marks.POINTS + marks.NOISY + marks.HOLE + marks.CARD)
        )
        edge = set(gas)
        while edge := {near for point in edge for near in beside(point)} & takes_gas - gas:
            gas |= edge
    return frozenset(gas)
