"""A copy in memory of one player's own results and saved games, which so many screens read."""

import re
import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from saves import first_tries, scores

COLUMNS = {
    "profiles": "id, name, guest",
    "settings": "profile, name, value",
    "replays": "profile, id, uid, about, imported",
    "suspended": "profile, id, uid, setup, score, progress, tick, revision, untouched_since",
    "scores": f"profile, id, {scores.COLUMNS}",
    "imported_scores": "profile, uid, result",
    "first_tries": f"profile, {first_tries.COLUMNS}",
    "spoiled_dailies": "profile, game, date, mode, generator, reason",
}
"""What is copied of each table. The first column says whose a row is."""
WRITING = re.compile(r"\s*(?:INSERT INTO|UPDATE|DELETE FROM) (\w+)")


class OwnRows:
    """It is SQLite, so that it answers the very queries that the store does."""

    def __init__(self, profile: int) -> None:
        self.profile = profile
        self.outdated = set(COLUMNS)
        self.is_awaited = False
        """Whether a screen must have the outdated tables copied before it reads any."""
        self._lock = threading.Lock()
        self._copy = sqlite3.connect(":memory:", check_same_thread=False)
        for table, columns in COLUMNS.items():
            self._copy.execute(f"CREATE TABLE {table} ({columns})")

    def select(self, query: str, values: Sequence[object]) -> Sequence[Any]:
        with self._lock:
            return self._copy.execute(query, values).fetchall()

    def notice(self, statement: str, is_awaited: bool) -> None:
        """Hear of a statement that the store is given, which may outdate a table."""
        if (writing := WRITING.match(statement)) and writing[1] in COLUMNS:
            self.outdated.add(writing[1])
            self.is_awaited |= is_awaited

    def update(self, execute: Callable[..., Sequence[Any]], others: Iterable[str] = ()) -> None:
        """Copy the outdated tables afresh, and any others."""
        for table in sorted({*self.outdated, *others}):
            columns = COLUMNS[table].split(", ")
            query = f"SELECT {COLUMNS[table]} FROM {table} WHERE {columns[0]} = ?"
            rows, places = execute(query, self.profile), ", ".join("?" * len(columns))
            with self._lock, self._copy:
                self._copy.execute(f"DELETE FROM {table}")
                self._copy.executemany(f"INSERT INTO {table} VALUES ({places})", rows)
            self.outdated.discard(table)
        self.is_awaited = False
