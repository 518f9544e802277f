"""How each of the four defenders moves."""

from games.engine.codec import Bits
from games.engine.game import Event
from games.parasites.infection import numbers
from games.parasites.infection.events import Aimed
from games.parasites.infection.numbers import BREEDS, STRAINS
from games.parasites.infection.secretions import prey_of
from games.parasites.infection.state import NEVER, NOWHERE, Cave, Defender, State
from games.parasites.infection.tiles import (
    OFFSETS,
    ROW,
    SQUARES,
    each,
    fitting,
    point_of,
    spread,
    touching,
    towards,
)


def add_defender(state: State, kind: str, at: int, warning: int = numbers.WARNING) -> Defender:
    breed, wakes = BREEDS[kind], state.cave.tick + warning
    leaves = wakes + breed.life if breed.life else NEVER
    defender = Defender(kind, breed.side, at, came_from=at, due=wakes, leaves_at=leaves)
    state.cave.defenders.append(defender)
    state.meet(kind)
    return defender


def count_of(cave: Cave, kind: str) -> int:
    return sum(defender.kind == kind for defender in cave.defenders)


def daze(defender: Defender, until: int) -> None:
    defender.doing, defender.due, defender.lane = "dazed", until, NOWHERE


def move_defenders(state: State, due: list[Defender], events: list[Event]) -> None:
    cave = state.cave
    now, prey, swarm = cave.tick, prey_of(cave, state.body), []
    for defender in due:
        if defender.doing in ("aiming", "dashing"):
            _dash(cave, defender)
        elif now >= defender.leaves_at:
            cave.defenders.remove(defender)
        elif defender.kind == "antibody":
            swarm.append(defender)
        else:
            defender.doing, defender.due = "hunting", now + BREEDS[defender.kind].step
            if defender.kind == "macrophage":
                _approach(cave, defender, prey)
                _destroy(cave, defender.tiles)
            elif defender.kind == "killer":
                _stalk(state, defender, prey, events)
            else:
                _breed(state, defender)
    if swarm:
        _swarm(cave, swarm, prey, STRAINS[state.journey.strain].antibody_step)


def _swarm(cave: Cave, swarm: list[Defender], prey: int, step: int) -> None:
    """Step each antibody along a shortest open way, from one search outwards from the prey.

    They all step at once, but one in mucus misses every other step.
    """
    now, ground = cave.tick, cave.open
    mucus = cave.feature if cave.organ == "throat" and now // step % 2 else 0
    waiting: dict[int, Defender] = {}
    taken = sought = 0
    for antibody in swarm:
        antibody.doing, antibody.due = "hunting", now + step - now % step
        taken |= 1 << antibody.at
        if now % step == 0 and not mucus >> antibody.at & 1:
            waiting[antibody.at] = antibody
            sought |= 1 << antibody.at
    for _ in range(numbers.SCENT):
        wider = prey | (prey << 1 | prey >> 1 | prey << ROW | prey >> ROW) & ground
        if not sought or wider == prey:
            return
        if found := wider & sought:
            sought ^= found
            for at in each(found):
                for offset in OFFSETS:
                    if (goal := 1 << at + offset) & prey & ground and not goal & taken:
                        waiting[at].move(offset, now)
                        taken ^= goal | 1 << at
                        break
        prey = wider


def _approach(cave: Cave, defender: Defender, prey: int) -> None:
    """Take a step towards the prey through anything but the wall."""
    places = fitting(cave.inside, defender.side)
    if ways := towards(touching(prey, defender.side) & places, defender.at, places):
        defender.move(ways[cave.tick // BREEDS[defender.kind].step % len(ways)], cave.tick)


def _destroy(cave: Cave, tiles: int) -> None:
    """Remove flesh and bone. Unless it will regrow, that flesh need no longer be eaten."""
    if flesh := tiles & cave.flesh:
        cave.flesh = Bits(cave.flesh ^ flesh)
        cave.total -= 0 if cave.organ == "liver" else flesh.bit_count()
    if tiles & cave.bone:
        cave.bone = Bits(cave.bone & ~tiles)


def _stalk(state: State, killer: Defender, prey: int, events: list[Event]) -> None:
    """Slip through the flesh until in line with the prey's middle, and then mark that line."""
    cave = state.cave
    (left, top), (right, bottom) = point_of(next(each(prey))), point_of(prey.bit_length() - 1)
    x, y = point_of(killer.at)
    # Doubled, since the middle of an even side lies between two tiles.
    dx, dy = left + right - 2 * x - 1, top + bottom - 2 * y - 1
    across, down = 1 if dx > 0 else -1, ROW if dy > 0 else -ROW
    ahead, aside = (across, down) if abs(dx) > abs(dy) else (down, across)
    if max(abs(dx), abs(dy)) > 2 * numbers.KILLER_RANGE:
        _approach(cave, killer, prey)
    elif min(abs(dx), abs(dy)) > 2 and fitting(cave.inside, killer.side) >> killer.at + aside & 1:
        killer.move(aside, cave.tick)
    elif (lane := _lane(cave, killer, ahead)) & prey:
        killer.doing, killer.way, killer.lane = "aiming", ahead, Bits(lane)
        killer.due = cave.tick + numbers.AIM + numbers.AIM_PER_SIZE * state.body.size
        events.append(Aimed())
    else:
        _approach(cave, killer, prey)


def _lane(cave: Cave, killer: Defender, way: int) -> int:
    places, at, lane = fitting(cave.inside, killer.side), killer.at, 0
    for _ in range(numbers.KILLER_DASH):
        at += way
        if not places >> at & 1:
            break
        lane |= SQUARES[killer.side] << at
    return lane & ~killer.tiles


def _dash(cave: Cave, killer: Defender) -> None:
    killer.move(killer.way, cave.tick)
    _destroy(cave, killer.tiles)
    killer.doing, killer.due = "dashing", cave.tick + 1
    killer.lane = Bits(killer.lane & ~killer.tiles)
    if not killer.lane:
        daze(killer, cave.tick + numbers.KILLER_DAZE)


def _breed(state: State, breeder: Defender) -> None:
    cave = state.cave
    _destroy(cave, breeder.tiles)
    free = spread(breeder.tiles, 1, cave.open)
    for other in cave.defenders:
        free &= ~other.tiles
    if free and count_of(cave, "antibody") < BREEDS["antibody"].most:
        add_defender(state, "antibody", next(each(free)), numbers.BROOD_WARNING).is_bred = True
