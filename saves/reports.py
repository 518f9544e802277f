"""What players have reported to the operator."""

import time
from typing import NamedTuple

from saves.accounts import DAY
from saves.addresses import Addresses, network_of
from saves.database import Database, Refused

MOST_A_DAY = 10
DAYS_KEPT_CLOSED = 30


class Subject(NamedTuple):
    """Anything of a player's that can be reported."""

    kind: str
    """What to call it, such as `message`."""
    thing: str
    """Which one of that kind it is."""
    profile: int
    name: str
    text: str = ""
    context: str = ""
    """Lines that help to judge it."""


class Report(NamedTuple):
    id: int
    at: float
    reporter: str
    reason: str
    kind: str
    thing: str
    name: str
    """As it was then."""
    name_now: str | None
    """`None` if the player has gone, as a guest does."""
    address: str
    text: str
    context: str
    closed: float | None


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, reporter: int, subject: Subject, reason: str) -> None:
        with self._database.transaction("reports"):
            sql, now = self._database.execute, time.time()
            if not (found := sql("SELECT name, guest FROM profiles WHERE id = ?", reporter)):
                raise Refused("Your account has been deleted.")
            name, is_guest = found[0]
            # A guest is someone new at each visit, so guests share their address's allowance.
            source = network_of(self._address_of(reporter)) if is_guest else f"account {reporter}"
            query = "SELECT count(*) FROM reports WHERE source = ? AND at > ?"
            if sql(query, source, now - DAY)[0][0] >= MOST_A_DAY:
                raise Refused(f"You can make {MOST_A_DAY} reports in a day.")
            query = """INSERT INTO reports (at, source, reporter, reason, address,
                           kind, thing, profile, name, text, context)
                       VALUES (?, ?, ?, ?, ?, ?, ?, (SELECT id FROM profiles WHERE id = ?), ?, ?, ?)
                       ON CONFLICT DO NOTHING"""
            row = now, source, name, reason, self._address_of(subject.profile), *subject
            if not self._database.change(query, *row):
                raise Refused(f"You have already reported that {subject.kind}.")

    def all(self, with_closed: bool = False) -> list[Report]:
        query = f"""SELECT id, at, reporter, reason, kind, thing, name,
                        (SELECT name FROM profiles WHERE id = profile),
                        address, text, context, closed
                    FROM reports {"" if with_closed else "WHERE closed IS NULL"} ORDER BY id"""
        return [Report(*row) for row in self._database.execute(query)]

    def count_open(self) -> int:
        return int(
            self._database.execute("SELECT count(*) FROM reports WHERE closed IS NULL")[0][0]
        )

    def close(self, report: int) -> bool:
        query = "UPDATE reports SET closed = ? WHERE id = ? AND closed IS NULL"
        return bool(self._database.change(query, time.time(), report))

    def close_all(self, kind: str, thing: str) -> None:
        query = "UPDATE reports SET closed = ? WHERE kind = ? AND thing = ? AND closed IS NULL"
        self._database.execute(query, time.time(), kind, thing)

    def prune(self) -> None:
        old = time.time() - DAYS_KEPT_CLOSED * DAY
        self._database.execute("DELETE FROM reports WHERE closed < ?", old)

    def _address_of(self, profile: int) -> str:
        return next(iter(Addresses(self._database).of(profile)), "")
