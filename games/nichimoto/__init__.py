"""Nichimoto Sorcerer's Cat: learn a script by playing."""

from games.engine.game import GameInfo

INFO = GameInfo(
    id="nichimoto",
    title="Nichimoto Sorcerer's Cat",
    rules_version=1,
    generator_version=1,
    score_words="level {}",
)
SHIPPED_SETS = ("hiragana", "katakana", "kanji", "greek", "cyrillic", "hangul")
DIFFICULTIES = ("easy", "normal", "hard")
PRACTICE = "practice"
"""A difficulty with no clock."""
