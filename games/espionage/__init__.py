"""Espionage: a card game of hidden identities."""

from games.engine.game import GameInfo

INFO = GameInfo(
    id="espionage",
    title="Espionage",
    rules_version=1,
    generator_version=1,
    turn_based=True,
    counts_wins=True,
    score_words="{} won",
)
LEVELS = ("random", "easy", "normal", "hard")
