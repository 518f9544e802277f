"""The stretches of time that a server ranks, by the names that the store gives them."""

import datetime
from typing import TypeAlias

Period: TypeAlias = str
"""A day as `2026-03-14`, a month as `2026-03`, or `ALL_TIME`."""

ALL_TIME: Period = ""


def month_of(day: datetime.date) -> Period:
    return day.isoformat()[:7]


def month_before(day: datetime.date) -> datetime.date:
    """Return the last day of the month before."""
    return day - datetime.timedelta(day.day)


def day_in(period: Period) -> datetime.date | None:
    """Return the day that a period is, if it is no longer than that."""
    return datetime.date.fromisoformat(period) if period.count("-") == 2 else None
