"""A machine's few connections to PostgreSQL, each lent for one statement or one transaction."""

import re
import select
import threading
from collections.abc import Sequence
from typing import Any, TypeAlias

import psycopg
from psycopg import errors
from psycopg.abc import Buffer
from psycopg.adapt import Loader
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus

from saves.database import BUSY_SECONDS, StoreError
from saves.postgres.dialect import translated
from saves.postgres.link import Answer, Statement

Connection: TypeAlias = psycopg.Connection[Any]

OPTIONS = {
    "application_name": "glyphcade",
    "connect_timeout": "3",
    # A database that has vanished without a word is noticed in about ten seconds.
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
"""The URL may give others."""
SETTINGS = f"""
    SET client_encoding = 'UTF8';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SET lock_timeout = '{BUSY_SECONDS}s';
    SET idle_in_transaction_session_timeout = '15s'"""
"""The last frees the locks of a machine that has lost its power or its network."""
BAD_URL = (
    "is not like postgresql://USER:PASSWORD@HOST:PORT/NAME; "
    "in a password, write @ as %40, / as %2F and % as %25"
)


class _Sum(Loader):
    """PostgreSQL adds up integers as decimals."""

    def load(self, data: Buffer) -> int | float:
        text = bytes(data)
        return float(text) if b"." in text else int(text)


class Pool:
    """Connects only on demand, so that it fails at once while PostgreSQL is down, and no longer."""

    def __init__(self, url: str, size: int = 1) -> None:
        self._options = OPTIONS | _options_in(url)
        host, port, name = (self._options.get(it, "") for it in ("host", "port", "dbname"))
        self.name = f"postgresql://{host}{port and ':'}{port}/{name}"
        self._idle: list[Connection] = []
        self._free = threading.Semaphore(size)

    def link(self) -> "PoolLink":
        return PoolLink(self)

    def connect(self, **overrides: str) -> Connection:
        """Make a connection that is none of the pool's."""
        options: dict[str, Any] = self._options | overrides
        # Values are bound here, so that several statements can make one round trip.
        connection = psycopg.connect(
            autocommit=True, cursor_factory=psycopg.ClientCursor, **options
        )
        connection.adapters.register_loader("numeric", _Sum)
        connection.execute(SETTINGS)
        return connection

    def take(self) -> Connection:
        if not self._free.acquire(timeout=BUSY_SECONDS):
            raise psycopg.OperationalError("all of this machine's connections are busy")
        try:
            return self._sound_idle_one() or self.connect()
        except BaseException:
            self._free.release()
            raise

    def give_back(self, connection: Connection) -> None:
        if connection.pgconn.transaction_status == TransactionStatus.IDLE:
            self._idle.append(connection)
        else:
            connection.close()
        self._free.release()

    def close(self) -> None:
        while connection := self._sound_idle_one():
            connection.close()

    def failure(self, error: psycopg.Error) -> Answer:
        cause = " ".join(str(error).partition("\n")[0].split()).rpartition("failed: ")[2]
        if password := self._options.get("password"):
            cause = cause.replace(password, "***")
        if isinstance(error, errors.LockNotAvailable | errors.DeadlockDetected):
            return Answer(trouble="is locked by another program", may_pass=True)
        if isinstance(error, errors.DiskFull):
            return Answer(trouble="cannot be written: the disk is full")
        state = error.sqlstate or ""
        # A standby is read-only until it is promoted.
        is_away = state[:2] in ("08", "57") or state in ("25006", "25P03")
        if is_away or (not state and isinstance(error, psycopg.OperationalError)):
            return Answer(trouble=f"cannot be reached: {cause}", may_pass=True)
        return Answer(trouble=f"cannot be used: {cause}")

    def _sound_idle_one(self) -> Connection | None:
        """Pass over those that PostgreSQL has closed, which is all that it says to an idle one."""
        while True:
            try:
                connection = self._idle.pop()
            except IndexError:
                return None
            socket = select.poll()
            socket.register(connection, select.POLLIN)
            if not socket.poll(0):
                return connection
            connection.close()


class PoolLink:
    """One thread's `Link` to a pool in its own process."""

    def __init__(self, pool: Pool) -> None:
        self._pool, self.name = pool, pool.name
        self._connection: Connection | None = None

    def run(self, statements: Sequence[Statement]) -> Answer:
        text = "\n;".join(translated(query) for query, _ in statements)
        values = [int(it) if type(it) is bool else it for _, own in statements for it in own]
        try:
            connection = self._connection = self._connection or self._pool.take()
            cursor = connection.execute(text, values)
            cursor.set_result(-1)
            has_rows = cursor.pgresult and cursor.pgresult.nfields
            answer = Answer(cursor.fetchall() if has_rows else [], cursor.rowcount)
        except psycopg.Error as error:
            self.close()
            return self._pool.failure(error)
        except UnicodeError:
            self.close()
            return Answer(trouble="cannot hold text that is not Unicode")
        if connection.pgconn.transaction_status == TransactionStatus.IDLE:
            self.close()
        return answer

    def close(self) -> None:
        """Give the connection back, which undoes any transaction that is open."""
        if connection := self._connection:
            self._connection = None
            self._pool.give_back(connection)


def _options_in(url: str) -> dict[str, str]:
    """Read a URL. No part of a bad one is quoted, since its password may be anywhere in it."""
    # With a bare @ or / in the password, libpq would take the rest of it for the host.
    if re.fullmatch(r"postgres(ql)?://([^@/]*@)?[^@?]*(\?[^@]*)?", url := url.strip()):
        try:
            return {name: str(value) for name, value in conninfo_to_dict(url).items()}
        except (psycopg.Error, UnicodeError):
            pass
    raise StoreError("the database's URL", BAD_URL)
