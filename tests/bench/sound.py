"""That sound delays nothing, and is itself on time."""

import statistics
import time

import numpy as np

from games import GAME_IDS
from games.engine.game import TICKS_PER_SECOND
from tests.bench.in_play import seconds_until_shown
from tests.bench.report import Row, ratio
from tests.support.listening import Disk, loudness
from tests.support.terminal import GLYPHCADE, Terminal
from tui.kit.sound.sheets import sheet_of
from tui.kit.sound.synth import RATE

PLAY = [*GLYPHCADE, "play", "once-a-pawn", "--option", "board=kings-ford"]
FAINT = 0.0001


def delays(_):
    paints, keys = {True: [], False: []}, {True: [], False: []}
    for is_heard in (True, False, False, True) * 15:
        with Terminal(PLAY + ["--no-sound"] * (not is_heard), SDL_AUDIO_DRIVER="dummy") as terminal:
            paints[is_heard].append(terminal.seconds_until_written("Moves", since=terminal.started))
            terminal.read_for(0.1)
            # From here the child is still starting and composing, which is its busiest time.
            for key, square in (("l", "q2:"), ("h", "p2:")) * 3:
                keys[is_heard].append(
                    seconds_until_shown(terminal, key, lambda text, square=square: square in text)
                )
    for measure, samples, target in (
        ("Launch into a game", paints, 1.05),
        ("Key to paint", keys, 1.2),
    ):
        heard, silent = (statistics.median(samples[it]) * 1000 for it in (True, False))
        yield ratio(f"{measure}, with sound and without", heard, silent, "ms", target)


def output(folder):
    with Disk(folder) as disk:
        # An effect waits longest behind queued music, which here is too faint to be taken for it.
        disk.say(f"volumes {FAINT} 1", "music nichimoto main")
        time.sleep(2)
        waits = []
        for _ in range(20):
            before = disk.path.stat().st_size // 8
            disk.effect("nichimoto", "Stepped")
            time.sleep(0.7)
            louder = np.flatnonzero(np.abs(disk.samples()[before:]) > 2 * FAINT)
            waits.append(louder[0] / RATE * 1000)
        most = 2000 / TICKS_PER_SECOND
        measure = "An event to its effect's first sample, worst of 20"
        yield Row(measure, f"{max(waits):.0f} ms", "", "", f"≤ {most:.0f} ms", max(waits) <= most)
        for game_id in GAME_IDS:
            disk.say("volumes 0.36 0.64", f"music {game_id} main")
            time.sleep(2)
            before = len(disk.samples())
            for cue in sheet_of(game_id).effects:
                disk.effect(game_id, cue)
                time.sleep(0.25)
            heard = disk.samples()[before:]
            peak, level = np.abs(heard).max(), 20 * np.log10(loudness(heard))
            measure = f"{game_id}: the theme and every effect, at default volumes"
            yield Row(
                measure,
                f"peak {peak:.2f}",
                f"{level:.0f} dB RMS",
                "",
                "0.1 to 0.95",
                0.1 < peak < 0.95,
            )
