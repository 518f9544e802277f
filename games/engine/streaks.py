"""Days in a row."""

import datetime
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple


class Streak(NamedTuple):
    current: int
    """It runs up to today, or to yesterday, since a day breaks it only once it is over."""
    longest: int


def streak_of(days: Iterable[datetime.date], today: datetime.date) -> Streak:
    ages = sorted({(today - day).days for day in days if day <= today})
    # The days of one streak are all the same distance from their places in the list.
    runs = Counter(age - place for place, age in enumerate(ages))
    return Streak(runs[ages[0]] if ages and ages[0] <= 1 else 0, max(runs.values(), default=0))
