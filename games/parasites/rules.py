"""Parasites as a Game, which hands each state to the rules of its mode."""

import datetime
from typing import Any, TypeAlias, cast

from games.engine.game import (
    Action,
    Event,
    IllegalAction,
    Observation,
    Options,
    Status,
    require_seat,
)
from games.engine.unranked import Unranked
from games.engine.versions import VersionedGame
from games.parasites import INFO, classic, is_infection, observation
from games.parasites.digests import DIGESTED
from games.parasites.infection import journey
from games.parasites.infection import observation as infection_observation
from games.parasites.infection import rules as infection
from games.parasites.infection.state import State as InfectionState
from games.parasites.levels import new_level
from games.parasites.options import ANY_ORGAN, checked_options, is_practice
from games.parasites.state import State
from games.parasites.steering import legal_turns

AnyState: TypeAlias = State | InfectionState


class Parasites(VersionedGame[AnyState, Any]):
    info = INFO
    state_type = cast(type[AnyState], AnyState)  # msgspec tells them apart by their tags.
    digested = DIGESTED

    def check_options(self, options: Options) -> dict[str, Any]:
        return checked_options(options)

    def options_for_day(self, date: datetime.date) -> Options:
        return {"strain": 1}

    def why_unranked(self, options: Options) -> str | None:
        return Unranked.PRACTICE_LEVEL if is_practice(options) else None

    def first_state(self, version: int, seed: int, options: Options) -> AnyState:
        if not is_infection(options):
            return new_level(seed, options["level"], version)
        return journey.first_state(
            seed,
            strain=options["strain"],
            organ=None if options["organ"] == ANY_ORGAN else options["organ"],
            depth=options["level"],
            mutations=options["mutations"].replace(",", " ").split(),
        )

    def apply(self, state: AnyState, seat: int, action: Action) -> list[Event]:
        if seat != 0:
            raise IllegalAction("Parasites has one seat")
        if isinstance(state, State):
            return classic.apply(state, action)
        return infection.apply(state, action)

    def tick(self, state: AnyState) -> list[Event]:
        return classic.tick(state) if isinstance(state, State) else infection.tick(state)

    def view(self, state: AnyState, seat: int | None) -> Any:
        return classic.view(state) if isinstance(state, State) else infection.view(state)

    def legal_actions(self, state: AnyState, seat: int) -> list[Action]:
        if seat != 0:
            return []
        if isinstance(state, State):
            return legal_turns(state.parasite)
        return infection.legal_actions(state)

    def observe(self, state: AnyState, seat: int) -> Observation:
        require_seat(seat)
        if isinstance(state, State):
            return observation.observation_of(classic.view(state))
        return infection_observation.observation_of(infection.view(state))

    def status(self, state: AnyState) -> Status:
        return classic.status(state) if isinstance(state, State) else infection.status(state)


GAME = Parasites()
