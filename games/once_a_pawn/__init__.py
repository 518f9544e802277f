"""Once A Pawn: chess with terrain and an economy."""

import datetime
from typing import Literal

from msgspec import Struct

from games.engine.game import GameInfo, Options
from games.engine.spec import GameSpec, Seats

INFO = GameInfo(
    id="once-a-pawn",
    title="Once A Pawn",
    rules_version=2,
    generator_version=1,
    turn_based=True,
    has_daily=True,
    least_score_wins=True,
    score_words="turn {}",
)
LEVELS = ("classic", "casual", "normal", "hard", "master")
LEVEL_NAMES = dict(zip(LEVELS, ("Easy", "Casual", "Normal", "Hard", "Master"), strict=True))
UNDO, HINT = "undo", "hint"
OFFER_DRAW, ACCEPT_DRAW, DECLINE_DRAW = "offer draw", "accept draw", "decline draw"
PUZZLES, FIRST_PUZZLE_DAY = 365, datetime.date(2026, 1, 1)

ORIGINAL, DEVELOPED = "original", "developed"
RULES_OF_START = {ORIGINAL: 1, DEVELOPED: 2}


def puzzle_number_on(date: datetime.date) -> int:
    """Number a date's puzzle. The first 365 come round in order, whatever is added after them."""
    return (date - FIRST_PUZZLE_DAY).days % PUZZLES + 1


def leaderboard_of(level: str, start: str) -> str:
    return level if start == ORIGINAL else f"{level} {start}"


def _rules_of_leaderboard(name: str) -> int:
    return RULES_OF_START[DEVELOPED if name.endswith(DEVELOPED) else ORIGINAL]


def _people(options: Options) -> tuple[int, ...]:
    if options["players"] == 2:
        return 0, 1
    return (1,) if options.get("side") == "red" else (0,)


class OnceAPawnSettings(Struct, frozen=True):
    chess_pieces: Literal["auto", "glyphs", "letters"] = "auto"
    chess_level: Literal["classic", "casual", "normal", "hard", "master"] = "classic"


SPEC = GameSpec(
    INFO,
    rules="games.once_a_pawn.rules:GAME",
    bot="games.once_a_pawn.bots:choose",
    bot_levels=("easy", "casual", "normal", "hard", "master"),
    other_bots=("classic", "rush"),
    seats=Seats(
        count=lambda options: 2,
        people=_people,
        solo_actions=(UNDO, HINT),
        are_rated=True,
    ),
    settings=OnceAPawnSettings,
    progress="games.once_a_pawn.progress:PawnProgress",
    daily_names={"": "Board"},
    habit="games.once_a_pawn.progress:habit_of",
    rules_of_leaderboard=_rules_of_leaderboard,
    leaderboard_titles={
        leaderboard_of(level, start): name + suffix
        for level, name in LEVEL_NAMES.items()
        for start, suffix in ((ORIGINAL, ""), (DEVELOPED, ", developed"))
    },
)
