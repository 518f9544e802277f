"""All that `sneak-ops check` does to one chunk: review it, solve it, and rate it."""

import datetime
from typing import NamedTuple

from chunks.chunk import Chunk
from chunks.reader import chunk_from
from chunks.review import faults_in_design, faults_in_play
from chunks.source import ChunkSource
from games.engine.run import Run
from games.engine.setups import free_game
from games.sneak_ops.reckless import Rating, rate
from games.sneak_ops.rules import GAME
from games.sneak_ops.solver import (
    MissionRun,
    Unsolved,
    moment_now,
    place_to_be_shut_in,
    solve,
    solve_chunk,
)
from games.sneak_ops.timetable import NoCommonPeriod, stage_of
from maps.grid import Point
from textfiles.text import BadFile


class Proof(NamedTuple):
    run: MissionRun
    """The ghost route, played to the extraction."""
    ticks: int
    """How many of the run's ticks are spent in the chunk."""
    period: int
    rating: Rating
    trap: Point | None


class Inspection(NamedTuple):
    chunk: Chunk
    faults: list[BadFile]
    proof: Proof | None = None


def inspect(source: ChunkSource, today: datetime.date) -> Inspection:
    """Review, solve and rate a chunk. It raises BadFile only if the file is no chunk at all."""
    chunk = chunk_from(source)
    in_play, in_design = list(faults_in_play(chunk, source)), list(faults_in_design(chunk, source))
    if in_play or chunk.kind in ("start", "extraction"):
        return Inspection(chunk, in_play + in_design)
    try:
        proof = _prove(chunk, source.text, today)
    except NoCommonPeriod as error:
        return Inspection(chunk, [*in_design, source.error(str(error), "map")])
    except Unsolved as error:
        return Inspection(chunk, [*in_design, source.error_at(error.at, str(error))])
    if proof.trap:
        in_design.append(source.error_at(proof.trap, "a player can be shut in here for good"))
    if chunk.tier >= 1 and not proof.rating.runner_seen:
        cause = (
            "above tier 0, walking straight through must sometimes be seen, and here it never is"
        )
        in_design.append(source.error(cause, "tier"))
    return Inspection(chunk, in_design, proof)


def at_threshold(text: str, today: datetime.date) -> MissionRun:
    """Start a mission of this one chunk, with the agent about to enter it."""
    run = Run(GAME, free_game(GAME, 0, {"chunk": text}, today, chosen=True))
    solve_chunk(run)
    return run


def _prove(chunk: Chunk, text: str, today: datetime.date) -> Proof:
    period = stage_of(chunk, chunk.rules).period
    run = at_threshold(text, today)
    rating, entered = rate(run), run.tick
    trap = place_to_be_shut_in(run.view().level.stage(run.view().here), moment_now(run.view()))
    solve_chunk(run)
    ticks = run.tick - entered
    return Proof(solve(run), ticks, period, rating, trap)
