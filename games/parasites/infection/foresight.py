"""A bot's look ahead: which first steps leave a way to stay unhurt."""

from typing import TypeAlias

from games.parasites.infection import numbers
from games.parasites.infection.contact import can_swallow
from games.parasites.infection.hazards import wind
from games.parasites.infection.moving import mucus_for
from games.parasites.infection.numbers import BREEDS, STEP, STRAINS
from games.parasites.infection.state import Cave, View
from games.parasites.infection.tiles import OFFSETS, ROW, SQUARES, spread, touching, towards

Sighting: TypeAlias = tuple[str, int, str, int, int]
"""A defender as it was seen: its kind, tile, doing, the moment it is due, and its marked line."""

SLICE = 2
HORIZON = 18
CAUTIONS = (HORIZON, 1), (HORIZON, 0), (8, 0), (3, 0)
"""How many slices of ticks to look ahead and how many tiles to keep clear, until one can be met."""
GUST_MARGIN = 3
NOTICE = 7
STAY = 0


def sightings(cave: Cave) -> list[Sighting]:
    return [(it.kind, it.at, it.doing, it.due, it.lane) for it in cave.defenders]


class Dangers:
    """What could wound the body, as it was seen `delay` ticks ago."""

    def __init__(self, view: View, seen: list[Sighting], delay: int) -> None:
        cave, body = view.cave, view.body
        self.view, self.delay = view, delay
        self.antibodies = self.macrophages = self.prey = 0
        self.marks: list[tuple[int, int, int]] = [
            (it.tiles, it.begins, it.ends)
            for it in cave.threats
            if it.marked_at + delay <= cave.tick and not (it.kind == "pill" and body.resists_pills)
        ]
        soon = cave.tick + 3 * STEP
        for kind, at, doing, due, lane in seen:
            tiles = SQUARES[BREEDS[kind].side] << at
            if can_swallow(body, kind, doing if due > soon else "hunting"):
                if doing != "coming" and (kind == "breeder" or doing == "dazed"):
                    self.prey |= tiles
            elif lane:
                self.marks += (tiles, 0, due), (lane | tiles, due, due + numbers.KILLER_DASH)
            elif doing == "coming" and due > soon:
                self.marks.append((tiles, due, due + numbers.WARNING))
            elif kind == "antibody":
                self.antibodies |= tiles
            else:
                self.macrophages |= tiles
        self.hunters = self.antibodies | self.macrophages
        self.marked = 0
        for tiles, _, _ in self.marks:
            self.marked |= tiles

    def are_near(self) -> bool:
        body = self.view.body
        return bool(
            self.marked & surroundings(body.at, body.size, 3)
            or self.hunters & surroundings(body.at, body.size, NOTICE)
        )

    def safe_steps(self, places: int) -> tuple[list[int], int]:
        """List the offsets, or STAY, with the longest escape, and say how many slices it lasts."""
        cave, body = self.view.cave, self.view.body
        sticky = touching(mucus_for(cave, body), body.size) & places
        slow = touching(cave.flesh | cave.bone, body.size) & (places ^ sticky)
        quick, at, wade = places ^ slow ^ sticky, body.at, numbers.MUCUS_STEP // SLICE
        step, bite = STEP // SLICE, -(-numbers.BITE[body.size] // SLICE)
        gust, _ = wind(cave)
        for horizon, margin in [(HORIZON, GUST_MARGIN), *CAUTIONS] if gust else CAUTIONS:
            safe = self._safe_places(places, horizon, margin)
            # Working backwards: where can it be at each moment, free to move, and still last out?
            lasting = safe + [safe[-1]] * wade
            for moment in range(horizon - 1, -1, -1):
                goals = lasting[moment + step] & quick | lasting[moment + bite] & slow
                if sticky:
                    goals |= lasting[moment + wade] & sticky
                lasting[moment] &= (
                    lasting[moment + 1] | goals << 1 | goals >> 1 | goals << ROW | goals >> ROW
                )
            steps = [offset for offset in OFFSETS if goals >> at + offset & 1]
            if lasting[step] >> at & 1:
                steps.append(STAY)
            if steps:
                return steps, horizon
        nearer = towards(touching(self.hunters | self.marked, body.size), at, places, NOTICE)
        return [it for it in OFFSETS if places >> at + it & 1 and it not in nearer], 0

    def _safe_places(self, places: int, horizon: int, margin: int) -> list[int]:
        """For each slice of time ahead, list the places that nothing could have touched by then."""
        cave, body = self.view.cave, self.view.body
        antibody_step = STRAINS[self.view.journey.strain].antibody_step
        macrophage_step = BREEDS["macrophage"].step
        # Flesh near the body is no shelter, since the body is about to eat it.
        ground = cave.open | surroundings(body.at, body.size, 3) & cave.inside
        near = surroundings(body.at, body.size, NOTICE)
        antibodies, macrophages = self.antibodies & near, self.macrophages & near
        marks = [mark for mark in self.marks if mark[0] & near]
        # Since they were seen they may have gone any way, but not through the body.
        seen_at = cave.tick - self.delay
        swum = cave.tick // antibody_step - seen_at // antibody_step
        antibodies = spread(antibodies, swum, cave.open ^ cave.open & body.tiles)
        swum, crawled = swum - margin, -margin
        safe, last_harm, clear = [], 0, places
        last = cave.tick + 1 + horizon * SLICE
        for then in range(cave.tick + 1, last + 1, SLICE):
            if antibodies and (steps := then // antibody_step - seen_at // antibody_step) > swum:
                antibodies, swum = spread(antibodies, steps - swum, ground), steps
            if macrophages and (steps := -((seen_at - then) // macrophage_step)) > crawled:
                macrophages, crawled = spread(macrophages, steps - crawled, cave.inside), steps
            harm = antibodies | macrophages
            for tiles, begins, ends in marks:
                if (
                    begins <= then or (then == last and horizon == HORIZON)
                ) and then <= ends + 2 * STEP:
                    harm |= tiles
            if harm != last_harm:
                last_harm, clear = harm, places ^ touching(harm, body.size) & places
            safe.append(places if then < cave.tick + body.blink else clear)
        return safe


def surroundings(at: int, size: int, reach: int) -> int:
    """Return a square of tiles that reaches so far beyond a body."""
    top, left = at // ROW - reach, at % ROW - reach
    side = size + 2 * reach
    row = ((1 << min(left + side, ROW)) - 1) >> max(left, 0) << max(left, 0)
    return row * _COLUMNS[side + min(top, 0)] << max(top, 0) * ROW


_COLUMNS = [sum(1 << ROW * row for row in range(rows)) for rows in range(ROW)]
