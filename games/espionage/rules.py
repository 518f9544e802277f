"""Espionage as a Game: against spies or, with the option `case`, a case file."""

import datetime
from typing import Any, cast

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
from games.espionage import HINT, INFO, TAKE_OVERS, informer, options
from games.espionage.actions import Discard, Mark, parse
from games.espionage.cases import rules as cases
from games.espionage.cases.observation import observation_of_case
from games.espionage.cases.state import CaseState, CaseView
from games.espionage.digests import DIGESTED
from games.espionage.legality import legal_actions, why_not
from games.espionage.numbers import LAST_TURN
from games.espionage.observation import observation_of
from games.espionage.seats import group_of
from games.espionage.state import Done, State
from games.espionage.view import View, as_seen, is_over, view_of


def leaderboard_of(level: str, spies: int, is_team: bool = False) -> str:
    return f"{level}, {spies} a side" + (", team" if is_team and spies > 1 else "")


class Espionage(VersionedGame[State | CaseState, View | CaseView]):
    info = INFO
    state_type = cast(type[State | CaseState], State | CaseState)
    digested = DIGESTED

    def check_options(self, chosen: Options) -> dict[str, Any]:
        return options.checked(chosen)

    def why_unranked(self, chosen: Options) -> str | None:
        return options.why_unranked(chosen)

    def options_for_day(self, date: datetime.date) -> Options:
        return options.for_day(date)

    def first_state(self, version: int, seed: int, chosen: Options) -> State | CaseState:
        if "case" in chosen:
            return cases.open_case(seed, chosen["case"], is_daily="date" in chosen)
        state = informer.deal(seed, chosen["spies"], chosen["level"], version)
        state.is_team = chosen.get("command") == "team"
        return state

    def apply(self, state: State | CaseState, seat: int, action: Action) -> list[Event]:
        if isinstance(state, CaseState):
            return cases.apply(state, seat, action)
        if not 0 <= seat < len(state.spies):
            raise IllegalAction(f"this table has {len(state.spies)} seats")
        if action == GIVE_UP:
            state.resigned = group_of(seat)
            return []
        if action in TAKE_OVERS:
            _take_over(state, seat, TAKE_OVERS[action])
            return []
        if action == HINT:
            _require_turn(state, seat)
            state.hinted = True
            return []
        choice = parse(action)
        if isinstance(choice, Mark):
            notes = state.notes[group_of(seat)]
            notes.pop(choice.person, None)
            if choice.note:
                notes[choice.person] = choice.note
            return []
        _require_turn(state, seat)
        if objection := why_not(view_of(state, group_of(seat)), choice):
            raise IllegalAction(objection)
        recorded = len(state.record)
        if choice is None:
            informer.end_turn(state)
        elif isinstance(choice, Discard):
            informer.discard(state, choice.card)
        else:
            informer.play(state, choice)
        return [Done(as_seen(deed, None)) for deed in state.record[recorded:]]

    def view(self, state: State | CaseState, seat: int | None) -> View | CaseView:
        if isinstance(state, CaseState):
            return cases.view_of(state, is_player=seat is not None)
        return view_of(state, None if seat is None else group_of(seat))

    def legal_actions(self, state: State | CaseState, seat: int) -> list[Action]:
        if isinstance(state, CaseState):
            return cases.legal_actions(cases.view_of(state)) if seat == 0 else []
        return legal_actions(view_of(state, group_of(seat))) if seat == state.seat else []

    def observe(self, state: State | CaseState, seat: int) -> Observation:
        if isinstance(state, CaseState):
            require_seat(seat)
            return observation_of_case(cases.view_of(state))
        require_seat(seat, len(state.spies))
        return observation_of(view_of(state, group_of(seat)), seat)

    def status(self, state: State | CaseState) -> Status:
        if isinstance(state, CaseState):
            return cases.status_of(state)
        outcomes: dict[int | None, Outcome] = {0: "lost", 1: "won", None: "draw"}
        outcome = outcomes[state.loser] if is_over(state) else None
        return Status(
            score=int(outcome == "won"),
            outcome=outcome,
            progress=f"turn {min(state.turn, LAST_TURN)}",
            table=leaderboard_of(state.level, len(state.spies) // 2, state.is_team),
            to_act=None if outcome else state.seat,
            unranked=options.GameUnranked.HINT_USED if state.hinted else None,
            taken_over=tuple(state.taken_over),
        )


def _require_turn(state: State, seat: int) -> None:
    if seat != state.seat:
        raise IllegalAction(f"it is spy {state.seat + 1}'s turn")


def _take_over(state: State, seat: int, other: int) -> None:
    if state.spies[seat].alive:
        raise IllegalAction("only a dead player may take over another spy")
    if other not in view_of(state, None).seats(group_of(seat)) or other in state.taken_over:
        raise IllegalAction(f"spy {other + 1} is not a living bot of your group")
    state.taken_over.append(other)


GAME = Espionage()
