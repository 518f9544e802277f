"""Classic's actions, and the order of things within a tick and from level to level."""

from games.engine.game import GIVE_UP, Action, Event, Status
from games.parasites.body import move_parasite
from games.parasites.defences import absorb_pills, call_defences, move_antibodies, strike
from games.parasites.events import Died, LevelBegan, LevelCleared
from games.parasites.levels import new_level
from games.parasites.state import State, View
from games.parasites.steering import steer


def apply(state: State, action: Action) -> list[Event]:
    if action == GIVE_UP:
        state.parasite.alive = False
        return [Died()]
    steer(state.parasite, state.cave.size, action)
    return []


def tick(state: State) -> list[Event]:
    state.tick += 1
    state.level_tick += 1
    if state.intermission:
        state.intermission -= 1
        return [] if state.intermission else [_begin_next_level(state)]

    events = move_parasite(state)
    if state.cave.flesh_left == 0:
        return [*events, _clear_level(state)]
    # Contact is tested after each side moves, so that the two cannot pass through each other.
    events += strike(state)
    move_antibodies(state)
    events += strike(state)
    absorb_pills(state)
    return events + call_defences(state)


def view(state: State) -> View:
    return View(
        level=state.level,
        score=state.score,
        cave=state.cave,
        parasite=state.parasite,
        antibodies=state.antibodies,
        pills=state.pills,
        level_tick=state.level_tick,
        cleared=state.intermission > 0,
        numbers=state.numbers,
    )


def status(state: State) -> Status:
    return Status(state.score, None if state.parasite.alive else "lost", f"level {state.level}")


def _clear_level(state: State) -> Event:
    state.antibodies, state.pills = [], []
    state.parasite.rest = state.parasite.blink = 0
    state.intermission = state.numbers.intermission
    return LevelCleared(state.level)


def _begin_next_level(state: State) -> Event:
    fresh = new_level(state.seed, state.level + 1, state.rules)
    state.level, state.level_tick = fresh.level, 0
    state.cave, state.parasite, state.antibodies = fresh.cave, fresh.parasite, fresh.antibodies
    return LevelBegan(state.level)
