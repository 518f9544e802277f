"""Hearing the sound process through SDL's disk driver, which writes stereo floats to a file."""

import os
import subprocess
import sys
import time

import numpy as np
import pytest

from tui.kit.sound.synth import RATE


def loudness(samples):
    return float(np.sqrt(np.mean(samples**2))) if len(samples) else 0


def pitch_of(samples):
    return np.abs(np.fft.rfft(samples, RATE)).argmax()


class Disk:
    def __init__(self, folder, **environment):
        if sys.platform == "win32":
            pytest.skip("SDL's file cannot be read while it is being written")
        self.path = folder / "sound.raw"
        self.environment = {
            "SDL_AUDIO_DRIVER": "disk",
            "SDL_AUDIO_DISK_OUTPUT_FILE": str(self.path),
        }
        self.environment |= environment

    def __enter__(self):
        command = [sys.executable, "-m", "tui.kit.sound.player"]
        self.child = subprocess.Popen(
            command, stdin=subprocess.PIPE, env=os.environ | self.environment
        )
        self.until(lambda: len(self.samples()))
        return self

    def __exit__(self, *_):
        self.child.stdin.close()
        assert self.child.wait(10) == 0

    def say(self, *lines):
        self.child.stdin.write("".join(line + "\n" for line in lines).encode())
        self.child.stdin.flush()

    def effect(self, game_id, cue):
        """Dated ahead, so that a busy machine cannot make it too late to play."""
        self.say(f"effect {game_id} {cue} {time.time() + 60}")

    def samples(self):
        return np.fromfile(self.path, np.float32)[::2] if self.path.exists() else np.zeros(0)

    def without_gaps(self):
        """On a busy machine the device can run dry, and it then writes exact zeros."""
        samples = self.samples()
        return samples[samples != 0]

    def until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "nothing came out"
            time.sleep(0.05)

    def hear(self, cause):
        """All that comes out from the cause until it is quiet again."""
        before = len(self.without_gaps())
        cause()
        self.until(
            lambda: len(self.without_gaps()) > before and not self.samples()[-RATE // 4 :].any()
        )
        return self.without_gaps()[before:]
