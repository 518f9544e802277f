"""The bots of Infection, which play the demo, the stored playthrough and the benchmark."""

from collections import deque

from games.engine.chance import Purpose, stream
from games.engine.game import Action
from games.parasites.infection import numbers
from games.parasites.infection.abilities import is_ready, line_of_spit
from games.parasites.infection.foresight import HORIZON, STAY, Dangers, Sighting, sightings
from games.parasites.infection.foresight import surroundings as around
from games.parasites.infection.mutations import is_active
from games.parasites.infection.organs import HEART
from games.parasites.infection.rules import USE, VERBS
from games.parasites.infection.state import View
from games.parasites.infection.tiles import (
    OFFSETS,
    SQUARES,
    WAYS,
    fitting,
    offset_of,
    touching,
    towards,
)
from games.parasites.steering import STOP, intended_heading

REACTION = 8
"""A quarter of a second, rounded up to whole ticks."""
PREY_REACH = 7
GOOD_MOUTHFUL = 18

_ACTIONS = {offset: way.value for offset, way in WAYS.items()} | {STAY: STOP}


class Glutton:
    """A bot that only eats, and leaves as soon as it can."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action | None:
        """Choose the action to play before the next tick, if any. Call it at every tick."""
        if view.phase != "playing":
            return f"{VERBS[view.phase]} {self.pick(view)}" if view.journey.offers else None
        return None if view.body.rest > 1 or view.body.dash else self.steer(view)

    def reluctance(self, view: View, offer: str) -> int:
        """Rank an offer. The bot wants an active mutation, and then keeps the one that it has."""
        return int(view.phase == "mutating" and is_active(offer) == bool(view.body.active))

    def pick(self, view: View) -> str:
        offers, occasion = view.journey.offers, 2 * view.journey.depth + (view.phase == "mutating")
        order = stream(self.seed, Purpose.BOTS, occasion).permutation(len(offers))
        shuffled: list[str] = [offers[index] for index in order]
        return min(shuffled, key=lambda offer: self.reluctance(view, offer))

    def steer(self, view: View) -> Action | None:
        places = _places(view)
        return _action(view, _best_step(view, places, _open_steps(view, places), 0))


class CarefulBot(Glutton):
    """A bot that dodges, and uses its active mutation. It sees every danger `reaction` late."""

    def __init__(self, seed: int = 0, reaction: int = REACTION) -> None:
        super().__init__(seed)
        self.reaction = reaction
        self._seen: deque[list[Sighting]] = deque(maxlen=reaction + 1)

    def choose(self, view: View) -> Action | None:
        if view.cave.tick == 0:
            self._seen.clear()
        self._seen.append(sightings(view.cave))
        return super().choose(view)

    def steer(self, view: View) -> Action | None:
        body, places = view.body, _places(view)
        dangers = Dangers(view, self._seen[0], self.reaction)
        steps, horizon = _open_steps(view, places), HORIZON
        if dangers.are_near():
            safe, horizon = dangers.safe_steps(places)
            steps = safe or steps
        if is_ready(view.cave, body) and _should_use(view, dangers, horizon < HORIZON):
            return USE
        if dangers.marked:
            places ^= places & touching(dangers.marked, body.size)
        return _action(view, _best_step(view, places, steps, dangers.prey))


def _places(view: View) -> int:
    cave, body = view.cave, view.body
    return fitting(cave.inside if body.is_large else cave.inside ^ cave.bone, body.size)


def _open_steps(view: View, places: int) -> list[int]:
    at = view.body.at
    return [offset for offset in OFFSETS if places >> at + offset & 1] or [STAY]


def _best_step(view: View, places: int, steps: list[int], prey: int) -> int:
    """Head for a goal if there is one, or else take the largest bite, or else look for flesh."""
    cave, body = view.cave, view.body
    at, square, ahead = body.at, SQUARES[body.size], offset_of(body.last_step)
    if cave.organ == HEART and body.size > numbers.OPENING_SIZE:
        goal = cave.feature & cave.flesh or prey
    else:
        goal = cave.exit or (prey and prey & around(at, body.size, PREY_REACH))
    bites = {step: (cave.flesh >> at + step & square).bit_count() for step in steps}
    ways: list[int] = []
    if goal:
        ways = towards(touching(goal, body.size) & places, at, places)
    if not ways and not any(bites.values()):
        ways = towards(touching(cave.flesh, body.size) & places, at, places)
    return max(steps, key=lambda it: (it in ways, bites[it] + (it == ahead), bites[it], it != STAY))


def _action(view: View, step: int) -> Action | None:
    is_so_already = WAYS.get(step) is intended_heading(view.body) and not view.body.goal
    return None if is_so_already else _ACTIONS[step]


def _should_use(view: View, dangers: Dangers, is_cornered: bool) -> bool:
    cave, body = view.cave, view.body
    if body.active == "dash":
        beyond = body.at + numbers.DASH_STEPS * offset_of(body.last_step)
        landing = SQUARES[body.size] << max(beyond, 0)
        is_clear = landing & cave.inside == landing and not landing & dangers.marked
        return is_clear and (is_cornered or landing & cave.flesh == landing)
    if body.active == "gulp":
        reach = around(body.at, body.size, numbers.GULP_REACH - 1)
        return is_cornered or (reach & cave.flesh).bit_count() >= GOOD_MOUTHFUL
    if body.active == "spit":
        line = line_of_spit(cave, body)
        return bool(line & dangers.hunters) or (line & cave.flesh).bit_count() >= GOOD_MOUTHFUL
    return bool(dangers.hunters & around(body.at, body.size, 3))
