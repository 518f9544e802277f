"""Nichimoto Sorcerer's Cat: learn a script by playing."""

from typing import Literal

from msgspec import Struct

from games.engine.game import GameInfo
from games.engine.spec import GameSpec

INFO = GameInfo(
    id="nichimoto",
    title="Nichimoto Sorcerer's Cat",
    rules_version=2,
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


def stages_of(set_id: str) -> tuple[str, ...]:
    """Return the script and the words that a shipped set is one of, or any other set alone."""
    return next((pair for pair in WORDS_OF.items() if set_id in pair), (set_id,))


class NichimotoSettings(Struct, frozen=True):
    script: str = SCRIPTS[0]
    script_difficulty: Literal["easy", "normal", "hard", "practice"] = "easy"
    script_length: Literal["short", "original"] = "short"
    script_tones: bool = False


SPEC = GameSpec(
    INFO,
    rules="games.nichimoto.rules:GAME",
    settings=NichimotoSettings,
    progress="games.nichimoto.progress:LearningStore",
    habit="games.nichimoto.progress:habit_of",
    ranked_together=((1, 2),),
)
