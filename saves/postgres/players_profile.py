"""A player's name and progress, kept in their process so that no key or frame waits for them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

import msgspec

from saves.database import Database, player_lock
from saves.key_values import DELETE, PUT, StoredValues, Value
from saves.profile import LOCAL_PROFILE, Profile

Rows: TypeAlias = Mapping[str, bytes]
Changes: TypeAlias = Mapping[str, tuple[bytes | None, bytes | None]]
"""Each name's value before and after."""


class KeptValues(StoredValues):
    """Answers from memory, and writes behind.

    Only an import can write beside the account's one connection. A change to a value that it has
    just changed is dropped whole, and everything is read again.
    """

    def __init__(self, database: Database, profile_id: int, game_id: str) -> None:
        super().__init__(database, profile_id, game_id)
        self._rows = self._read()
        """It is replaced and never changed, so that the worker may read it too."""
        self._changes: dict[str, tuple[bytes | None, bytes | None]] | None = None

    def get(self, name: str, shape: type[Value]) -> Value | None:
        value = self._rows.get(name)
        with self._database.reporting():
            return None if value is None else msgspec.json.decode(value, type=shape)

    def between(self, first: str, last: str, shape: type[Value]) -> list[Value]:
        rows = sorted(row for row in self._rows.items() if first <= row[0] <= last)
        with self._database.reporting():
            return [msgspec.json.decode(value, type=shape) for _, value in rows]

    def names(self, prefix: str) -> list[str]:
        return sorted(it.removeprefix(prefix) for it in self._rows if it.startswith(prefix))

    def put(self, name: str, value: object) -> None:
        self._set(name, msgspec.json.encode(value))

    def delete(self, name: str) -> None:
        self._set(name, None)

    @contextmanager
    def locked(self) -> Iterator[None]:
        if self._changes is not None:
            yield
            return
        before, changes = self._rows, dict[str, tuple[bytes | None, bytes | None]]()
        self._changes = changes
        try:
            yield
        except BaseException:
            self._rows = before
            raise
        finally:
            self._changes = None
        if changes:
            self._database.worker.save(partial(self._write, changes))

    def read_again(self) -> None:
        self._database.worker.run(self._read, partial(self._take, self._rows), key=self)

    def _take(self, when_asked: Rows, rows: Rows) -> None:
        if self._rows is when_asked:
            self._rows = rows
        else:
            self.read_again()

    def _set(self, name: str, value: bytes | None) -> None:
        if (old := self._rows.get(name)) == value:
            return
        with self.locked():
            assert self._changes is not None
            self._changes[name] = self._changes.get(name, (old,))[0], value
            others = {it: its for it, its in self._rows.items() if it != name}
            self._rows = others if value is None else others | {name: value}

    def _read(self) -> Rows:
        query = "SELECT name, value FROM progress WHERE profile = ? AND game = ?"
        return dict(self._database.execute(query, *self._owner))

    def _write(self, changes: Changes) -> None:
        sql = self._database.execute
        query = f"""SELECT name, value FROM progress
                    WHERE profile = ? AND game = ? AND name IN ({", ".join("?" * len(changes))})"""
        with self._database.transaction(player_lock(self._owner[0])):
            stored = dict(sql(query, *self._owner, *changes))
            if any(stored.get(name) not in values for name, values in changes.items()):
                self.read_again()
                return
            for name, (_, value) in changes.items():
                if value is None:
                    sql(DELETE, *self._owner, name)
                else:
                    sql(PUT, *self._owner, name, value)


class PlayersProfile(Profile):
    def __init__(self, database: Database, profile_id: int) -> None:
        super().__init__(database, profile_id)
        self._name = super().name
        self._kept: dict[tuple[int, str], KeptValues] = {}

    @property
    def name(self) -> str:
        return self._name

    def rename(self, name: str) -> None:
        super().rename(name)
        self._name = super().name

    def values(self, game_id: str) -> StoredValues:
        return self._values_of(self.id, game_id)

    def operators_values(self, game_id: str) -> StoredValues:
        return self._values_of(LOCAL_PROFILE, game_id)

    def read_again(self, on_renamed: Callable[[], object]) -> None:
        """Catch up with what an import or the operator has changed."""
        for values in list(self._kept.values()):
            values.read_again()
        stored = Profile(self.database, self.id)
        take = partial(self._take_name, on_renamed)
        self.database.worker.run(lambda: stored.name, take, key=self)

    def _take_name(self, on_renamed: Callable[[], object], name: str) -> None:
        if name != self._name:
            self._name = name
            on_renamed()

    def _values_of(self, *owner: *tuple[int, str]) -> KeptValues:
        if owner not in self._kept:
            self._kept.setdefault(owner, KeptValues(self.database, *owner))
        return self._kept[owner]
