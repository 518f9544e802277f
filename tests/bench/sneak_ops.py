"""Sneak Ops: its tick, its busiest alert, and opening and resuming a day."""

import os
import random
import shutil
import statistics
import sys
import time
from collections import defaultdict
from datetime import timedelta
from functools import cache
from unittest import mock

from chunks.generator import GENERATORS, Plan
from chunks.library import room_ids, shipped
from chunks.variants import ORIGINAL
from games.engine.game import TICKS_PER_SECOND
from games.engine.log import Move
from games.sneak_ops import level, orders
from games.sneak_ops.inspection import at_threshold
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.proofs import variant_threshold
from games.sneak_ops.reckless import difficulty, knocker_dies
from games.sneak_ops.solver import solve, solve_chunk
from saves.profile import open_local_profile
from tests.bench import in_play
from tests.bench.arcade import GLYPHCADE, first_paint
from tests.bench.in_play import MINUTE, SIZE, median_ms, record
from tests.bench.performers import ENDLESS_ALERT
from tests.bench.report import Row, ratio
from tests.support.missions import daily_run, shipped_rooms
from tests.support.playing import TODAY, new_run
from tests.support.terminal import Terminal


def tick_cost(folder):
    """The same rooms around the agent, in a day's level and in that level ten times over."""
    start, *middle, end = daily_run().view().level.chunks

    def run_in(times):
        level.recent_level.cache_clear()
        with mock.patch.object(level, "tutorial", return_value=Plan([start, *middle * times, end])):
            run = new_run("sneak-ops", level="tutorial")
            for _ in range(5):
                solve_chunk(run)
            began = time.process_time()
            run.advance_to(run.tick + 3 * MINUTE)
            return (time.process_time() - began) / (3 * MINUTE) * 1e6

    pairs = [(run_in(10), run_in(1)) for _ in range(5)]
    level.recent_level.cache_clear()
    yield ratio(
        "Sneak Ops: a tick in a level ten times as tall",
        *map(min, zip(*pairs, strict=True)),
        "µs",
        1.2,
    )


def alert(folder):
    """Dashing about in an endless alert, half way up the chunk with most guards and cameras."""

    def watchers(path):
        chunk = shipped("rooms", path.stem)
        return len(chunk.patrols) + len(chunk.cameras)

    run = at_threshold(max(shipped_rooms(), key=watchers).read_text(), TODAY)
    ghost, chance = run.copy(), random.Random(0)
    solve_chunk(ghost)
    for entry in ghost.log[: len(ghost.log) // 2]:
        run.follow(entry)
    first_tick, (_, row) = run.tick, run.state.player.at
    for tick in range(first_tick + 1, first_tick + 3 * MINUTE, TICKS_PER_SECOND // 2):
        run.log.append(
            Move(tick, 0, orders.go_to((chance.randint(1, 9), row + chance.randint(-5, 5))))
        )
    run.tick = tick
    recording = record(run, folder / "alert.jsonl")
    with mock.patch.dict(os.environ, {ENDLESS_ALERT: str(first_tick)}):
        yield from in_play.painting_rows("Sneak Ops, in an alert", folder, recording, first_tick)
        yield _latency(folder, recording, first_tick)


def _latency(folder, recording, first_tick):
    """`g` asks which way to run, or stops asking, in a frame drawn like any other."""
    samples = []
    performer = [sys.executable, "-m", "tests.bench.performers", "play", folder / "result.json"]
    with Terminal([*performer, recording, first_tick, 10**6], SIZE) as terminal:
        terminal.expect("ALERT")
        for asks in (True, False) * 100:
            terminal.read_for(random.uniform(0, 0.03))
            samples.append(
                in_play.seconds_until_shown(
                    terminal, "g", lambda text, asks=asks: ("Which way?" in text) == asks
                )
            )
    return in_play.latency_row("Sneak Ops, in an alert", samples)


@cache
def twenty_minutes():
    run = daily_run()
    while run.tick < 20 * MINUTE:
        solve_chunk(run)
        run.advance_to(run.tick + MINUTE * 2 // 5)
    return run


def verifying(folder):
    speed = in_play.times_real_time(record(solve(daily_run()), folder / "day.jsonl"))
    yield in_play.speed_row("Sneak Ops: verifying a day's ghost run", speed, 100)
    began = time.perf_counter()
    ticks = sum(solve(daily_run(TODAY.replace(day=day))).tick for day in range(1, 31))
    yield in_play.speed_row(
        "Sneak Ops: solving 30 days", ticks / TICKS_PER_SECOND / (time.perf_counter() - began), 10
    )


def knocking(folder):
    """The reckless bots in generator 2's rooms, beside a runner who knocks whenever it can."""
    deaths = defaultdict(list)
    for room_id in room_ids():
        run = variant_threshold(room_id, ORIGINAL)
        deaths[shipped("rooms", room_id).tier].append((knocker_dies(run, 10), difficulty(run, 10)))
    below = 0
    for tier in sorted(deaths):
        knocker, reckless = map(statistics.mean, zip(*deaths[tier], strict=True))
        yield Row(
            f"Sneak Ops: deaths in tier {tier}, of a knocker beside the reckless bots",
            *(f"{knocker:.0%}", f"{reckless:.0%}", ""),
            "rising; at most 10 points fewer",
            reckless > below and knocker >= reckless - 0.1,
        )
        below = reckless


def opening(folder):
    """From each title screen, which has generated the level beforehand, and from launch."""
    for name in ("new", "saved"):
        profile = open_local_profile(folder / name)
        with CareerStore(profile).changing_career() as career:
            career.tutorial_done = True
        if name == "saved":
            profile.suspended.begin(twenty_minutes()).save()
        profile.database.close()

    def seconds(store, game, label, text):
        return in_play.seconds_from_title(folder / store, [*GLYPHCADE, "play", game], label, text)

    def from_launch(game, text, date):
        shutil.rmtree(folder / "home")  # Or it would ask about the try that is under way.
        with mock.patch.dict(os.environ, GLYPHCADE_TODAY=str(date)):
            return first_paint([*GLYPHCADE, "play", game, "--date", date], text)

    rounds = [
        (
            seconds("new", "sneak-ops", "Daily mission not played", "Oxygen"),
            seconds("new", "parasites", "Daily cave", "Flesh"),
            seconds("saved", "sneak-ops", "Continue", "Paused"),
        )
        for _ in range(7)
    ]
    today, parasites, resumed = map(median_ms, zip(*rounds, strict=True))
    yield ratio("Sneak Ops: opening today's level, beside Parasites", today, parasites, "ms", 1.5)
    first_day = GENERATORS[2].first_day
    for date in TODAY, first_day, first_day + timedelta(3650):
        launches = [
            (from_launch("sneak-ops", "Oxygen", date), from_launch("parasites", "Flesh", date))
            for _ in range(7)
        ]
        times = map(median_ms, zip(*launches, strict=True))
        yield ratio(f"Sneak Ops: the same from launch, on {date}", *times, "ms", 1.5)
    yield ratio("Sneak Ops: Continue at 20 minutes, beside a new game", resumed, today, "ms", 2)
