"""Clocks, terms, ratings and records, as the screens of tables word them."""

from collections.abc import Mapping, Sequence

from games import game_info
from saves.database import Database
from saves.ratings import FIRST_POINTS, Rating, Ratings, Record
from saves.results import Results
from saves.tables import Table
from saves.tables.status import DAY, TableStatus
from textfiles.text import counted

MINUTE, HOUR = 60, 60 * 60
CLOCKS = MINUTE, 2 * MINUTE, 5 * MINUTE, DAY, 3 * DAY, 7 * DAY


def clock_choices(usual: int, is_guest: bool) -> dict[int, str]:
    """List the clocks on offer, with the server's own. A guest cannot come back another day."""
    offered = (it for it in sorted({usual, *CLOCKS}) if it == usual or it < DAY or not is_guest)
    return {it: clock_words(it) for it in offered}


def clock_words(seconds: int) -> str:
    units = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
    unit = next(name for name, length in units.items() if seconds % length == 0)
    return f"{counted(seconds // units[unit], unit)} a turn"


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
    is_filling = table.terms.kind == "open" and not status.started
    if is_rated and is_filling and len(status.seats) < table.size:
        return f"Rated if full, {clock}."
    return f"{'Rated' if is_rated else 'Unrated'}, {clock}."


def title_of(table: Table) -> str:
    return game_info(table.setup.game).title


def rating_words(ratings: Mapping[str, Rating], game: str) -> str:
    return ratings[game].words if game in ratings else f"{FIRST_POINTS}?"


def record_words(records: Mapping[str, Record], game: str) -> str:
    return f"Head to head: {records[game].words}" if game in records else ""


def result_lines(database: Database, table: Table, profile: int) -> list[str]:
    """Say what a finished game did to a player's rating and, against one person, their record."""
    if not (result := Results(database).of(table.uid, profile)):
        return []
    lines = [f"Unrated: {result.unrated}"]
    if result.points:
        old, new = result.points
        lines = [f"Rating {old} → {new} ({new - old:+})"]
    others = [it.profile for it in table.status().seats.values() if it.profile != profile]
    if len(others) == 1:
        records = Ratings(database).head_to_head(profile, others[0])
        lines.append(record_words(records, table.setup.game))
    return list(filter(None, lines))
