"""The points that first tries earn by their places, added up for each game and the whole arcade."""

from itertools import product

from games.engine.daily import Daily
from saves.database import Database
from saves.periods import ALL_TIME, month_of

POINTS = {1: 100, 2: 80, 3: 70, 5: 60, 10: 50, 20: 40, 50: 30, 99: 20}
"""What a place earns, down to each of these. So one result changes only a few others' points."""
LEAST_POINTS = 10
"""What any lower place earns."""
WHOLE_ARCADE = ""
"""In place of a game."""


def points_for(rank: int | None) -> int:
    if rank is None:
        return 0
    return next((points for lowest, points in POINTS.items() if rank <= lowest), LEAST_POINTS)


def change_totals(database: Database, profile: int, daily: Daily, old: int, new: int) -> None:
    """Bring a player's totals up to date with one first try's points."""
    periods = daily.date.isoformat(), month_of(daily.date), ALL_TIME
    for game, period in product((daily.game, WHOLE_ARCADE), periods):
        database.execute(
            """INSERT INTO daily_points VALUES (?, ?, ?, ?, ?)
               ON CONFLICT (profile, game, period) DO UPDATE
               SET points = daily_points.points + excluded.points,
                   tries = daily_points.tries + excluded.tries""",
            *(profile, game, period, new - old, bool(new) - bool(old)),
        )
    if not new:
        database.execute("DELETE FROM daily_points WHERE profile = ? AND tries = 0", profile)
