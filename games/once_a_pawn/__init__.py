"""Once A Pawn: chess with terrain and an economy."""

from games.engine.game import GameInfo

INFO = GameInfo(
    id="once-a-pawn",
    title="Once A Pawn",
    rules_version=1,
    generator_version=1,
    turn_based=True,
    has_daily=True,
    least_score_wins=True,
    score_words="turn {}",
)
LEVELS = ("classic", "normal", "hard")
