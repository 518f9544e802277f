"""Nichimoto Sorcerer's Cat: learn a script by playing."""

from typing import Literal

from msgspec import Struct

from games.engine.game import GameInfo
from games.engine.spec import GameSpec

INFO = GameInfo(
    id="nichimoto",
    title="Nichimoto Sorcerer's Cat",
    rules_version=1,
    generator_version=1,
    score_words="level {}",
)
SCRIPTS = ("hiragana", "katakana", "kanji", "greek", "cyrillic", "hangul")
WORDS_OF: dict[str, str] = {script: f"{script}-words" for script in SCRIPTS}
"""The set of words that each script goes on to."""
SHIPPED_SETS = (*SCRIPTS, *WORDS_OF.values())
DIFFICULTIES = ("easy", "normal", "hard")
PRACTICE = "practice"
"""A difficulty with no clock."""


class NichimotoSettings(Struct, frozen=True):
    script: str = SCRIPTS[0]
    script_difficulty: Literal["easy", "normal", "hard", "practice"] = "easy"


SPEC = GameSpec(
    INFO,
    rules="games.nichimoto.rules:GAME",
    settings=NichimotoSettings,
    progress="games.nichimoto.progress:LearningStore",
)
