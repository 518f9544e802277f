"""What day it is. Nothing else asks the system."""

import datetime
import os
import re
from pathlib import Path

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


def own_time_zone() -> str:
    """Name this machine's time zone as TZ would. One that has no name is given by its offset."""
    given = os.environ.get("TZ", "").removeprefix(":")
    name = os.path.realpath(given or "/etc/localtime").partition("zoneinfo/")[2]
    if zone := next(filter(is_time_zone, (given, name)), None):
        return zone
    offset = datetime.datetime.now().astimezone().strftime("%z")
    return f"<{offset}>{'+' if offset[0] == '-' else '-'}{offset[1:3]}:{offset[3:5]}"


def is_time_zone(name: str) -> bool:
    """Tell whether TZ would take this here: a name such as Europe/Oslo, or POSIX's own form."""
    import zoneinfo

    if re.fullmatch(r"UTC|([A-Z]{3,}|<[-+\w]+>)[-+]?\d[-+\w:<>,./]*", name, re.ASCII):
        return True
    is_plain = re.fullmatch(r"\w[-+\w/]*", name, re.ASCII)
    return bool(is_plain) and any(Path(it, name).is_file() for it in zoneinfo.TZPATH)


def minutes_until_tomorrow() -> int:
    now = datetime.datetime.now()
    midnight = datetime.datetime.combine(now.date() + datetime.timedelta(1), datetime.time())
    return int(midnight.timestamp() - now.timestamp()) // 60
