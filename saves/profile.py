"""One player's part of the store."""

from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from games import daily_of
from games.engine.log import Entry, Move
from saves.changes import announce, profile_topic
from saves.database import Database, StoreError
from saves.first_tries import FirstTries
from saves.key_values import StoredValues
from saves.names import checked_account_name, skeleton
from saves.recordings import Recording
from saves.replays import Replays
from saves.scores import Scores
from saves.settings import DEFAULT_NAME, BadName, Settings, checked_name, settings_from
from saves.spoilers import SpoiledDailies
from saves.sqlite import CHECKED_BYTES, SqliteDatabase
from saves.suspended import SuspendedGames

LOCAL_PROFILE = 1
STORED_BYTES = """(
    (SELECT coalesce(sum(length(recording)), 0) FROM replays WHERE profile = profiles.id)
    + (SELECT coalesce(sum(length(value)), 0) FROM progress WHERE profile = profiles.id)
    + (SELECT coalesce(sum(length(result)), 0) FROM imported_scores WHERE profile = profiles.id)
    + (SELECT coalesce(sum(length(text)), 0) FROM workshop_rooms
       WHERE author = profiles.id AND removed IS NULL)
    + (SELECT coalesce(sum(length(setup) + length(state)), 0) FROM suspended
       WHERE profile = profiles.id)
    + (SELECT coalesce(sum(length(entries)), 0) FROM suspended_log
       WHERE suspended IN (SELECT id FROM suspended WHERE profile = profiles.id))
)"""


class Profile:
    def __init__(self, database: Database, profile_id: int) -> None:
        self.database = database
        self.id = profile_id
        self.scores = Scores(database, profile_id)
        self.replays = Replays(database, profile_id)
        self.first_tries = FirstTries(database, profile_id)
        self.spoiled = SpoiledDailies(database, profile_id)
        self.suspended = SuspendedGames(
            database, profile_id, self.scores, self.replays, self.first_tries, self.spoiled
        )

    def values(self, game_id: str) -> StoredValues:
        return StoredValues(self.database, self.id, game_id)

    def operators_values(self, game_id: str) -> StoredValues:
        return StoredValues(self.database, LOCAL_PROFILE, game_id)

    @property
    def name(self) -> str:
        """It is empty once the account is deleted, which its screens may outlast by a second."""
        rows = self.database.execute("SELECT name FROM profiles WHERE id = ?", self.id)
        return str(rows[0][0]) if rows else ""

    @property
    def is_guest(self) -> bool:
        query = "SELECT 1 FROM profiles WHERE id = ? AND guest = 1"
        return bool(self.database.select_own(self.id, query))

    def rename(self, name: str) -> None:
        """Take a name. The data folder's owner is the operator, and may be called anything."""
        if (name := checked_name(name)) == self.name:
            return
        query = "SELECT 1 FROM profiles WHERE id = ? AND name_locked = 1"
        if self.database.execute(query, self.id):
            raise BadName("the operator has fixed your name")
        self._put_name(name if self.id == LOCAL_PROFILE else checked_account_name(name))

    def impose_name(self, name: str, is_locked: bool) -> None:
        """Rename as the operator, who may give a reserved name and forbid changing it."""
        with self.database.transaction():
            if name != self.name:
                self._put_name(checked_account_name(name, may_be_reserved=True))
            query = "UPDATE profiles SET name_locked = ? WHERE id = ?"
            self.database.execute(query, int(is_locked), self.id)

    def _put_name(self, name: str) -> None:
        query = """UPDATE profiles SET name = ?, folded_name = ?, skeleton = ?, twin = 0
                   WHERE id = ? AND NOT EXISTS (SELECT 1 FROM profiles
                       WHERE (folded_name = ? OR skeleton = ?) AND id != ?)"""
        values = name.casefold(), (look := skeleton(name)), self.id
        with self.database.transaction(f"name {look}"):
            if not self.database.change(query, name, *values, *values):
                raise BadName("someone else has that name, or one like it")
            announce(self.database, profile_topic(self.id))

    def has_played(self, recording: Recording) -> bool:
        """Tell whether a recording of a daily is all or the start of one of the player's tries."""
        if not (daily := daily_of(recording.setup)):
            return False
        moves = _moves_in(recording.log)
        logs = chain(self.suspended.logs_at(daily), self.replays.logs_at(daily))
        return any(_moves_in(log)[: len(moves)] == moves for log in logs)

    def finished_games(self) -> set[str]:
        """List the uid of each game that has left a score or a replay."""
        return {it.uid for it in self.scores.history()} | {it.uid for it in self.replays.all()}

    def stored_bytes(self) -> int:
        """Add up the parts that grow with play."""
        query = f"SELECT {STORED_BYTES} FROM profiles WHERE id = ?"
        return sum(int(size) for (size,) in self.database.execute(query, self.id))

    def keep_within(self, most_bytes: int) -> None:
        """Drop old replays that are no best until the profile fits, or raise StoreError."""
        while self.stored_bytes() > most_bytes:
            if not self.replays.drop_oldest():
                raise StoreError(self.database.path, "is full for you: discard a saved game")

    @property
    def settings(self) -> Settings:
        return settings_from(self.stored_settings(), Settings)

    def stored_settings(self) -> dict[str, Any]:
        """Read every setting that has been changed, also those that this release does not know."""
        rows = self.database.select_own(
            self.id, "SELECT name, value FROM settings WHERE profile = ?"
        )
        with self.database.reporting():
            return {name: msgspec.json.decode(value) for name, value in rows}

    def change_settings(self, /, **changes: object) -> None:
        """Store each setting in its own row, so two copies that change different ones both win."""
        with self.database.transaction():
            for name, value in changes.items():
                self.database.execute(
                    """INSERT INTO settings VALUES (?, ?, ?)
                       ON CONFLICT (profile, name) DO UPDATE SET value = excluded.value""",
                    *(self.id, name, msgspec.json.encode(value)),
                )


def _moves_in(log: list[Entry]) -> list[Move]:
    return [entry for entry in log if isinstance(entry, Move)]


def open_local_profile(folder: Path | None) -> Profile:
    """Open the profile of whoever owns `folder` or, with none, a throwaway one."""
    database = SqliteDatabase(folder)
    if database.size <= CHECKED_BYTES:
        database.refuse_damage()
    return owners_profile(database)


def owners_profile(database: Database) -> Profile:
    """Return the profile of a store's owner, who on a server is the operator."""
    if not database.execute("SELECT 1 FROM profiles WHERE id = ?", LOCAL_PROFILE):
        folded = DEFAULT_NAME.casefold()  # It is its own skeleton, so a launch loads no tables.
        query = """INSERT INTO profiles (id, name, folded_name, skeleton) VALUES (?, ?, ?, ?)
                   ON CONFLICT DO NOTHING"""
        with database.transaction():
            if database.change(query, LOCAL_PROFILE, DEFAULT_NAME, folded, folded):
                database.skip_used_ids("profiles", LOCAL_PROFILE)
    return Profile(database, LOCAL_PROFILE)
