"""Opening tables, and finding them again."""

import os
import time

import msgspec

from games.engine.log import Setup
from saves.accounts import new_code
from saves.database import Database
from saves.presence import LEASE_SECONDS
from saves.suspended import known_setup
from saves.tables.status import AWAY_SECONDS, DAY, Terms
from saves.tables.table import Table

MOST_LISTED = 30
JOINABLE = f"""started = 0 AND listed = 1
    AND size > (SELECT count(*) FROM seats WHERE seats.code = tables.code)
    AND EXISTS (
        SELECT 1 FROM seats WHERE seats.code = tables.code AND (
            turn_seconds >= {DAY} OR seats.seen > ? OR EXISTS (
                SELECT 1 FROM presence WHERE presence.profile = seats.profile AND presence.seen > ?
    )))
    AND NOT EXISTS (
        SELECT 1 FROM seats WHERE seats.code = tables.code AND (
            seats.profile = ?
            OR EXISTS (SELECT 1 FROM blocks WHERE blocks.kind = 'blocked'
                       AND blocks.profile = seats.profile AND other = ?)
            OR EXISTS (SELECT 1 FROM blocks WHERE blocks.kind = 'blocked'
                       AND blocks.profile = ? AND other = seats.profile)
    ))"""
"""A public table with a free seat, at which someone waits whom a player may play."""


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(
        self,
        host: int,
        setup: Setup,
        size: int,
        is_listed: bool,
        terms: Terms | None = None,
        seat: int = 0,
    ) -> Table:
        terms, uid = terms or Terms(), os.urandom(8).hex()
        query = """INSERT INTO tables (code, uid, setup, size, listed, started, turn_began,
                       kind, turn_seconds, wants_rating)
                   VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?, ?) ON CONFLICT DO NOTHING"""
        row = uid, msgspec.json.encode(setup), size, int(is_listed), time.time()
        agreed = terms.kind, terms.turn_seconds, int(terms.wants_rating)
        with self._database.transaction():
            while not self._database.change(query, code := new_code(5), *row, *agreed):
                continue
            table = Table(self._database, code, uid, setup, size, terms)
            table.sit(host, seat)
            return table

    def with_code(self, code: str) -> Table | None:
        return next(iter(self._where("code = ?", code.strip().upper())), None)

    def with_uid(self, uid: str) -> Table | None:
        return next(iter(self._where("uid = ?", uid)), None)

    def of(self, profile: int) -> list[Table]:
        """List a player's tables and invitations, the one that has waited longest first."""
        own = "code IN (SELECT code FROM seats WHERE profile = ? AND closed = 0)"
        return self._where(f"{own} ORDER BY turn_began", profile)

    def listed(self, profile: int) -> list[Table]:
        """List the newest of the tables that a player could join."""
        return self._where(
            f"{JOINABLE} ORDER BY turn_began DESC LIMIT ?", *_joinable(profile), MOST_LISTED
        )

    def count_listed(self, profile: int) -> int:
        query = f"SELECT count(*) FROM tables WHERE {JOINABLE}"
        return int(self._database.execute(query, *_joinable(profile))[0][0])

    def seeking(self, profile: int) -> list[Table]:
        """List the quick matches that a player could join, the oldest first."""
        return self._where(
            f"{JOINABLE} AND kind = 'quick' ORDER BY turn_began", *_joinable(profile)
        )

    def due(self) -> list[Table]:
        """List the tables that the referee must look at."""
        return self._where("due <= ? ORDER BY due", time.time())

    def prune(self, waiting_since: float, unseen_since: float) -> None:
        """Delete old tables that never started, and those that have nothing more to show."""
        sql = self._database.execute
        sql("DELETE FROM tables WHERE started = 0 AND turn_began < ?", waiting_since)
        sql("DELETE FROM tables WHERE outcome IS NOT NULL AND turn_began < ?", unseen_since)
        sql(
            """DELETE FROM tables WHERE turn_began < ? AND due IS NULL AND NOT EXISTS (
                   SELECT 1 FROM seats WHERE seats.code = tables.code AND closed = 0)""",
            time.time() - DAY,
        )

    def _where(self, condition: str, *values: object) -> list[Table]:
        rows = self._database.execute(
            f"""SELECT code, uid, setup, size, kind, turn_seconds, wants_rating
                FROM tables WHERE {condition}""",
            *values,
        )
        with self._database.reporting():
            return [
                Table(self._database, code, uid, setup, size, Terms(kind, seconds, bool(rated)))
                for code, uid, header, size, kind, seconds, rated in rows
                if (setup := known_setup(header))
            ]


def _joinable(profile: int) -> tuple[float, ...]:
    return time.time() - AWAY_SECONDS, time.time() - LEASE_SECONDS, profile, profile, profile
