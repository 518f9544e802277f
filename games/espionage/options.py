"""What a game can be started with."""

import datetime
from enum import StrEnum
from typing import Any

from games.engine.game import BadOption, Options
from games.engine.options import one_of, whole_number, with_defaults
from games.espionage import GRADES, LEVELS
from games.espionage.numbers import MOST_SPIES
from textfiles.text import quoted

SEATINGS = ("opposed", "together")
DEFAULTS = {"spies": 2, "level": "normal", "players": 1, "seating": "opposed", "guide": "off"}
"""The options of 0.1.0, which every game against spies has. The others are stored only if given."""
COMMANDS = ("team", "spy")
GRADE_BY_WEEKDAY = ("easy", "medium", "medium", "medium", "hard", "medium", "hard")


class GameUnranked(StrEnum):
    SEVERAL_PLAYERS = "several players"
    GUIDED_GAME = "guided game"
    HINT_USED = "hint used"


def checked(options: Options) -> dict[str, Any]:
    if "case" in options:
        return _checked_case(options)
    options = with_defaults(options, DEFAULTS | {"command": None, "case": None})
    command = (
        {} if options["command"] is None else {"command": one_of(options, "command", COMMANDS)}
    )
    spies = whole_number(options, "spies", 1, MOST_SPIES)
    return {
        "spies": spies,
        "level": one_of(options, "level", LEVELS),
        "players": whole_number(options, "players", 1, 2 * spies),
        "seating": one_of(options, "seating", SEATINGS),
        "guide": one_of(options, "guide", ("on", "off")),
        **command,
    }


def _checked_case(options: Options) -> dict[str, Any]:
    if others := [name for name in options if name not in ("case", "date")]:
        raise BadOption(f"a case file is played alone, and has no option {quoted(others[0])}")
    if "date" not in options:
        return {"case": one_of(options, "case", GRADES)}
    try:
        return for_day(datetime.date.fromisoformat(str(options["date"])))
    except ValueError:
        raise BadOption(f"{quoted(str(options['date']))} is not a date") from None


def for_day(date: datetime.date) -> dict[str, Any]:
    return {"case": GRADE_BY_WEEKDAY[date.weekday()], "date": date.isoformat()}


def why_unranked(options: Options) -> str | None:
    if "case" in options:
        return None
    if options["players"] > 1:
        return GameUnranked.SEVERAL_PLAYERS
    return GameUnranked.GUIDED_GAME if options["guide"] == "on" else None
