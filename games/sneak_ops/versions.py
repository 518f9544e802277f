"""Which generator and rules a date is played by. It needs no NumPy, so the home screen can ask."""

import datetime
from functools import cache
from pathlib import Path

import chunks

RULES_OF_GENERATOR = {1: 1, 2: 2}
"""No two generators share rules, since the rules keep their leaderboards of one date apart."""


@cache
def first_days() -> dict[int, datetime.date]:
    import tomllib

    text = Path(chunks.__file__).with_name("generators.toml").read_text(encoding="utf-8")
    return {each["version"]: each["first_day"] for each in tomllib.loads(text)["generator"]}


def generator_of(date: datetime.date) -> int:
    """Return the generator that deals a date. Before the first mission it is the first."""
    return max((version for version, first in first_days().items() if first <= date), default=1)


def rules_of_leaderboard(name: str) -> int:
    """Return the rules that a new game on this leaderboard is played by."""
    try:
        date = datetime.date.fromisoformat(name.partition(" ")[0])
    except ValueError:
        return max(RULES_OF_GENERATOR.values())
    return RULES_OF_GENERATOR[generator_of(date)]
