"""Reading what 0.1.0 stored, where SQL alone cannot bring it up to date."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

Execute: TypeAlias = Callable[..., Sequence[Any]]


class SqliteOnly(str):
    """A step for 0.1.0's rows, which no PostgreSQL store has had."""


class _Game(Struct):
    """What a suspended game's setup and a replay's summary have in common."""

    game: str
    date: datetime.date
    daily: bool = False


def fold_names(execute: Execute) -> None:
    """Of two names that differ only in case, the later keeps working and reserves nothing."""
    named = execute("SELECT name, id FROM profiles ORDER BY id DESC")
    for folded, profile in {name.casefold(): profile for name, profile in named}.items():
        execute("UPDATE profiles SET folded_name = ? WHERE id = ?", folded, profile)


def use_up_first_tries(execute: Execute, only_profile: int | None = None) -> None:
    """Leave no first try at any daily that has been played, since 0.1.0 kept no note of them.

    They are all of generator 1, which is the column's default.
    """
    query = """INSERT INTO first_tries (profile, game, date, unplaced)
               VALUES (?, ?, ?, 'not recorded') ON CONFLICT DO NOTHING"""
    for profile, game, date in sorted(set(_played_dailies(execute))):
        if only_profile in (None, profile):
            execute(query, profile, game, date)


def _played_dailies(execute: Execute) -> Iterator[tuple[int, str, str]]:
    yield from execute("SELECT profile, game, date FROM scores WHERE daily = 1")
    # A day's progress, such as a checkpoint, outlives a game that was discarded.
    yield from execute(
        "SELECT profile, game, substr(name, 5) FROM progress WHERE name LIKE 'day ____-__-__'"
    )
    games = "SELECT profile, setup FROM suspended UNION ALL SELECT profile, about FROM replays"
    for profile, encoded in execute(games):
        try:
            played = msgspec.json.decode(encoded, type=_Game)
        except msgspec.DecodeError:
            continue  # One damaged game must not keep the whole store from opening.
        if played.daily:
            yield profile, played.game, played.date.isoformat()
