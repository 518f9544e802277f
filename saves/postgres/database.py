"""The store's statements and transactions on PostgreSQL, in as few round trips as will do."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from saves.changes import OPERATOR
from saves.database import Database, OnError, StoreError, Unavailable
from saves.postgres.link import CHANNEL, Answer, Link, Statement, listeners_name
from saves.schema.upgrading import SqliteOnly

WITHOUT_ROWS = ("INSERT", "UPDATE", "DELETE", "NOTIFY")
MOST_HELD_BACK = 100
SKIP_IDS = """SELECT setval(pg_get_serial_sequence(?, attname), ?) FROM pg_attribute
              WHERE attrelid = CAST(? AS regclass) AND attidentity IN ('a', 'd')"""


class PostgresDatabase(Database):
    """Within a transaction, a write whose answer is not needed goes with the next statement."""

    is_shared = True

    def __init__(self, link: Link, on_error: OnError | None = None) -> None:
        super().__init__(link.name, on_error)
        self._link = link
        self._held_back: list[Statement] = []
        self._locks: set[str] | None = None
        """Those of the transaction, if one is open."""
        self._has_begun = False
        """Whether PostgreSQL has been told of that transaction."""
        self._broken_by: StoreError | None = None

    def prepare(self) -> None:
        """Make the tables, or bring them up to date."""
        self._migrate()

    def close(self) -> None:
        self._link.close()

    def execute(self, query: str, *values: object) -> Sequence[Any]:
        if isinstance(query, SqliteOnly):
            return []
        may_wait = self._locks is not None and len(self._held_back) < MOST_HELD_BACK
        if may_wait and query.lstrip().startswith(WITHOUT_ROWS):
            self._held_back.append((query, values))
            return []
        return self._send((query, values)).rows

    def insert(self, query: str, *values: object) -> int:
        return int(self._send((query, values), ("SELECT lastval()", ())).rows[0][0])

    def change(self, query: str, *values: object) -> int:
        return self._send((query, values)).changed

    @contextmanager
    def transaction(self, *locks: str) -> Iterator[None]:
        if self._locks is not None:
            self._lock(self._locks, locks)
            yield
            return
        self._locks, self._held_back = set(), [("BEGIN", ())]
        try:
            self._lock(self._locks, locks)
            yield
            self._send(("COMMIT", ()))
        except BaseException:
            if self._has_begun and not self._broken_by:
                self._link.run([("ROLLBACK", ())])
            raise
        finally:
            self._locks, self._held_back, self._has_begun, self._broken_by = None, [], False, None

    def announce(self, topic: str) -> None:
        self.execute(f"NOTIFY {CHANNEL}, ?", topic)

    def is_listening(self, machine: str) -> bool:
        query = "SELECT 1 FROM pg_stat_activity WHERE application_name = ?"
        return bool(self.execute(query, listeners_name(machine)))

    def skip_used_ids(self, table: str, highest: int) -> None:
        self.execute(SKIP_IDS, table, highest, table)

    def version(self) -> int:
        # A statement's own snapshot, unlike the cache of names, sees a table that is just made.
        query = """SELECT 1 FROM pg_tables WHERE tablename = 'schema_version'
                   AND schemaname = ANY (current_schemas(false))"""
        if not self.execute(query):
            return 0
        return int(self.execute("SELECT version FROM schema_version")[0][0])

    def clock(self) -> float:
        """Read the time on the database's machine."""
        return float(self.execute("SELECT extract(epoch FROM clock_timestamp())")[0][0])

    def _set_version(self, version: int) -> None:
        self.execute("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        self.execute("DELETE FROM schema_version")
        self.execute("INSERT INTO schema_version VALUES (?)", version)
        self.announce(OPERATOR)  # Any machine that runs an older release then stops.

    def _lock(self, held: set[str], wanted: Sequence[str]) -> None:
        for name in sorted(set(wanted) - held):  # Those taken in one order cannot deadlock.
            held.add(name)
            self._held_back.append(("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", [name]))

    def _send(self, *statements: Statement) -> Answer:
        if self._broken_by:  # Or the rest of the transaction would be committed without its start.
            raise self._broken_by
        batch, self._held_back = [*self._held_back, *statements], []
        self._has_begun = self._locks is not None
        answer = self._link.run(batch)
        if answer.trouble:
            error = self._failure(answer.trouble, Unavailable if answer.may_pass else StoreError)
            self._broken_by = error if self._has_begun else None
            raise error
        return answer
