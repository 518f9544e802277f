"""Once A Pawn: chess with terrain and an economy."""

from typing import Literal

from msgspec import Struct

from games.engine.game import GameInfo
from games.engine.spec import GameSpec, Seats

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
LEVEL_NAMES = dict(zip(LEVELS, ("Easy", "Normal", "Hard"), strict=True))
UNDO, HINT = "undo", "hint"


class OnceAPawnSettings(Struct, frozen=True):
    chess_pieces: Literal["auto", "glyphs", "letters"] = "auto"
    chess_level: Literal["classic", "normal", "hard"] = "classic"


SPEC = GameSpec(
    INFO,
    rules="games.once_a_pawn.rules:GAME",
    bot="games.once_a_pawn.bots:choose",
    bot_levels=("easy", "normal", "hard"),
    other_bots=("classic", "rush"),
    seats=Seats(
        count=lambda options: 2,
        people=lambda options: range(options["players"]),
        solo_actions=(UNDO, HINT),
    ),
    settings=OnceAPawnSettings,
)
