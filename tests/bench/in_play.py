"""Measures that apply to any real-time game."""

import json
import shutil
import statistics
import sys
import time

from games.engine.game import TICKS_PER_SECOND
from saves.recordings import read_recording, recording_of
from tests.bench.report import Row, ratio
from tests.support.terminal import ENTER, Terminal

SIZE = 120, 40
TICKS = 10 * TICKS_PER_SECOND
ROUNDS = 3
MINUTE = 60 * TICKS_PER_SECOND


def record(run, path):
    path.write_bytes(recording_of(run))
    return path


def in_terminal(module, *arguments):
    command = [sys.executable, "-m", f"tests.bench.{module}", *arguments]
    with Terminal(command, SIZE, OPENBLAS_NUM_THREADS="1") as terminal:
        while terminal.process.poll() is None:
            terminal.read()
            terminal.output, terminal._unfed = terminal.output[-4000:], b""
        assert terminal.process.returncode == 0, terminal.output.decode(errors="replace")


def performed(folder, performer, *arguments):
    in_terminal("performers", performer, folder / "result.json", *arguments)
    return json.loads((folder / "result.json").read_text())


def painting_rows(title, folder, recording, first_tick, ticks=TICKS):
    frames, result = folder / "frames.npy", folder / "result.json"
    in_terminal("performers", "film", frames, recording, first_tick, ticks)
    bare, canvas, whole = [], [], []
    for _ in range(ROUNDS):
        in_terminal("yardsticks", frames, result)
        bare.append(json.loads(result.read_text()))
        canvas.append(performed(folder, "paint", frames))
        whole.append(performed(folder, "play", recording, first_tick, ticks))

    def each_frame(runs, figure, scale=1):
        return statistics.median(run[figure] for run in runs) / ticks * scale

    bare_cpu = each_frame(bare, "cpu", 1000)
    yield ratio(
        f"{title}: painting a frame, CPU", each_frame(canvas, "cpu", 1000), bare_cpu, "ms", 2
    )
    yield ratio(
        f"{title}: painting a frame, bytes",
        each_frame(canvas, "bytes"),
        each_frame(bare, "bytes"),
        "B",
        1.2,
    )
    yield ratio(
        f"{title}: the whole process, CPU a frame",
        each_frame(whole, "cpu", 1000),
        bare_cpu,
        "ms",
        4,
    )


def seconds_until_shown(terminal, keys, shown):
    """From sending keys to the arrival of the bytes after which `shown(text)` holds."""
    terminal.text  # noqa: B018 (feeds pyte now, off the stopwatch)
    sent = time.perf_counter()
    terminal.send(keys)
    arrivals = []
    while time.perf_counter() < sent + 0.15:
        if received := terminal.read(0.005):
            arrivals.append((time.perf_counter(), received))
    answered = None
    for arrived, received in arrivals:
        terminal._unfed = received
        if shown(terminal.text) and answered is None:
            answered = arrived - sent
    return answered


def seconds_from_title(store, command, label, text):
    """From Enter on `label` in a title screen's menu to `text`; on a copy of a store."""
    home = store.with_name("home")
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(store, home)
    with Terminal(command, SIZE) as terminal:
        terminal.expect("Credits")
        terminal.point_at(label)
        terminal.read_for(0.5)
        sent = time.perf_counter()
        terminal.send(ENTER)
        return terminal.seconds_until_written(text, since=sent)


def latency_row(title, samples):
    slow, most = statistics.quantiles(samples, n=20)[-1] * 1000, 1000 / TICKS_PER_SECOND + 10
    measure = f"{title}: key to changed cells, 95th percentile of {len(samples)}"
    return Row(measure, f"{slow:.1f} ms", "", "", f"≤ {most:.1f} ms", slow <= most)


def times_real_time(path):
    """How much faster than it was played a recording is read and verified."""
    seconds = []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        run = read_recording(path).play()
        seconds.append(time.perf_counter() - began)
    return run.tick / TICKS_PER_SECOND / min(seconds)


def speed_row(measure, speed, least):
    return Row(measure, f"{speed:.0f}× real time", "", "", f"≥ {least}×", speed >= least)


def median_ms(attempts):
    return statistics.median(attempts) * 1000
