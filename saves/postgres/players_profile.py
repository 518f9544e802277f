"""A player's name and progress, kept in their process so that no key or frame waits for them."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

import msgspec

from games import GAME_IDS
from saves.changes import profile_topic, records_topic
from saves.database import StoreError, player_lock
from saves.key_values import DELETE, PUT, StoredValues, Value, all_values
from saves.postgres.players_database import PlayersDatabase
from saves.profile import LOCAL_PROFILE, Profile

Rows: TypeAlias = Mapping[str, bytes]
Changes: TypeAlias = Mapping[str, tuple[bytes | None, bytes | None]]
"""Each name's value before and after."""


class KeptValues(StoredValues):
    """Answers from memory, and writes behind.

    Only an import can write beside the account's one connection. A change to a value that it has
    just changed is dropped whole, and everything is read again.
    """

    def __init__(
        self, database: PlayersDatabase, profile_id: int, game_id: str, rows: Rows
    ) -> None:
        super().__init__(database, profile_id, game_id)
        self._worker, self._rows = database.worker, rows
        """The rows are replaced and never changed, so that the worker may read them too."""
        self._changes: dict[str, tuple[bytes | None, bytes | None]] | None = None
        self._lock = threading.RLock()
        """The worker changes values too, where that goes with a change to other rows."""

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
        with self._lock, self._gathering_changes():
            yield

    @contextmanager
    def _gathering_changes(self) -> Iterator[None]:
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
            self._worker.save_unawaited(partial(self._write, changes))

    def read_again(self) -> None:
        self._worker.run(self._read, partial(self._take, self._rows), key=self)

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
    def __init__(self, database: PlayersDatabase, profile_id: int) -> None:
        super().__init__(database, profile_id)
        self._worker, self._read_own_rows_again = database.worker, database.read_own_rows_again
        self._was_within_quota = True
        self._name = super().name
        self._kept = {it: _kept_values(database, it) for it in (profile_id, LOCAL_PROFILE)}
        if self.is_guest and (dates := [it.date for it in self.replays.all() if it.daily]):
            self.replays.dailies_of(max(dates))  # Title screens ask, and must find them read.

    @property
    def name(self) -> str:
        return self._name

    def rename(self, name: str) -> None:
        super().rename(name)
        self._name = super().name

    def keep_within(self, most_bytes: int) -> None:
        """A screen goes by the last check, and the worker makes the next."""
        if self._worker.has_turn or not self._was_within_quota:
            try:
                super().keep_within(most_bytes)
            except StoreError:
                self._was_within_quota = False
                raise
            self._was_within_quota = True
        else:
            self._worker.run(partial(self.keep_within, most_bytes), key=self.keep_within)

    def values(self, game_id: str) -> StoredValues:
        return self._kept[self.id][game_id]

    def operators_values(self, game_id: str) -> StoredValues:
        return self._kept[LOCAL_PROFILE][game_id]

    def readers(self, on_renamed: Callable[[], object]) -> dict[str, Callable[[], None]]:
        """Say, by topic, how to catch up with what an import or the operator has changed."""
        return {
            records_topic(self.id): self._read_own_rows_again,
            profile_topic(LOCAL_PROFILE): partial(self._read_values_again, LOCAL_PROFILE),
            profile_topic(self.id): partial(self._read_profile_again, on_renamed),
        }

    def _read_values_again(self, owner: int) -> None:
        for values in self._kept[owner].values():
            values.read_again()

    def _read_profile_again(self, on_renamed: Callable[[], object]) -> None:
        self._read_values_again(self.id)
        stored = Profile(self.database, self.id)
        take = partial(self._take_name, on_renamed)
        self._worker.run(lambda: stored.name, take, key=self)

    def _take_name(self, on_renamed: Callable[[], object], name: str) -> None:
        if name != self._name:
            self._name = name
            on_renamed()


def _kept_values(database: PlayersDatabase, owner: int) -> dict[str, KeptValues]:
    """Read the values of every game at once."""
    rows: dict[str, dict[str, bytes]] = {game: {} for game in GAME_IDS}
    for game, name, value in all_values(database, owner):
        rows.get(game, {})[name] = value.encode()
    return {game: KeptValues(database, owner, game, own) for game, own in rows.items()}
