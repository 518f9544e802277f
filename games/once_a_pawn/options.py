"""What a match can be started with."""

from enum import StrEnum
from typing import Any

from games.engine.game import BadOption, Options
from games.engine.options import one_of, whole_number, with_defaults
from games.once_a_pawn import INFO, LEVELS, ORIGINAL, PUZZLES, RULES_OF_START
from games.once_a_pawn.campaign.battles import BATTLES
from maps.chessboard.position import SIDE_NAMES, Kind
from maps.chessboard.reader import SIZE_LIMIT, parse_board
from textfiles.text import BadFile

GENERATED, GUIDED = "generated", "first-match"
DESIGNED_BOARDS = ("two-rivers", "kings-ford", "the-isle")
BOARD_NAMES = (GENERATED, *DESIGNED_BOARDS, GUIDED)
EXTRA_UNITS: tuple[Kind, ...] = ("knight", "rook", "queen")
NO_HANDICAP = "none"
HANDICAPS = {
    f"{name}-{kind}": (side, kind) for side, name in enumerate(SIDE_NAMES) for kind in EXTRA_UNITS
}
"""By its name, the side that each handicap helps and the extra unit which that side gets."""
DEFAULTS = {
    "level": "normal",
    "players": 1,
    "board": GENERATED,
    "generator": 1,
    "start": ORIGINAL,
    "side": "blue",
    "handicap": NO_HANDICAP,
    "draws": "off",
    "puzzle": 0,
    "battle": 0,
}


class MatchUnranked(StrEnum):
    TWO_PLAYERS = "two players"
    GUIDED_MATCH = "guided match"
    CUSTOM_BOARD = "custom board"
    HANDICAP = "handicap"
    PUZZLE = "puzzle"
    BATTLE = "campaign"
    UNDO_USED = "undo used"
    HINT_USED = "hint used"


def checked(options: Options) -> dict[str, Any]:
    """Check the options. `board` is a name or, if it has several lines, a board file's text.

    A puzzle or a battle settles all the other options.
    """
    options = with_defaults(options, DEFAULTS)
    if puzzle := whole_number(options, "puzzle", 0, PUZZLES):
        return {**DEFAULTS, "puzzle": puzzle}
    if battle := whole_number(options, "battle", 0, len(BATTLES)):
        return {**DEFAULTS, "battle": battle, "level": BATTLES[battle].level}
    if str(options["level"]).strip().lower() == "easy":
        options = {**options, "level": "classic"}
    board = str(options["board"])
    return {
        "level": one_of(options, "level", LEVELS),
        "players": whole_number(options, "players", 1, 2),
        "board": _checked_text(board) if "\n" in board else one_of(options, "board", BOARD_NAMES),
        "generator": whole_number(options, "generator", 1, INFO.generator_version),
        "start": one_of(options, "start", tuple(RULES_OF_START)),
        "side": one_of(options, "side", SIDE_NAMES),
        "handicap": one_of(options, "handicap", (NO_HANDICAP, *HANDICAPS)),
        "draws": one_of(options, "draws", ("off", "on")),
        "puzzle": 0,
        "battle": 0,
    }


def why_unranked(options: Options) -> str | None:
    if options["puzzle"]:
        return MatchUnranked.PUZZLE
    if options["battle"]:
        return MatchUnranked.BATTLE
    if options["players"] == 2:
        return MatchUnranked.TWO_PLAYERS
    if options["board"] == GUIDED:
        return MatchUnranked.GUIDED_MATCH
    if options["handicap"] != NO_HANDICAP:
        return MatchUnranked.HANDICAP
    return None if options["board"] in BOARD_NAMES else MatchUnranked.CUSTOM_BOARD


def _checked_text(board: str) -> str:
    if len(board) > SIZE_LIMIT:
        raise BadOption(f"the board is longer than the limit of {SIZE_LIMIT:,} characters")
    try:
        parse_board("the board", board)
    except BadFile as error:
        raise BadOption(str(error)) from None
    return board
