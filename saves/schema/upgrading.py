"""Reading what 0.1.0 stored, where SQL alone cannot bring it up to date."""

import datetime
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

Execute: TypeAlias = Callable[..., Sequence[Any]]
Shape = TypeVar("Shape")


class SqliteOnly(str):
    """A step for 0.1.0's rows, which no PostgreSQL store has had."""


class _Game(Struct):
    """What a suspended game's setup and a replay's summary have in common."""

    game: str
    date: datetime.date
    daily: bool = False
    unranked: str | None = None

    @property
    def is_on_its_day(self) -> bool:
        return self.daily and self.unranked != "past date"


class _Day(Struct):
    on_the_day: bool = False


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
    for profile, game, date in sorted(_played_dailies(execute)):
        if only_profile in (None, profile):
            execute(query, profile, game, date)


def _played_dailies(execute: Execute) -> set[tuple[int, str, str]]:
    """Find those that were played on their own day. A past date kept no streak."""
    found = {tuple(it) for it in execute("SELECT profile, game, date FROM scores WHERE daily = 1")}
    # A day's progress, such as a checkpoint, outlives a game that was discarded.
    query = "SELECT profile, game, name, value FROM progress WHERE name LIKE 'day ____-__-__'"
    for profile, game, name, value in execute(query):
        if (day := _decoded(value, _Day)) and day.on_the_day:
            found.add((profile, game, name.removeprefix("day ")))
    for profile, setup in execute("SELECT profile, setup FROM suspended"):
        if (played := _decoded(setup, _Game)) and played.is_on_its_day:
            found.add((profile, played.game, played.date.isoformat()))
    for row, profile, about in execute("SELECT id, profile, about FROM replays"):
        if (played := _decoded(about, _Game)) and played.daily:
            daily = profile, played.game, played.date.isoformat()
            if daily not in found and (_setup_of_replay(execute, row) or played).is_on_its_day:
                found.add(daily)
    return found


def _setup_of_replay(execute: Execute, row: int) -> _Game | None:
    ((packed,),) = execute("SELECT recording FROM replays WHERE id = ?", row)
    with suppress(zlib.error):
        return _decoded(zlib.decompress(packed).partition(b"\n")[0], _Game)
    return None


def _decoded(encoded: bytes, shape: type[Shape]) -> Shape | None:
    """Decode a row, unless it is damaged: one must not keep the whole store from opening."""
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(encoded, type=shape)
    return None
