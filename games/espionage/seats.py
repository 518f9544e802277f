"""Who sits where, and in which group."""

from typing import TypeAlias

from games.engine.game import Options

Seat: TypeAlias = int
Group: TypeAlias = int
"""Even seats are group 0 and odd ones group 1."""


def group_of(seat: Seat) -> Group:
    return seat % 2


def seat_count(options: Options) -> int:
    return 1 if "case" in options else 2 * int(options["spies"])


def people(options: Options) -> list[Seat]:
    """List the seats that bots do not take.

    People fill the groups by turns, or the first one first. A commander plays a whole group.
    """
    if "case" in options:
        return [0]
    seats = list(range(seat_count(options)))
    order = seats if options["seating"] == "opposed" else seats[::2] + seats[1::2]
    taken = order[: options["players"]]
    if options.get("command") == "team":
        return [seat for seat in seats if group_of(seat) in map(group_of, taken)]
    return taken
