"""What the host sends: waves of defenders, which quicken with its fever, and doses of pills."""

from numpy.random import RandomState

from games.engine.chance import Purpose, stream
from games.engine.codec import Bits
from games.engine.game import Event
from games.parasites.infection import numbers
from games.parasites.infection.defenders import add_defender, count_of
from games.parasites.infection.events import Coming, DoseBegan
from games.parasites.infection.numbers import BREEDS, STRAINS
from games.parasites.infection.organs import HEART, ORGANS
from games.parasites.infection.state import Patch, State
from games.parasites.infection.tiles import (
    SQUARES,
    any_of,
    fitting,
    offset_of,
    spread,
    tile_at,
    touching,
)

OCCASIONS_IN_A_CAVE = 2**28


def chance_now(state: State) -> RandomState:
    occasion = state.journey.depth * OCCASIONS_IN_A_CAVE + state.cave.tick
    return stream(state.seed, Purpose.RULES, occasion)


def pace(state: State) -> int:
    """Say how quickly waves and doses come, as a percentage."""
    depth = numbers.HEART_PACE_DEPTH if state.cave.organ == HEART else state.journey.depth
    return (
        STRAINS[state.journey.strain].pace
        + numbers.PACE_PER_CAVE * (depth - 1)
        + numbers.PACE_PER_FEVER * state.cave.fever
    )


def call_defences(state: State, events: list[Event]) -> None:
    cave, chance = state.cave, chance_now(state)
    if cave.tick >= cave.next_wave:
        cave.next_wave = cave.tick + numbers.WAVE_INTERVAL * 100 // pace(state)
        _send_wave(state, chance, events)
    if cave.tick >= cave.next_volley:
        if not cave.volleys_left:
            cave.volleys_left = STRAINS[state.journey.strain].volleys
            state.meet("pill")
            events.append(DoseBegan())
        cave.volleys_left -= 1
        between_doses = numbers.DOSE_INTERVAL * 100 // pace(state)
        cave.next_volley += numbers.VOLLEY_INTERVAL if cave.volleys_left else between_doses
        _drop_volley(state, chance)


def _send_wave(state: State, chance: RandomState, events: list[Event]) -> None:
    cave, depth = state.cave, state.journey.depth
    favourite = ORGANS[cave.organ].favourite
    deck = [
        kind
        for kind, breed in BREEDS.items()
        if depth >= breed.first_cave and count_of(cave, kind) < breed.most
        if not (cave.organ == HEART and kind == "breeder")
        for _ in range(breed.weight + numbers.FAVOURITE_WEIGHT * (kind == favourite))
    ]
    if not deck:
        return
    kind = deck[chance.randint(len(deck))]
    count = 1 + (depth + cave.fever // 10) // 4 if kind == "antibody" else 1
    for _ in range(min(count, BREEDS[kind].most - count_of(cave, kind))):
        if places := _places_to_arrive(state, kind):
            add_defender(state, kind, any_of(places, chance))
            events.append(Coming(kind))


def _places_to_arrive(state: State, kind: str) -> int:
    """List where a defender fits, not too near. An antibody prefers an open way to the body."""
    cave, body, side = state.cave, state.body, BREEDS[kind].side
    barred = spread(body.tiles, numbers.NEAREST_ARRIVAL - 1, cave.inside) | cave.bone | cave.exit
    for defender in cave.defenders:
        barred |= defender.tiles
    for threat in cave.threats:
        barred |= threat.tiles
    ground = cave.open if kind in ("antibody", "breeder") else cave.inside
    places = fitting(ground, side) & ~touching(barred, side)
    with_a_way = places & spread(body.tiles, numbers.FURTHEST_ARRIVAL, ground)
    return with_a_way or places & spread(body.tiles, numbers.FURTHEST_ARRIVAL, cave.inside)


def _drop_volley(state: State, chance: RandomState) -> None:
    """Mark one pill where the body is heading, and scatter the others round it."""
    cave, body, side = state.cave, state.body, numbers.PILL_SIDE
    places = fitting(cave.inside, side)
    x, y = body.centre
    aim = tile_at(x - side // 2, y - side // 2)
    if body.rest:
        for _ in range(numbers.PILL_WARNING // body.stride):
            if places >> max(aim + offset_of(body.last_step), 0) & 1:
                aim += offset_of(body.last_step)
    near = spread(body.tiles, numbers.PILL_SCATTER, cave.inside) & places
    near &= ~touching(spread(body.tiles, 2, cave.inside), side)
    choices, lands = places & 1 << aim or near, cave.tick + numbers.PILL_WARNING
    for _ in range(numbers.PILLS_IN_A_VOLLEY):
        if choices:
            tiles = Bits(SQUARES[side] << any_of(choices, chance))
            cave.threats.append(Patch("pill", tiles, cave.tick, lands, lands + numbers.PILL_LIFE))
            choices = near = near & ~touching(spread(tiles, 2, cave.inside), side)
