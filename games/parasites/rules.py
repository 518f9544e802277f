"""Parasites as a Game: the order of things within a tick, and from level to level."""

from typing import Any

from games.engine.game import (
    GIVE_UP,
    Action,
    Event,
    IllegalAction,
    Observation,
    Options,
    Status,
    require_seat,
)
from games.engine.options import whole_number, with_defaults
from games.engine.unranked import Unranked
from games.engine.versions import VersionedGame
from games.parasites import INFO, numbers
from games.parasites.body import move_parasite
from games.parasites.defences import absorb_pills, call_defences, move_antibodies, strike
from games.parasites.digests import DIGESTED
from games.parasites.events import Died, LevelBegan, LevelCleared
from games.parasites.levels import new_level
from games.parasites.observation import observation_of
from games.parasites.state import State, View
from games.parasites.steering import legal_turns, steer


class Parasites(VersionedGame[State, View]):
    info = INFO
    state_type = State
    digested = DIGESTED

    def check_options(self, options: Options) -> dict[str, Any]:
        options = with_defaults(options, {"level": 1})
        return {"level": whole_number(options, "level", 1, numbers.HIGHEST_PRACTICE_LEVEL)}

    def why_unranked(self, options: Options) -> str | None:
        return Unranked.PRACTICE_LEVEL if options["level"] > 1 else None

    def first_state(self, version: int, seed: int, options: Options) -> State:
        return new_level(seed, options["level"], version)

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        if seat != 0:
            raise IllegalAction("Parasites has one seat")
        if action == GIVE_UP:
            state.parasite.alive = False
            return [Died()]
        steer(state.parasite, state.cave, action)
        return []

    def tick(self, state: State) -> list[Event]:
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

    def view(self, state: State, seat: int | None) -> View:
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

    def legal_actions(self, state: State, seat: int) -> list[Action]:
        return legal_turns(state.parasite) if seat == 0 else []

    def observe(self, state: State, seat: int) -> Observation:
        require_seat(seat)
        return observation_of(self.view(state, seat))

    def status(self, state: State) -> Status:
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


GAME = Parasites()
