"""Seeking in a recording, and filming one."""

import time
from pathlib import Path
from random import Random

from games import GAME_IDS
from games.engine.game import TICKS_PER_SECOND
from saves.recordings import read_recording
from tests.bench.in_play import record, speed_row
from tests.bench.parasites import bot_game
from tests.bench.report import ratio
from tests.support.playing import new_arcade
from tui.games.registry import ui_of
from tui.screens.replays.cast import cast_lines
from tui.screens.replays.player import ReplayPlayer

STORED = Path(__file__).parents[1] / "replays"


def seconds_for(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def seeking(folder):
    for name, path in (
        ("20 minutes of Parasites", record(bot_game(20), folder / "game.jsonl")),
        ("a day of Sneak Ops", STORED / "sneak-ops.jsonl"),
    ):
        recording = read_recording(path)
        playback, verifying = recording.playback(), seconds_for(recording.play)
        slowest = max(
            seconds_for(playback.seek, at) for at in Random(0).sample(range(playback.length), 100)
        )
        yield ratio(
            f"The slowest of 100 seeks in {name}, beside verifying",
            slowest * 1000,
            verifying * 1000,
            "ms",
            0.1,
        )


def filming(_):
    for game_id in GAME_IDS:
        replay = ReplayPlayer(
            ui_of(game_id),
            new_arcade().context,
            read_recording(STORED / f"{game_id}.jsonl").playback(),
        )
        lasts = replay.playback.length * replay.renderer.TICKS_A_STEP / TICKS_PER_SECOND
        yield speed_row(
            f"Writing a cast of {game_id}",
            lasts / seconds_for(list, cast_lines(replay, (80, 24), id)),
            1,
        )
