"""How fast Once A Pawn's search is, and how long `master` thinks, beside 0.1.0's `hard`."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from games.once_a_pawn import bots
from maps.chessboard.writer import board_text
from tests.bench.bots import RELEASE
from tests.bench.earlier import ROOT, check_out
from tests.bench.report import Row, ratio
from tests.support.playing import new_run

SEEDS, PLIES_APART = (9000, 9001), 13
LEAST_SPEED_UP, MOST_THINKING = 2, 3


def _boards():
    for seed in SEEDS:
        run = new_run("once-a-pawn", seed, players=2)
        while (seat := run.status.to_act) is not None:
            if len(run.state.history) % PLIES_APART == 0:
                yield board_text(run.state.position)
            run.act(bots.choose(run.view(), "normal", seed), seat)


@contextmanager
def _thinker(checkout):
    command = [sys.executable, Path(__file__).with_name("pawn_thinker.py"), checkout]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:

        def think(level, board):
            print(json.dumps([level, board]), file=it.stdin, flush=True)
            return json.loads(it.stdout.readline())

        yield think


def searching(folder):
    with _thinker(check_out(RELEASE, folder)) as earlier, _thinker(ROOT) as ours:
        thoughts = [
            (earlier("hard", board), ours("hard", board), ours("master", board))
            for board in _boards()
        ]
    (old_nodes, old_seconds), (nodes, seconds), (master_nodes, master_seconds) = (
        map(sum, zip(*column, strict=True)) for column in zip(*thoughts, strict=True)
    )
    old_speed, count = old_nodes / old_seconds, len(thoughts)
    for level, speed in (("hard", nodes / seconds), ("master", master_nodes / master_seconds)):
        yield Row(
            f"Nodes a second of `{level}`, beside 0.1.0's `hard`, in {count} positions",
            *(f"{speed:,.0f}", f"{old_speed:,.0f}", f"{speed / old_speed:.2f}×"),
            f"≥ {LEAST_SPEED_UP}×",
            speed >= LEAST_SPEED_UP * old_speed,
        )
    for level, taken, most in (("hard", seconds, 0.5), ("master", master_seconds, MOST_THINKING)):
        measure = f"A move of `{level}`, beside one of 0.1.0's `hard`"
        yield ratio(measure, 1000 * taken / count, 1000 * old_seconds / count, "ms", most)
