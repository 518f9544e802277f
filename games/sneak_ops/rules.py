"""Sneak Ops as a Game: the order of things within a tick."""

import datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from games.engine.game import (
    GIVE_UP,
    Action,
    Event,
    IllegalAction,
    Observation,
    Options,
    Status,
    clock_words,
    require_seat,
)
from games.engine.versions import VersionedGame
from games.sneak_ops import INFO, checkpoints
from games.sneak_ops.agent import move_agent, use_oxygen
from games.sneak_ops.alert import keep_watch, shooter
from games.sneak_ops.career import GAUNTLET, Save, leaderboard_of
from games.sneak_ops.crossings import carry_over, follow_agent
from games.sneak_ops.digests import DIGESTED
from games.sneak_ops.gauntlet import forget_rooms_behind
from games.sneak_ops.marks import grade_of
from games.sneak_ops.mission import Mission
from games.sneak_ops.observation import observation_of
from games.sneak_ops.options import (
    blueprint_of,
    checked_options,
    crossings_in,
    options_for_day,
    rules_for,
    why_unranked,
)
from games.sneak_ops.orders import ORDERS, give_order, why_not_order
from games.sneak_ops.rooms import run_room, wake_rooms
from games.sneak_ops.state import Player, State

PACE_WORDS = {"real": "real time", "turns": "turns"}


class SneakOps(VersionedGame[State, Mission]):
    info = INFO
    state_type = State
    digested = DIGESTED

    def check_options(self, options: Options) -> dict[str, Any]:
        return checked_options(options)

    def options_for_day(self, date: datetime.date) -> Options:
        return options_for_day(date)

    def why_unranked(self, options: Options) -> str | None:
        return why_unranked(options)

    def version_for(self, options: Options) -> int:
        return rules_for(options)

    def oldest_version_for(self, options: Options) -> int:
        return rules_for(options)

    def first_state(self, version: int, seed: int, options: Options) -> State:
        nowhere = Player((0, 0), (0, 0))
        state = State(
            replace(blueprint_of(seed, options), rules=version),
            options["pace"],
            options["free_checkpoints"],
            nowhere,
        )
        if options["continue_from"]:
            save = state.save = msgspec.convert(options["continue_from"], Save)
            state.taken, state.disks, state.reached = list(save.taken), save.disks, save.checkpoint
            state.ticks, state.alerts, state.deaths = save.ticks, save.alerts, save.deaths
            state.last_tip = save.ticks, save.deaths
            carry_over(Mission.of(state), save, crossings_in(options))
        checkpoints.respawn(Mission.of(state))
        return state

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        mission = Mission.of(state)
        if seat != 0:
            raise IllegalAction("Sneak Ops has one seat")
        if action == GIVE_UP:
            state.outcome = "lost"
            return []
        if action in checkpoints.ANSWERS:
            return checkpoints.answer_offer(state, action)
        if action == checkpoints.RETRY:
            if objection := checkpoints.why_not_retry(mission):
                raise IllegalAction(objection)
            return checkpoints.die(state, "retry")
        return give_order(mission, action)

    def tick(self, state: State) -> list[Event]:
        mission = Mission.of(state)
        state.ticks += 1
        if mission.is_frozen:
            return _count_down(mission)

        happened = move_agent(mission)
        if happened:
            wake_rooms(mission)
        player, level = state.player, mission.level
        intruder = mission.exposed_at
        for room in state.rooms:
            run_room(level.stage(room.index), room, level.local(room.index, intruder))
        happened += keep_watch(mission)
        if left := follow_agent(mission, happened):
            happened += left
            if state.blueprint.is_endless:
                forget_rooms_behind(mission)
            elif state.blueprint.kind == "room":
                return happened + checkpoints.extract(mission)
        if player.rest:
            player.rest -= 1
        if not use_oxygen(mission):
            happened += checkpoints.die(state, "gas")
        elif shot_from := shooter(mission):
            cause = "locker" if player.was_seen_hiding else state.cause
            happened += checkpoints.die(state, cause, shot_from)
        return happened

    def view(self, state: State, seat: int | None) -> Mission:
        """Return the whole mission, since nothing is hidden from anyone."""
        return Mission.of(state)

    def legal_actions(self, state: State, seat: int) -> list[Action]:
        if seat != 0:
            return []
        mission = Mission.of(state)
        objections = {
            **{order: why_not_order(mission, order) for order in ORDERS},
            checkpoints.RETRY: checkpoints.why_not_retry(mission),
            **{answer: checkpoints.why_not_answer(state, answer) for answer in checkpoints.ANSWERS},
        }
        return [action for action, objection in objections.items() if not objection]

    def observe(self, state: State, seat: int) -> Observation:
        require_seat(seat)
        return observation_of(Mission.of(state))

    def status(self, state: State) -> Status:
        if state.blueprint.is_endless:
            table, room = leaderboard_of(GAUNTLET, state.pace), state.rooms_cleared + 1
            return Status(state.disks_taken, state.outcome, f"room {room}", table, state.ticks)
        if state.outcome == "won":
            return _graded_status(state)
        progress = f"checkpoint {state.reached}" if state.reached else "setting out"
        if not state.blueprint.day:
            usual = "own rooms" if state.blueprint.kind == "own" else "practice"
            progress = "tutorial" if state.blueprint.is_tutorial else usual
        return Status(
            len(state.taken), state.outcome, progress, table=None, variant=PACE_WORDS[state.pace]
        )


def _graded_status(state: State) -> Status:
    grade = grade_of(Mission.of(state))
    assert grade
    return Status(
        score=len(state.taken),
        outcome="won",
        progress=clock_words(state.ticks),
        table=leaderboard_of(state.blueprint.day, state.pace),
        tiebreak=state.ticks,
        merit=grade.value,
        merit_words=grade.word,
        variant=PACE_WORDS[state.pace],
    )


def _count_down(mission: Mission) -> list[Event]:
    state = mission.state
    if state.dying:
        state.dying -= 1
        if state.dying:
            return []
        if state.blueprint.is_endless:
            state.outcome = "lost"
            return []
        return checkpoints.respawn(mission)
    if state.briefing and state.offer:
        state.briefing -= 1
        return [] if state.briefing else checkpoints.save_at(state, state.offer)
    return []


GAME = SneakOps()
