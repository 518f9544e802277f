"""From cave to cave: the way on, the choice of a mutation, and the choice of an organ."""

from collections.abc import Sequence

from numpy.random import RandomState

from games.engine.chance import Purpose, stream
from games.engine.codec import Bits
from games.engine.game import Event
from games.parasites.infection import heart, numbers
from games.parasites.infection.events import CaveLeft, Entered, Gorged, Mutated, WayOpened
from games.parasites.infection.immunity import chance_now
from games.parasites.infection.mutations import mutate, mutations_on_offer
from games.parasites.infection.organs import HEART, ORGANS, WAYS_IN, new_cave
from games.parasites.infection.state import Body, Cave, Journey, State
from games.parasites.infection.tiles import SQUARES, any_of, fitting, spread, touching

_DEALS = ("way in", "mutations", "organs", *ORGANS)


def _dealing(seed: int, depth: int, what: str) -> RandomState:
    """Keep each deal apart, so that a cave is the same whatever was chosen on the way to it."""
    return stream(seed, Purpose.GENERATION, 1000 * depth + _DEALS.index(what))


def first_state(
    seed: int, strain: int, organ: str | None, depth: int, mutations: Sequence[str]
) -> State:
    if depth == numbers.CAVES or organ == HEART:
        organ, depth = HEART, numbers.CAVES
    organ = organ or WAYS_IN[_dealing(seed, depth, "way in").randint(len(WAYS_IN))]
    journey, larva = Journey(strain, [organ], depth), Body(0, 0)
    for name in mutations:
        mutate(larva, name)
    state = State(seed, journey, *_arrival(seed, journey, larva))
    _settle(state)
    return state


def _arrival(seed: int, journey: Journey, before: Body) -> tuple[Cave, Body]:
    organ = journey.organs[-1]
    cave, start = new_cave(organ, journey.depth, _dealing(seed, journey.depth, organ))
    cave.fever = numbers.STRAINS[journey.strain].fever
    body = Body(
        x=0,
        y=0,
        size=numbers.OPENING_SIZE + journey.is_gorged,
        mutations=before.mutations,
        active=before.active,
        has_shell="shell" in before.mutations,
        bud=start if "bud" in before.mutations else None,
    )
    body.place(start)
    journey.is_gorged = False
    return cave, body


def _settle(state: State) -> None:
    state.begin("playing")
    state.meet(state.cave.organ)
    if state.cave.organ == HEART:
        heart.begin_phase(state)


def check_way_on(state: State, events: list[Event]) -> None:
    """Open the way at three quarters eaten, reward staying, and leave on touching it."""
    cave, journey = state.cave, state.journey
    if not cave.exit:
        if cave.eaten * 100 >= cave.total * numbers.OPEN_PERCENT and cave.organ != HEART:
            _open_exit(state)
            events.append(WayOpened())
    elif cave.exit & state.body.tiles:
        journey.score += numbers.CAVE_POINTS * journey.strain
        chance = _dealing(state.seed, journey.depth, "mutations")
        journey.offers = mutations_on_offer(state.body, chance)
        for name in journey.offers:
            state.meet(name)
        state.begin("mutating")
        events.append(CaveLeft())
    elif not journey.is_gorged and cave.percent_eaten >= numbers.GORGED_PERCENT:
        journey.is_gorged = True
        events.append(Gorged())


def _open_exit(state: State) -> None:
    """Open it a short way off, clear of bone and of all that acid can reach."""
    cave, body, side = state.cave, state.body, numbers.EXIT_SIDE
    barred = spread(body.tiles, numbers.NEAREST_EXIT, cave.inside) | cave.bone
    if cave.organ == "gut":
        barred |= spread(cave.feature, numbers.TIDE_REACH + 1, cave.inside)
    places = fitting(cave.inside, side) & ~touching(barred, side)
    near = places & spread(body.tiles, numbers.FURTHEST_EXIT, cave.inside)
    cave.exit = Bits(SQUARES[side] << any_of(near or places, chance_now(state)))
    cave.flesh = Bits(cave.flesh & ~cave.exit)


def take(state: State, mutation: str) -> Event:
    journey = state.journey
    mutate(state.body, mutation)
    if journey.depth + 1 == numbers.CAVES:
        journey.offers = [HEART]
    else:
        new = [name for name in ORGANS if name not in (*journey.organs, HEART)]
        order = _dealing(state.seed, journey.depth, "organs").permutation(len(new))
        journey.offers = [new[index] for index in sorted(order[: numbers.ORGANS_OFFERED])]
    state.begin("travelling")
    return Mutated(mutation)


def enter(state: State, organ: str) -> Event:
    journey = state.journey
    journey.organs.append(organ)
    journey.depth, journey.offers = journey.depth + 1, []
    state.cave, state.body = _arrival(state.seed, journey, state.body)
    _settle(state)
    return Entered(organ)
