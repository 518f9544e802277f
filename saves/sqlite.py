"""The SQLite file: opening it, transactions, and plain words for what can go wrong."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

import msgspec

from saves.database import BUSY_SECONDS, DAMAGED, Database, OnError, StoreError
from textfiles.replacing import replacing

FILE_NAME = "glyphcade.sqlite"
SQLITE_VERSION = sqlite3.sqlite_version
CHECKED_BYTES = 10_000_000
"""A larger store is checked whole only on request, or every command would wait for all of it."""

TROUBLES = {
    sqlite3.SQLITE_FULL: "cannot be written: the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk is full or failing",
    sqlite3.SQLITE_READONLY: "cannot be written: it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: check that its folder may be written to",
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


class SqliteDatabase(Database):
    def __init__(self, folder: Path | None, on_error: OnError | None = None) -> None:
        """Open the store in `folder` or, with none, a throwaway one in memory."""
        super().__init__(folder / FILE_NAME if folder else ":memory:", on_error)
        with self.reporting():
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                self.path, timeout=BUSY_SECONDS, isolation_level=None
            )
            try:
                self._prepare()
            except Exception:
                self.close()
                raise

    def close(self) -> None:
        self._connection.close()

    @property
    def size(self) -> int:
        ((pages,),), ((each,),) = map(self.execute, ("PRAGMA page_count", "PRAGMA page_size"))
        return int(pages * each)

    def refuse_damage(self) -> None:
        """Check the whole file, so that nothing is written to a store damaged further in."""
        if self.execute("PRAGMA quick_check(1)") != [("ok",)]:
            raise StoreError(self.path, DAMAGED)

    def back_up(self, path: Path) -> None:
        try:
            with replacing(path) as draft:
                self.execute("VACUUM INTO ?", str(draft))
        except StoreError as error:
            raise StoreError(path, error.trouble) from None

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Read the store as it is at one moment, without keeping anyone from writing."""
        with self.reporting(), self._connection:
            self._connection.execute("BEGIN")
            yield

    def tables(self) -> dict[str, list[str]]:
        """List each table with its columns, after the tables that it refers to."""
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        referred = {
            table: {row[2] for row in self.execute(f"PRAGMA foreign_key_list({table})")} - {table}
            for (table,) in self.execute(query)
        }
        return {
            table: [row[1] for row in self.execute(f"PRAGMA table_info({table})")]
            for table in TopologicalSorter(referred).static_order()
        }

    def highest_ids(self) -> dict[str, int]:
        """Give the highest id that each table has ever handed out."""
        return dict(self.execute("SELECT name, seq FROM sqlite_sequence"))

    def rows_of(self, table: str, columns: Sequence[str]) -> Iterator[Sequence[Any]]:
        with self.reporting():
            yield from self._connection.execute(f"SELECT {', '.join(columns)} FROM {table}")

    def replace_rows(
        self, table: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]
    ) -> None:
        query = (
            f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        )
        with self.transaction():
            self.execute(f"DELETE FROM {table}")
            self._connection.executemany(query, rows)

    def execute(self, query: str, *values: object) -> Sequence[Any]:
        with self.reporting():
            return self._connection.execute(query, values).fetchall()

    def insert(self, query: str, *values: object) -> int:
        """SQLite 3.34, the oldest supported, has no RETURNING."""
        with self.reporting():
            row = self._connection.execute(query, values).lastrowid
        assert row is not None
        return row

    def change(self, query: str, *values: object) -> int:
        with self.reporting():
            return self._connection.execute(query, values).rowcount

    @contextmanager
    def transaction(self, *locks: str) -> Iterator[None]:
        """The file's one write lock stands for every named one."""
        if self._connection.in_transaction:
            yield
            return
        with self.reporting(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turn failures of the file, or of decoding what it holds, into StoreError."""
        try:
            yield
        except sqlite3.DatabaseError as error:
            primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            trouble = TROUBLES.get(primary_code, f"cannot be used: {error}")
            raise self._failure(trouble) from None
        except msgspec.DecodeError:
            raise self._failure(DAMAGED) from None
        except OSError as error:
            raise self._failure(f"cannot be opened: {error.strerror}") from None

    def announce(self, topic: str) -> None:
        """SQLite cannot wake a reader, so each topic has a stamp for readers to look at."""
        query = """INSERT INTO changes VALUES (?, ?)
                   ON CONFLICT (topic) DO UPDATE SET stamp = excluded.stamp"""
        self.execute(query, topic, time.time_ns())

    def version(self) -> int:
        return int(self.execute("PRAGMA user_version")[0][0])

    def _set_version(self, version: int) -> None:
        self.execute(f"PRAGMA user_version = {version}")

    def _prepare(self) -> None:
        self.refuse_newer()
        self._enter_wal_mode()
        self.execute("PRAGMA synchronous = NORMAL")
        self.execute("PRAGMA foreign_keys = ON")
        self._migrate()

    def _enter_wal_mode(self) -> None:
        """Switch to WAL, retrying since this pragma skips the busy timeout when two copies race."""
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
