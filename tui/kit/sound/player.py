"""The child process. It obeys lines on its standard input, and ends when that closes.

The pipe closes however the game ends. If sound fails, the one line of its output says why.
"""

import os
import queue
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import numpy as np
import tcod.sdl.audio

from games.engine.game import TICKS_PER_SECOND
from tui.kit.sound.mixer import Mixer
from tui.kit.sound.sheets import sheet_of
from tui.kit.sound.synth import RATE, Samples, effect_samples, theme_samples

BLOCK = 256
QUEUED = 4 * BLOCK
"""How many samples are buffered for the device: enough to ride out a hiccup, and under a tick."""
TOO_LATE = 4 / TICKS_PER_SECOND

_executor = ThreadPoolExecutor(1)


@cache
def _effects(game_id: str) -> dict[str, Samples]:
    return {cue: effect_samples(it) for cue, it in sheet_of(game_id).effects.items()}


@cache
def _themes(game_id: str) -> dict[str, Future[Samples]]:
    return {
        name: _executor.submit(theme_samples, it) for name, it in sheet_of(game_id).themes.items()
    }


class Player:
    def __init__(self) -> None:
        self.mixer = Mixer()
        self._theme: Future[Samples] | None = None

    @property
    def is_idle(self) -> bool:
        return self.mixer.is_silent and (self._theme is None or self._theme.done())

    def obey(self, line: str) -> None:
        match line.split():
            case ["volumes", music, effects]:
                self.mixer.music_volume, self.mixer.effects_volume = float(music), float(effects)
            case ["music", game_id, theme]:
                _effects(game_id)
                self._theme = _themes(game_id)[theme]
            case ["music"]:
                self._theme = None
            case ["effect", game_id, cue, when]:
                samples = _effects(game_id).get(cue)
                if samples is not None and time.time() - float(when) < TOO_LATE:
                    self.mixer.play_effect(samples)

    def cue_music(self) -> None:
        self.mixer.play_music(self._theme.result() if self._theme and self._theme.done() else None)


def _listen(lines: "queue.SimpleQueue[str]") -> None:
    for line in sys.stdin:
        lines.put(line)
    os._exit(0)  # Not even a device that hangs may keep this process alive.


def main() -> None:
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[lines], daemon=True).start()
    os.environ.setdefault("SDL_AUDIO_DEVICE_SAMPLE_FRAMES", str(2 * BLOCK))
    try:
        device = tcod.sdl.audio.get_default_playback().open(np.float32, 2, RATE)
        stream = device.new_stream(np.float32, 1, RATE)
    except RuntimeError:
        print("no sound device could be opened", flush=True)
        os._exit(1)
    if "--try" in sys.argv:
        os._exit(0)
    player = Player()
    while True:
        was_idle = player.is_idle
        player.cue_music()
        while not player.mixer.is_silent and stream.queued_samples < QUEUED:
            stream.queue_audio(player.mixer.next_block(BLOCK)[:, np.newaxis])
        try:
            player.obey(lines.get(timeout=None if was_idle and player.is_idle else BLOCK / RATE))
        except queue.Empty:
            continue


if __name__ == "__main__":
    main()
