"""Infection's actions, and the order of things within a tick."""

from games.engine.game import GIVE_UP, Action, Event, IllegalAction, Status
from games.parasites import INFECTION
from games.parasites.events import Died
from games.parasites.infection import heart, numbers
from games.parasites.infection.abilities import is_ready, move_bud, use
from games.parasites.infection.contact import touch_body, touch_defenders
from games.parasites.infection.defenders import move_defenders
from games.parasites.infection.feeding import grow_if_fed
from games.parasites.infection.hazards import HAZARDS
from games.parasites.infection.immunity import call_defences
from games.parasites.infection.journey import check_way_on, enter, take
from games.parasites.infection.moving import step
from games.parasites.infection.organs import HEART
from games.parasites.infection.state import State, View
from games.parasites.steering import legal_turns, steer

USE: Action = "use"
VERBS = {"mutating": "take", "travelling": "enter"}
"""The word that chooses an offer, in each phase that has offers."""

_ORGAN_RULES = HAZARDS | {HEART: heart.fight}


def apply(state: State, action: Action) -> list[Event]:
    events: list[Event] = []
    if action == GIVE_UP:
        if state.phase == "ending":
            state.phase = "won"
            return []
        state.body.alive, state.journey.offers = False, []
        state.begin("lost")
        return [Died()]
    if state.phase == "playing":
        if action == USE:
            use(state, events)
        else:
            steer(state.body, state.cave.size, action)
        return events
    if action not in (legal := legal_actions(state)):
        raise IllegalAction(f"choose from: {', '.join(legal)}" if legal else "the run is ending")
    choose = take if state.phase == "mutating" else enter
    return [choose(state, action.split()[1])]


def legal_actions(state: State) -> list[Action]:
    if state.phase == "playing":
        return legal_turns(state.body) + ([USE] if is_ready(state.cave, state.body) else [])
    return [f"{VERBS[state.phase]} {offer}" for offer in state.journey.offers]


def tick(state: State) -> list[Event]:
    events: list[Event] = []
    if state.phase != "playing":
        state.waited += 1
        if state.phase == "ending" and state.waited == numbers.ENDING:
            state.phase = "won"
        return events

    cave = state.cave
    now = cave.tick = cave.tick + 1
    _move_parasite(state, events)
    if state.phase != "playing":
        return events
    if due := [it for it in cave.defenders if it.due <= now]:
        move_defenders(state, due, events)
    if organ_rule := _ORGAN_RULES.get(cave.organ):
        organ_rule(state, events)
    if cave.threats:
        cave.threats = [it for it in cave.threats if it.ends > now]
    if cave.secretions:
        cave.secretions = [it for it in cave.secretions if it.ends > now]
    if cave.defenders and (cave.secretions or cave.organ == "gut"):
        touch_defenders(state, events)
    touch_body(state, events)

    if now % (numbers.QUICK_FEVER if cave.exit else numbers.SLOW_FEVER) == 0:
        cave.fever = min(cave.fever + 1, numbers.HIGHEST_FEVER)
    if state.phase == "playing" and (now >= cave.next_wave or now >= cave.next_volley):
        call_defences(state, events)
    return events


def _move_parasite(state: State, events: list[Event]) -> None:
    body, now = state.body, state.cave.tick
    if body.blink:
        body.blink -= 1
    if body.feast and now - body.fed_at > numbers.FEAST_PAUSE:
        body.feast = 0
    if body.bud is not None and now % numbers.BUD_STEP == 0:
        move_bud(state, body.bud, events)
    if body.rest > 1:
        body.rest -= 1
        return
    body.rest = 0
    step(state, events)
    # Contact is tested after each side moves, so that the two cannot pass through each other.
    touch_body(state, events)
    if body.alive:
        grow_if_fed(state, events)
        check_way_on(state, events)


def view(state: State) -> View:
    return View(state.journey, state.cave, state.body, state.phase, state.waited)


def status(state: State) -> Status:
    journey = state.journey
    outcome = state.phase if state.phase == "won" or state.phase == "lost" else None
    progress = "won" if outcome == "won" else f"{state.cave.organ} {journey.depth}/{numbers.CAVES}"
    if journey.strain > 1:
        progress += f", strain {journey.strain}"
    return Status(journey.score, outcome, progress, table=INFECTION)
