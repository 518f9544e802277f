"""Named values that one game keeps for one player, beyond any single run."""

from contextlib import AbstractContextManager
from typing import TypeVar

import msgspec

from saves.changes import announce, profile_topic
from saves.database import Database, player_lock

Value = TypeVar("Value")

PUT = """INSERT INTO progress VALUES (?, ?, ?, ?)
         ON CONFLICT (profile, game, name) DO UPDATE SET value = excluded.value"""
DELETE = "DELETE FROM progress WHERE profile = ? AND game = ? AND name = ?"


class StoredValues:
    """The `KeyValueStore` in the database."""

    def __init__(self, database: Database, profile_id: int, game_id: str) -> None:
        self._database = database
        self._owner = profile_id, game_id

    def get(self, name: str, shape: type[Value]) -> Value | None:
        return next(iter(self.between(name, name, shape)), None)

    def between(self, first: str, last: str, shape: type[Value]) -> list[Value]:
        rows = self._database.execute(
            """SELECT value FROM progress WHERE profile = ? AND game = ? AND name BETWEEN ? AND ?
               ORDER BY name""",
            *(*self._owner, first, last),
        )
        with self._database.reporting():
            return [msgspec.json.decode(value, type=shape) for (value,) in rows]

    def names(self, prefix: str) -> list[str]:
        query = "SELECT name FROM progress WHERE profile = ? AND game = ? ORDER BY name"
        names = (name for (name,) in self._database.execute(query, *self._owner))
        return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]

    def put(self, name: str, value: object) -> None:
        self._change(PUT, name, msgspec.json.encode(value))

    def delete(self, name: str) -> None:
        self._change(DELETE, name)

    def locked(self) -> AbstractContextManager[None]:
        return self._database.transaction(player_lock(self._owner[0]))

    def _change(self, query: str, *values: object) -> None:
        self._database.execute(query, *self._owner, *values)
        if self._database.is_shared:  # The player's process keeps a copy.
            announce(self._database, profile_topic(self._owner[0]))


def all_values(database: Database, profile_id: int) -> list[tuple[str, str, str]]:
    """Read each game, name and JSON value that a player has, of unknown games too."""
    query = "SELECT game, name, value FROM progress WHERE profile = ? ORDER BY game, name"
    return [
        (game, name, value.decode()) for game, name, value in database.execute(query, profile_id)
    ]


def add_value(database: Database, profile_id: int, game: str, name: str, value: str) -> None:
    """Store a JSON value as it is, unless the player has one of that name."""
    database.execute(
        "INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
        *(profile_id, game, name, value.encode()),
    )
