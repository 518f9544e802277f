"""The synthesiser's music and effects, as files for a browser to mix."""

import io
import wave
from collections.abc import Callable
from functools import partial

import msgspec
import numpy as np

from tui.kit.sound.sheets import Sheet, Theme, sheet_of
from tui.kit.sound.synth import RATE, Samples, effect_samples, theme_samples

SERVED_RATE = RATE // 2
"""Few partials lie above half of this, and a theme is half the size."""
GAP = np.zeros(RATE // 20, np.float32)


def makers_for(game_id: str) -> dict[str, Callable[[], bytes]]:
    """The effects are one file, with a table of where each begins and how long it is."""
    sheet = sheet_of(game_id)
    return {
        "effects.wav": lambda: _wav(np.concatenate(list(_effects(sheet).values()))),
        "effects.json": partial(_effects_table, sheet),
        **{f"music/{name}.wav": partial(_theme, it) for name, it in sheet.themes.items()},
    }


def _theme(theme: Theme) -> bytes:
    return _wav(theme_samples(theme))


def _effects(sheet: Sheet) -> dict[str, Samples]:
    return {cue: np.concatenate([effect_samples(it), GAP]) for cue, it in sheet.effects.items()}


def _effects_table(sheet: Sheet) -> bytes:
    table, start = {}, 0
    for cue, samples in _effects(sheet).items():
        table[cue] = start / RATE, (len(samples) - len(GAP)) / RATE
        start += len(samples)
    return msgspec.json.encode(table)


def _wav(samples: Samples) -> bytes:
    halved = samples[: len(samples) // 2 * 2].reshape(-1, 2).mean(axis=1)
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, SERVED_RATE, 0, "NONE", ""))
        sound.writeframes((halved * 32767).astype(np.int16).tobytes())
    return file.getvalue()
