"""Sneak Ops: its tick, its busiest alert, and opening and resuming a day."""

import random
import sys
import time
from functools import cache
from unittest import mock

from chunks.generator import Plan
from chunks.library import shipped
from games.engine.game import TICKS_PER_SECOND
from games.engine.run import Run
from games.sneak_ops import level, orders
from games.sneak_ops.inspection import at_threshold
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.reckless import copy_run
from games.sneak_ops.solver import play_beat, solve, solve_chunk
from saves.profile import open_local_profile
from tests.bench import in_play
from tests.bench.arcade import GLYPHCADE
from tests.bench.in_play import MINUTE, SIZE, median_ms, record
from tests.bench.report import ratio
from tests.support.missions import daily_run, shipped_rooms
from tests.support.playing import TODAY, new_run
from tests.support.terminal import DOWN, Terminal

ALERT_BEATS = 45 * TICKS_PER_SECOND // BEAT


def tick_cost(folder):
    """The same rooms around the agent, in a day's level and in that level ten times over."""
    start, *middle, end = daily_run().view().level.chunks

    def run_in(times):
        level.level_of.cache_clear()
        with mock.patch.object(level, "tutorial", return_value=Plan([start, *middle * times, end])):
            run = new_run("sneak-ops", level="tutorial")
            for _ in range(5):
                solve_chunk(run)
            began = time.process_time()
            run.advance_to(run.tick + 3 * MINUTE)
            return (time.process_time() - began) / (3 * MINUTE) * 1e6

    pairs = [(run_in(10), run_in(1)) for _ in range(5)]
    level.level_of.cache_clear()
    yield ratio(
        "Sneak Ops: a tick in a level ten times as tall",
        *map(min, zip(*pairs, strict=True)),
        "µs",
        1.2,
    )


@cache
def long_alert():
    """In the chunk with most guards and cameras: an agent who keeps being seen and never dies."""

    def watchers(path):
        chunk = shipped("rooms", path.stem)
        return len(chunk.patrols) + len(chunk.cameras)

    run, chance = (
        at_threshold(max(shipped_rooms(), key=watchers).read_text(), TODAY),
        random.Random(0),
    )
    first_tick, failures, doorway = None, 0, run.state.player.at
    while first_tick is None or run.tick < first_tick + ALERT_BEATS * BEAT:
        sortie = copy_run(run)
        sortie.advance_to(sortie.tick + chance.randrange(30))
        for tile in ((chance.randrange(1, 10), doorway[1] - chance.randrange(1, 12)), doorway):
            sortie.act(orders.go_to(tile))
            while sortie.state.player.is_busy and not sortie.state.deaths:
                sortie.advance()
        unbroken = sortie.state.alert and sortie.state.alerts == 1
        if unbroken and not sortie.state.deaths and sortie.state.player.at == doorway:
            run = Run(run.game, run.setup, sortie.state, run.log + sortie.log, sortie.tick)
            first_tick = first_tick or run.tick
        elif not run.state.alert:
            play_beat(run, None)
        elif (failures := failures + 1) > 500:
            break
    return run, first_tick


def alert(folder):
    run, first_tick = long_alert()
    run.advance_to(run.tick + run.state.alert)
    ticks = min(run.tick - first_tick - 10, in_play.TICKS)
    recording = record(run, folder / "alert.jsonl")
    title = f"Sneak Ops, {ticks // TICKS_PER_SECOND} s of alert"
    yield from in_play.painting_rows(title, folder, recording, first_tick, ticks)

    samples = []
    performer = [sys.executable, "-m", "tests.bench.performers", "play", folder / "result.json"]
    while len(samples) < 100:
        with Terminal([*performer, recording, first_tick, 10**6], SIZE) as terminal:
            terminal.expect("ALERT")
            while "ALERT" in terminal.text and len(samples) < 100:
                asking = "Which way?" in terminal.text
                samples.append(
                    in_play.seconds_until_shown(
                        terminal, "g", lambda text, was=asking: ("Which way?" in text) != was
                    )
                )
    yield in_play.latency_row("Sneak Ops, in an alert", samples)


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


def opening(folder):
    """From each title screen, where the game's code is loaded already and cannot hide the cost."""
    for name in ("new", "saved"):
        profile = open_local_profile(folder / name)
        with profile.sneak_ops.changing_career() as career:
            career.tutorial_done = True
        if name == "saved":
            profile.suspended.begin(twenty_minutes()).save()
        profile.database.close()

    def seconds(store, game, keys, text):
        return in_play.seconds_from_title(folder / store, [*GLYPHCADE, "play", game], keys, text)

    rounds = [
        (
            seconds("new", "sneak-ops", "", "Oxygen"),
            seconds("new", "parasites", DOWN, "Flesh"),
            seconds("saved", "sneak-ops", "", "Paused"),
        )
        for _ in range(7)
    ]
    today, parasites, resumed = map(median_ms, zip(*rounds, strict=True))
    yield ratio("Sneak Ops: opening today's level, beside Parasites", today, parasites, "ms", 1.5)
    yield ratio("Sneak Ops: Continue at 20 minutes, beside a new game", resumed, today, "ms", 2)
