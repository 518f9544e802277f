"""A game's `sound.toml`: its themes, and the table from its events to their effects.

A voice is a row of steps. A step is a note (`A4`, `F#3`, `Eb5`), a chord (`C4+E4`), a slide
(`C4>G4`), a rest (`.`) or a hold (`-`). Bar lines are only for the eye. A voice that is shorter
than the others repeats.
"""

import re
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from games import package_of

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Note(NamedTuple):
    start: int
    steps: int
    hertz: float
    end_hertz: float


class Voice(Struct, forbid_unknown_fields=True):
    instrument: str
    notes: str
    volume: float = 1

    @property
    def steps(self) -> list[str]:
        return self.notes.replace("|", " ").split()

    def played(self, length: int) -> list[Note]:
        steps, notes = self.steps * (length // len(self.steps)), []
        for start, step in enumerate(steps):
            if step not in ".-":
                held = next(
                    (at for at, it in enumerate(steps[start + 1 :], 1) if it != "-"), length - start
                )
                slides = (name.split(">") for name in step.split("+"))
                notes += [
                    Note(start, held, hertz_of(ends[0]), hertz_of(ends[-1])) for ends in slides
                ]
        return notes


class Theme(Struct, forbid_unknown_fields=True):
    step: float
    """The length of a step in seconds."""
    voice: list[Voice]
    echo: float = 0

    @property
    def length(self) -> int:
        return max(len(voice.steps) for voice in self.voice)


class Effect(Voice, forbid_unknown_fields=True):
    step: float = 0.06


class Sheet(Struct, forbid_unknown_fields=True):
    themes: dict[str, Theme]
    effects: dict[str, Effect]
    """The effects, keyed by an event's `cue` or a game's outcome."""


def sheet_of(game_id: str) -> Sheet:
    path = Path(__file__).parents[2] / "games" / package_of(game_id) / "sound.toml"
    return msgspec.toml.decode(path.read_bytes(), type=Sheet)


def hertz_of(name: str) -> float:
    ((letter, accidental, octave),) = re.findall(r"^([A-G])([#b]?)(\d)$", name)
    above_a4 = SEMITONES[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) - 4) - SEMITONES["A"]
    return 440 * 2 ** (int(above_a4) / 12)
