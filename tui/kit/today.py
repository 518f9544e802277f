"""What day it is. Nothing else asks the system."""

import datetime
import os
import re

from textfiles.text import quoted

YEARS = range(1900, 9901)
"""The years allowed: far enough inside `datetime`'s range that a calendar can always page."""


class BadDate(ValueError):
    pass


def today() -> datetime.date:
    """Return the date on the player's own calendar, unless GLYPHCADE_TODAY sets another."""
    given = os.environ.get("GLYPHCADE_TODAY")
    date = parse_date(given, "GLYPHCADE_TODAY") if given else datetime.date.today()
    if date.year not in YEARS:
        raise BadDate(f"today must be in the years {YEARS[0]} to {YEARS[-1]}, not {date}")
    return date


def parse_date(text: str, source: str) -> datetime.date:
    """Parse a date with the year first, so that it is never in doubt which number is the month."""
    parts = re.fullmatch(r"\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)\s*", text)
    try:
        if parts:
            return datetime.date(*map(int, parts.groups()))
    except ValueError:
        pass
    raise BadDate(f"{source} must be a real date written as YYYY-MM-DD, not {quoted(text)}")


def minutes_until_tomorrow() -> int:
    now = datetime.datetime.now()
    midnight = datetime.datetime.combine(now.date() + datetime.timedelta(1), datetime.time())
    return int(midnight.timestamp() - now.timestamp()) // 60
