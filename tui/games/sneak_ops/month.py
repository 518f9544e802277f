"""A month of missions, for the calendar and for the panel beside the game."""

import calendar
import datetime
from collections.abc import Mapping
from typing import TypeAlias

from games.sneak_ops.career import Badge, Day

Days: TypeAlias = Mapping[datetime.date, Day]

WEEKDAYS = "Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"
BADGES = {
    Badge.NONE: ("·", "muted"),
    Badge.BRONZE: ("◔", "logo-2"),
    Badge.SILVER: ("◐", "paper"),
    Badge.GOLD: ("●", "gold"),
    Badge.STAR: ("★", "mint"),
}
"""Each badge's glyph and chrome ink. `NONE` is shown only for a day that is open."""


def weeks_of(date: datetime.date) -> list[list[datetime.date | None]]:
    weeks = calendar.Calendar().monthdayscalendar(date.year, date.month)
    return [[date.replace(day=day) if day else None for day in week] for week in weeks]


def month_name(date: datetime.date) -> str:
    return f"{date:%B} {date.year}"


def months_later(date: datetime.date, months: int) -> datetime.date:
    year, month = divmod(date.year * 12 + date.month - 1 + months, 12)
    return datetime.date(year, month + 1, min(date.day, calendar.monthrange(year, month + 1)[1]))
