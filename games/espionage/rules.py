"""Espionage as a Game."""

from typing import Any

from games.engine.game import (
    GIVE_UP,
    Action,
    Event,
    IllegalAction,
    Observation,
    Options,
    Outcome,
    Status,
    require_seat,
)
from games.engine.versions import VersionedGame
from games.espionage import INFO, informer, options
from games.espionage.actions import Discard, Jot, parse
from games.espionage.digests import DIGESTED
from games.espionage.legality import legal_actions, why_not
from games.espionage.numbers import LAST_TURN
from games.espionage.observation import observation_of
from games.espionage.seats import group_of
from games.espionage.state import Done, State
from games.espionage.view import View, as_seen, is_over, view_of


def leaderboard_of(level: str, spies: int) -> str:
    return f"{level}, {spies} a side"


class Espionage(VersionedGame[State, View]):
    info = INFO
    state_type = State
    digested = DIGESTED

    def check_options(self, chosen: Options) -> dict[str, Any]:
        return options.checked(chosen)

    def why_unranked(self, chosen: Options) -> str | None:
        return options.why_unranked(chosen)

    def first_state(self, version: int, seed: int, chosen: Options) -> State:
        return informer.deal(seed, chosen["spies"], chosen["level"], version)

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        if not 0 <= seat < len(state.spies):
            raise IllegalAction(f"this table has {len(state.spies)} seats")
        if action == GIVE_UP:
            state.resigned = group_of(seat)
            return []
        choice = parse(action)
        if isinstance(choice, Jot):
            notes = state.notes[group_of(seat)]
            notes.pop(choice.person, None)
            if choice.note:
                notes[choice.person] = choice.note
            return []
        if seat != state.seat:
            raise IllegalAction(f"it is spy {state.seat + 1}'s turn")
        if objection := why_not(self.view(state, seat), choice):
            raise IllegalAction(objection)
        recorded = len(state.record)
        if choice is None:
            informer.end_turn(state)
        elif isinstance(choice, Discard):
            informer.discard(state, choice.card)
        else:
            informer.play(state, choice)
        return [Done(as_seen(deed, None)) for deed in state.record[recorded:]]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, None if seat is None else group_of(seat))

    def legal_actions(self, state: State, seat: int) -> list[Action]:
        return legal_actions(self.view(state, seat)) if seat == state.seat else []

    def observe(self, state: State, seat: int) -> Observation:
        require_seat(seat, len(state.spies))
        return observation_of(self.view(state, seat), seat)

    def status(self, state: State) -> Status:
        outcomes: dict[int | None, Outcome] = {0: "lost", 1: "won", None: "draw"}
        outcome = outcomes[state.loser] if is_over(state) else None
        return Status(
            score=int(outcome == "won"),
            outcome=outcome,
            progress=f"turn {min(state.turn, LAST_TURN)}",
            table=leaderboard_of(state.level, len(state.spies) // 2),
            to_act=None if outcome else state.seat,
        )


GAME = Espionage()
