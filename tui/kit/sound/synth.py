"""Turning scores into samples."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tui.kit.sound.sheets import Effect, Theme

Samples: TypeAlias = NDArray[np.float32]

RATE = 44_100
THEME_PEAK, EFFECT_PEAK = 0.5, 0.5
ECHO_STEPS = 3


class Instrument(NamedTuple):
    partials: dict[float, float]
    """The strength of each multiple of the pitch. With none, it is noise that the pitch colours."""
    attack: float = 0.004
    decay: float = 0
    """The exponential decay rate, per second. Higher partials fall faster."""
    release: float = 0.04
    vibrato: float = 0


INSTRUMENTS = {
    "sine": Instrument({1: 1}),
    "flute": Instrument({1: 1, 2: 0.25, 3: 0.08}, attack=0.06, release=0.2, vibrato=0.004),
    "reed": Instrument({1: 1, 3: 0.45, 5: 0.2, 7: 0.08}, attack=0.012, decay=1.5, vibrato=0.003),
    "brass": Instrument({1: 1, 2: 0.6, 3: 0.4, 4: 0.25, 5: 0.15}, attack=0.015, decay=1),
    "pad": Instrument({1: 1, 1.004: 0.7, 2: 0.3, 2.995: 0.12}, attack=0.9, release=1.2),
    "pluck": Instrument({1: 1, 2: 0.55, 3: 0.35, 4: 0.18, 5: 0.1}, decay=4, release=0.5),
    "bass": Instrument({1: 1, 2: 0.5, 3: 0.2}, attack=0.008, decay=5, release=0.08),
    "bell": Instrument({1: 1, 2.76: 0.3, 5.4: 0.1}, decay=2.2, release=1),
    "vibes": Instrument({1: 1, 4: 0.2}, decay=2, release=0.5, vibrato=0.002),
    "knock": Instrument({1: 1, 2.3: 0.4}, attack=0.002, decay=28, release=0.08),
    "hiss": Instrument({}, attack=0.002, decay=30),
    "wind": Instrument({}, attack=0.03, decay=3, release=0.1),
}


def theme_samples(theme: Theme) -> Samples:
    """Render a loop. Whatever rings on past the end is added at the start, so it has no seam."""
    loop = np.zeros(round(theme.length * theme.step * RATE), np.float32)
    for voice in theme.voice:
        for start, steps, *pitches in voice.played(theme.length):
            sound = _tone(voice.instrument, steps * theme.step, *pitches) * voice.volume
            first = round(start * theme.step * RATE)
            head, tail = sound[: len(loop) - first], sound[len(loop) - first :]
            loop[first : first + len(head)] += head
            loop[: len(tail)] += tail
    loop += theme.echo * np.roll(loop, round(ECHO_STEPS * theme.step * RATE))
    return _with_peak(loop, THEME_PEAK)


def effect_samples(effect: Effect) -> Samples:
    notes = [
        (round(start * effect.step * RATE), _tone(effect.instrument, steps * effect.step, *pitches))
        for start, steps, *pitches in effect.played(len(effect.steps))
    ]
    samples = np.zeros(max(first + len(sound) for first, sound in notes), np.float32)
    for first, sound in notes:
        samples[first : first + len(sound)] += sound
    return _with_peak(samples, EFFECT_PEAK * effect.volume)


def _with_peak(samples: Samples, peak: float) -> Samples:
    samples *= peak / np.abs(samples).max()
    return samples


@lru_cache(maxsize=64)
def _tone(name: str, seconds: float, hertz: float, end_hertz: float) -> Samples:
    instrument = INSTRUMENTS[name]
    time = np.arange(round((seconds + instrument.release) * RATE)) / RATE
    pitch = hertz * (end_hertz / hertz) ** np.minimum(time / seconds, 1)
    cycles = np.cumsum(pitch * (1 + instrument.vibrato * np.sin(2 * np.pi * 5 * time))) / RATE
    wave = np.zeros(len(time), np.float32)
    for multiple, strength in instrument.partials.items():
        fading = np.exp(-instrument.decay * np.sqrt(multiple) * time, dtype=np.float32)
        wave += strength * fading * np.sin(2 * np.pi * (multiple * cycles % 1), dtype=np.float32)
    if not instrument.partials:
        grains = np.random.RandomState(0).uniform(-1, 1, int(4 * cycles[-1]) + 2)
        wave += np.interp(4 * cycles, np.arange(len(grains)), grains) * np.exp(
            -instrument.decay * time
        )
    wave *= np.minimum(time / instrument.attack, 1) * np.minimum(time[::-1] / instrument.release, 1)
    return wave
