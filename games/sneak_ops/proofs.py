"""Proving a room's variants: each overlay, both ways round, under each twist that it lists."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from typing import TypeAlias

from chunks.chunk import Twist
from chunks.route import mirror_of
from chunks.variants import MIRRORED, VARIANTS, overlays_of
from games.engine.game import Action, IllegalAction
from games.engine.log import Move, Setup
from games.engine.run import Run
from games.sneak_ops import INFO, checkpoints
from games.sneak_ops.marks import Marks, marks_won
from games.sneak_ops.mission import Mission
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.rules import GAME
from games.sneak_ops.solver import MissionRun, Unsolved, solve_chunk, wait_for_period
from games.sneak_ops.state import Blueprint, Player, State
from games.sneak_ops.timetable import NoCommonPeriod

RULES = 2
Moves: TypeAlias = list[tuple[int, Action]]
"""Actions, each with its tick from the start of a period."""


def threshold_of(blueprint: Blueprint) -> MissionRun:
    """Start a level of one room, with the agent about to enter it. The run is not for recording."""
    state = State(blueprint, "real", False, Player((0, 0), (0, 0)))
    checkpoints.respawn(Mission.of(state))
    setup = Setup(
        game=INFO.id, rules=RULES, generator=2, seed=0, options={}, date=datetime.date.min
    )
    run = Run(GAME, setup, state=state)
    solve_chunk(run)
    return run


def variant_threshold(room_id: str, name: str, twist: Twist | None = None) -> MissionRun:
    return threshold_of(Blueprint("room", chunk=room_id, rules=RULES, twist=twist, variant=name))


def cases_of(room_id: str) -> list[tuple[str, Twist | None]]:
    """List each variant and twist that the generator may deal a room with."""
    return [
        (name + side, twist)
        for name, overlay in overlays_of(room_id).items()
        for twist in (None, *overlay.twists)
        for side in ("", MIRRORED)
    ]


def faults_in_variants(room_id: str) -> Iterator[str]:
    if not (VARIANTS / f"{room_id}.toml").exists():
        return  # It is a draft, which no generator deals yet.
    known: dict[str, list[Moves]] = defaultdict(list)
    for name, twist in cases_of(room_id):
        try:
            start = variant_threshold(room_id, name, twist)
            wait_for_period(start)
            # Playing a route is far quicker than finding one, and most twists spoil none.
            if not any(_is_ghosts(start, moves) for moves in reversed(known[name])):
                solve_chunk(ghost := start.copy())
                moves = [
                    (it.tick - start.tick, it.action) for it in ghost.log if isinstance(it, Move)
                ]
                known[name].append(moves)
                known[name + MIRRORED].append([(tick, _mirrored(it)) for tick, it in moves])
        except (Unsolved, NoCommonPeriod) as error:
            yield f"in variant {name}{f', with {twist}' if twist else ''}, {error}"


def _mirrored(action: Action) -> Action:
    verb, _, direction = action.partition(" ")
    return f"{verb} {mirror_of(direction)}" if direction else action


def _is_ghosts(start: MissionRun, moves: Moves) -> bool:
    """Tell whether these moves cross the room with every disk and no alert."""
    run, index = start.copy(), start.view().here
    state = run.state
    for tick, action in [*moves, (moves[-1][0] + BEAT, None)]:
        while run.tick < start.tick + tick and not (state.alerts or state.deaths or run.over):
            run.advance()
        if state.alerts or state.deaths or run.over or action is None:
            break
        try:
            run.act(action)
        except IllegalAction:
            return False
    marks = marks_won(run.view(), index)
    return marks is not None and Marks.CLEAN | Marks.DISKS in marks
