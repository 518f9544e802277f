"""Clocks, terms, ratings and records, as the screens of tables word them."""

from collections.abc import Sequence

from games import game_info
from saves.database import Database
from saves.ratings import FIRST_POINTS, Ratings
from saves.results import Results
from saves.tables import Table
from saves.tables.status import DAY, TableStatus

MINUTE, HOUR = 60, 60 * 60
CLOCKS = MINUTE, 2 * MINUTE, 5 * MINUTE, DAY, 3 * DAY, 7 * DAY


def clock_choices(usual: int, is_guest: bool) -> dict[int, str]:
    """List the clocks on offer, with the server's own. A guest cannot come back another day."""
    offered = (it for it in sorted({usual, *CLOCKS}) if it == usual or it < DAY or not is_guest)
    return {it: clock_words(it) for it in offered}


def clock_words(seconds: int) -> str:
    units = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
    unit = next(name for name, length in units.items() if seconds % length == 0)
    count = seconds // units[unit]
    return f"{count} {unit}{'' if count == 1 else 's'} a turn"


def time_left_words(seconds: float) -> str:
    whole = max(int(seconds), 0)
    if whole >= DAY:
        return f"{whole // DAY}d {whole % DAY // HOUR}h"
    if whole >= HOUR:
        return f"{whole // HOUR}h {whole % HOUR // MINUTE:02}m"
    return f"{whole // MINUTE}:{whole % MINUTE:02}"


def names_words(names: Sequence[str]) -> str:
    return f"{names[0]} +{len(names) - 1}" if len(names) > 1 else "".join(names)


def terms_words(table: Table, status: TableStatus, usual_seconds: int) -> str:
    has_guest = any(it.is_guest for it in status.seats.values())
    is_rated = status.is_rated if status.started else table.terms.wants_rating and not has_guest
    clock = clock_words(table.terms.turn_seconds or usual_seconds)
    if (
        is_rated
        and table.terms.kind == "open"
        and not status.started
        and len(status.seats) < table.size
    ):
        return f"Rated if full, {clock}."
    return f"{'Rated' if is_rated else 'Unrated'}, {clock}."


def title_of(table: Table) -> str:
    return game_info(table.setup.game).title


def rating_words(database: Database, profile: int, game: str) -> str:
    rating = Ratings(database).of(profile).get(game)
    return rating.words if rating else f"{FIRST_POINTS}?"


def record_words(database: Database, profile: int, opponent: int, game: str) -> str:
    record = Ratings(database).head_to_head(profile, opponent).get(game)
    return f"Head to head: {record.words}" if record else ""


def result_lines(database: Database, table: Table, profile: int) -> list[str]:
    """Say what a finished game did to a player's rating and, against one person, their record."""
    if not (result := Results(database).of(table.uid, profile)):
        return []
    lines = [f"Unrated: {result.unrated}"]
    if result.points:
        old, new = result.points
        lines = [f"Rating {old} → {new} ({new - old:+})"]
    game = table.setup.game
    others = [it.profile for it in table.status().seats.values() if it.profile != profile]
    if len(others) == 1 and (record := record_words(database, profile, others[0], game)):
        lines.append(record)
    return lines
