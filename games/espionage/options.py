"""What a game can be started with."""

from enum import StrEnum
from typing import Any

from games.engine.game import Options
from games.engine.options import one_of, whole_number, with_defaults
from games.espionage import LEVELS
from games.espionage.numbers import MOST_SPIES

SEATINGS = ("opposed", "together")
DEFAULTS = {"spies": 2, "level": "normal", "players": 1, "seating": "opposed", "guide": "off"}


class GameUnranked(StrEnum):
    SEVERAL_PLAYERS = "several players"
    GUIDED_GAME = "guided game"


def checked(options: Options) -> dict[str, Any]:
    options = with_defaults(options, DEFAULTS)
    spies = whole_number(options, "spies", 1, MOST_SPIES)
    return {
        "spies": spies,
        "level": one_of(options, "level", LEVELS),
        "players": whole_number(options, "players", 1, 2 * spies),
        "seating": one_of(options, "seating", SEATINGS),
        "guide": one_of(options, "guide", ("on", "off")),
    }


def why_unranked(options: Options) -> str | None:
    if options["players"] > 1:
        return GameUnranked.SEVERAL_PLAYERS
    return GameUnranked.GUIDED_GAME if options["guide"] == "on" else None
