"""What a game can be started with, and who sits where."""

from typing import Any

from games.engine.game import Options
from games.engine.options import one_of, whole_number, with_defaults
from games.espionage import LEVELS
from games.espionage.numbers import MOST_SPIES
from games.espionage.state import Seat

SEATINGS = ("opposed", "together")
DEFAULTS = {"spies": 2, "level": "normal", "players": 1, "seating": "opposed", "guide": "off"}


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
        return "several players"
    return "guided game" if options["guide"] == "on" else None


def people(options: Options) -> list[Seat]:
    """The seats that bots do not take. People fill the groups by turns, or the first one first."""
    seats = list(range(2 * options["spies"]))
    order = seats if options["seating"] == "opposed" else seats[::2] + seats[1::2]
    return order[: options["players"]]
