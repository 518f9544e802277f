"""Copying a whole arcade between SQLite and PostgreSQL, and checking the copy.

The tables and their order are read from the SQLite store, so a new one needs nothing here.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

import psycopg

from saves.database import Refused, StoreError
from saves.postgres.database import SKIP_IDS
from saves.postgres.dialect import translated
from saves.postgres.pool import Connection, Pool
from saves.profile import LOCAL_PROFILE
from saves.sqlite import SqliteDatabase

Report = Callable[[str, int], object]
"""Hears of each table that has been copied and checked, with its number of rows."""


class _Tally:
    """The number and a digest of some rows, in whatever order they come."""

    def __init__(self) -> None:
        self.rows = self.digest = 0

    def passing(self, rows: Iterable[Sequence[Any]]) -> Iterator[Sequence[Any]]:
        for row in rows:
            digest = hashlib.blake2b(digest_size=16)
            for value in row:
                text = value if isinstance(value, bytes) else repr(value).encode()
                digest.update(b"%c%d:%b" % (isinstance(value, bytes), len(text), text))
            self.rows, self.digest = self.rows + 1, self.digest + int.from_bytes(digest.digest())
            yield row

    def matches(self, rows: Iterable[Sequence[Any]]) -> bool:
        other = _Tally()
        for _ in other.passing(rows):
            pass
        return vars(self) == vars(other)


def copy_to_postgres(source: SqliteDatabase, pool: Pool, report: Report) -> None:
    """Fill a prepared store that nobody has played in. It gets all of the arcade or none."""
    with _connected(pool) as target, target.transaction(), source.snapshot():
        tables = source.tables()
        target.execute(f"LOCK TABLE {', '.join(tables)}")
        if target.execute("SELECT 1 FROM profiles WHERE id != %s", [LOCAL_PROFILE]).fetchone():
            raise Refused(f"{pool.name} has players already; copy into an empty database")
        target.execute(f"TRUNCATE {', '.join(tables)}")
        for table, columns in tables.items():
            sent, listed = _Tally(), ", ".join(columns)
            with target.cursor().copy(f"COPY {table} ({listed}) FROM STDIN") as copy:
                for row in sent.passing(source.rows_of(table, columns)):
                    copy.write_row(row)
            if not sent.matches(_rows_of(target, table, columns)):
                raise StoreError(pool.name, f"is left as it was: its copy of {table} differed")
            report(table, sent.rows)
        for table, highest in source.highest_ids().items():
            target.execute(translated(SKIP_IDS), [table, max(highest, 1), table])
        target.execute(f"ANALYZE {', '.join(tables)}")


def copy_to_sqlite(pool: Pool, target: SqliteDatabase) -> None:
    """Fill a new store with the arcade as it is at one moment."""
    with _connected(pool) as source, source.transaction(), target.transaction():
        source.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        for table, columns in target.tables().items():
            sent = _Tally()
            target.replace_rows(table, columns, sent.passing(_rows_of(source, table, columns)))
            if not sent.matches(target.rows_of(table, columns)):
                raise StoreError(target.path, f"cannot be used: its copy of {table} differed")


def _rows_of(connection: Connection, table: str, columns: Sequence[str]) -> Iterator[Sequence[Any]]:
    with connection.cursor("rows", binary=True) as cursor:
        cursor.itersize = 500
        yield from cursor.execute(f"SELECT {', '.join(columns)} FROM {table}")


@contextmanager
def _connected(pool: Pool) -> Iterator[Connection]:
    try:
        with closing(pool.connect()) as connection:
            connection.execute("SET idle_in_transaction_session_timeout = 0")
            yield connection
    except psycopg.Error as error:
        raise StoreError(pool.name, pool.failure(error).trouble) from None
