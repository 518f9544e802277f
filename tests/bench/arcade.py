"""Measures of the arcade itself."""

import sys
from pathlib import Path

import psutil

from tests.bench.in_play import SIZE, median_ms
from tests.bench.report import Row, ratio
from tests.bench.yardsticks import MINIMAL_APP
from tests.support.terminal import Terminal

GLYPHCADE = [Path(sys.executable).with_name("glyphcade")]
LAUNCHES = 61
STILL_SECONDS = 5


def first_paint(command, text):
    with Terminal(command, SIZE) as terminal:
        return terminal.seconds_until_written(text, since=terminal.started)


def launch(folder):
    ours, minimal = [], []
    for _ in range(LAUNCHES):
        ours.append(first_paint(GLYPHCADE, "Settings"))
        minimal.append(first_paint([sys.executable, "-c", MINIMAL_APP], "minimal app"))
    yield ratio("Launch to the home screen", median_ms(ours), median_ms(minimal), "ms", 1.25)


def stillness(folder):
    screens = {
        "The home screen": ([], "", "Settings"),
        "A paused game": (["play", "parasites", "--option", "level=10"], "p", "Paused"),
    }
    for name, (arguments, keys, text) in screens.items():
        with Terminal(GLYPHCADE + arguments, SIZE) as terminal:
            terminal.expect("Glyphcade")
            terminal.send(keys)
            terminal.expect(text)
            terminal.read_until_quiet()
            process = psutil.Process(terminal.process.pid)
            process.cpu_percent()
            written, cpu = terminal.read_for(STILL_SECONDS), process.cpu_percent()
        figures = f"{written} bytes, {cpu:.1f}% CPU"
        met = written == 0 and cpu < 1
        yield Row(f"{name}, for {STILL_SECONDS} s", figures, "", "", "0 bytes, < 1%", met)
