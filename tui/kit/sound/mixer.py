"""Adding up the music and the effects that are sounding."""

import numpy as np

from tui.kit.sound.synth import RATE, Samples

FADE_SECONDS = 0.05
MOST_EFFECTS = 12
CEILING = 0.95


class Mixer:
    def __init__(self) -> None:
        self.music_volume = self.effects_volume = 0.0
        self._wanted: Samples | None = None
        self._loop: Samples | None = None
        self._place = 0
        self._gain = 0.0
        self._effects: list[Samples] = []

    @property
    def is_silent(self) -> bool:
        return not (self._effects or self._gain or (self._wanted is not None and self.music_volume))

    def play_music(self, loop: Samples | None) -> None:
        """Play a loop. `None` pauses it, and the same loop later goes on from there."""
        self._wanted = loop

    def play_effect(self, samples: Samples) -> None:
        if self.effects_volume:
            self._effects = [*self._effects, samples][-MOST_EFFECTS:]

    def next_block(self, count: int) -> Samples:
        block = self._music(count)
        for effect in self._effects:
            block[: len(effect)] += self.effects_volume * effect[:count]
        self._effects = [effect[count:] for effect in self._effects if len(effect) > count]
        # However much piles up, this bends it in under the ceiling instead of clipping it.
        limited: Samples = (CEILING * np.tanh(block / CEILING)).astype(np.float32)
        return limited

    def _music(self, count: int) -> Samples:
        """Mix a block of music. Every change is a short fade, since a step is heard as a click."""
        if not self._gain and self._wanted is not None and self._wanted is not self._loop:
            self._loop, self._place = self._wanted, 0
        goal = self.music_volume if self._wanted is self._loop else 0
        if self._loop is None or not (self._gain or goal):
            return np.zeros(count, np.float32)
        reach = np.arange(1, count + 1) / (FADE_SECONDS * RATE)
        gains = np.clip(goal, self._gain - reach, self._gain + reach)
        block: Samples = self._loop.take(np.arange(count) + self._place, mode="wrap")
        self._gain, self._place = float(gains[-1]), (self._place + count) % len(self._loop)
        block *= gains
        return block
