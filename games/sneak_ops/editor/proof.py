"""Proving that a room can be beaten and traps nobody, within a budget of work."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from chunks.chunk import SAFE_KINDS, Chunk
from chunks.draft import Draft
from chunks.reader import chunk_from
from chunks.review import faults_in_play
from chunks.source import BadTile, ChunkSource
from chunks.writer import text_of
from games.sneak_ops.proofs import threshold_of
from games.sneak_ops.reckless import difficulty
from games.sneak_ops.search import Search
from games.sneak_ops.solver import (
    MissionRun,
    Unsolved,
    disks_left,
    follow_route,
    ghost_route,
    moment_now,
    moves_along,
    place_to_be_shut_in,
    ticks_of,
    wait_for_period,
)
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Blueprint
from games.sneak_ops.timetable import NoCommonPeriod
from games.sneak_ops.work import OverBudget, metered, spend
from maps.grid import Point

BUDGET = 1_000_000
"""In the units of `work.py`."""
ROOM_INDEX = 1
"""Where a room that is played alone comes in its level."""
NOT_A_ROOM = "a safe chunk, such as a start or a checkpoint, is not a room to play alone"
TRAP = "a player can be shut in here for good"
TOO_MUCH_WORK = "this room is too intricate to prove"


class Fault(NamedTuple):
    cause: str
    at: Point | None = None


class Unproved(Exception):
    """A room that cannot be shared. `needs_a_run` tells whether its maker's own might prove it."""

    def __init__(self, fault: Fault, needs_a_run: bool = False) -> None:
        super().__init__(fault.cause)
        self.fault, self.needs_a_run = fault, needs_a_run


class Proof(NamedTuple):
    draft: Draft
    """The room to share: the one that was given, less a route that no longer works."""
    start: MissionRun
    """The room with the agent at its entrance, as the route begins."""
    moves: tuple[str, ...]
    """The room's own route or, if it has none, the solver's."""
    path: list[Point]
    """The tile that each move ends on."""
    route_fault: Fault | None = None
    """Why the route was dropped, if it was."""
    work: int = 0

    @property
    def ticks(self) -> int:
        return sum(map(ticks_of, self.moves))


def reviewed(draft: Draft) -> tuple[Chunk, list[Fault]]:
    """Build a draft's chunk, and list the faults that keep it from being played."""
    source = ChunkSource("room", text_of(draft))
    chunk = chunk_from(source)
    faults = [
        Fault(it.cause, it.at if isinstance(it, BadTile) else None)
        for it in faults_in_play(chunk, source)
    ]
    return chunk, [*faults, Fault(NOT_A_ROOM)] if chunk.kind in SAFE_KINDS else faults


def at_entrance(draft: Draft) -> MissionRun:
    """Start a faultless room with the agent on its threshold, as its period begins."""
    run = threshold_of(Blueprint("own", chunk=text_of(draft), rules=draft.rules))
    wait_for_period(run)
    return run


def prove(draft: Draft, budget: int = BUDGET, pause: Callable[[], object] = lambda: None) -> Proof:
    """Prove a room by its own route or else by the solver's, or raise Unproved.

    The verdict is the same on every machine. `pause` is called about every millisecond.
    """
    try:
        with metered(budget, pause) as meter:
            return _prove(draft)._replace(work=meter.spent)
    except OverBudget:
        raise Unproved(Fault(TOO_MUCH_WORK), needs_a_run=not draft.route) from None
    except NoCommonPeriod as error:
        raise Unproved(Fault(str(error))) from None


def rated(draft: Draft, pause: Callable[[], object] = lambda: None) -> float | None:
    """Work out how often reckless bots die in a proved room, unless that is too much work."""
    try:
        with metered(BUDGET, pause):
            return difficulty(at_entrance(draft))
    except OverBudget:
        return None


def _prove(draft: Draft) -> Proof:
    spend(_work_of_staging(draft))
    chunk, faults = reviewed(draft)
    if faults:
        raise Unproved(faults[0])
    start = at_entrance(draft)
    stage = start.view().level.stage(ROOM_INDEX)
    if trap := place_to_be_shut_in(stage, moment_now(start.view())):
        raise Unproved(Fault(TRAP, trap))
    route_fault = None
    if chunk.route:
        try:
            return Proof(draft, start, chunk.route, follow_route(start.copy(), chunk.route))
        except Unsolved as error:
            route_fault = Fault(str(error), error.at)
    try:
        moves = _solvers_moves(start, stage)
        path = follow_route(start.copy(), moves)
        return Proof(replace(draft, route=""), start, moves, path, route_fault)
    except Unsolved as error:
        is_hopeless = str(error).endswith("at all")
        fault = Fault(str(error), error.at)
        raise Unproved(fault if is_hopeless else route_fault or fault, not is_hopeless) from None


def _solvers_moves(start: MissionRun, stage: Stage) -> tuple[str, ...]:
    chunk, mission = stage.chunk, start.view()
    spend(stage.period * (1 + len(chunk.patrols) + len(chunk.cameras)) // 2)  # Its hazards.
    way = ghost_route(Search(stage), moment_now(mission), disks_left(mission))
    return tuple(moves_along(stage, way))


def _work_of_staging(draft: Draft) -> int:
    """Estimate the work of finding each guard's paths, and of timing his lap."""
    return sum(len(guard.route) * draft.height + 200 for guard in draft.guards)
