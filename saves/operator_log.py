"""The log of what the operator has done.

Its length is also how every server learns of a ban or a kick: when it has grown, each looks again
at the players whom it admitted before.
"""

import datetime
import time
from typing import NamedTuple

from saves.changes import OPERATOR, announce
from saves.database import Database


def when(moment: float) -> str:
    return f"{datetime.datetime.fromtimestamp(moment, datetime.UTC):%Y-%m-%d %H:%M} UTC"


class LogEntry(NamedTuple):
    number: int
    at: float
    operator: str
    action: str
    who: str
    detail: str

    def __str__(self) -> str:
        what = " ".join(filter(None, (self.action, self.who)))
        return f"{self.operator}: {what}{f' ({self.detail})' if self.detail else ''}"


class OperatorLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def length(self) -> int:
        query = "SELECT entries FROM operator_log_length WHERE id = 1"
        return int(self._database.execute(query)[0][0])

    def add(self, operator: str, action: str, who: str = "", detail: str = "") -> int:
        """Write an entry, and return its number."""
        with self._database.transaction():
            sql = self._database.execute
            sql("UPDATE operator_log_length SET entries = entries + 1 WHERE id = 1")
            entry = LogEntry(self.length(), time.time(), operator, action, who, detail)
            sql("INSERT INTO operator_log VALUES (?, ?, ?, ?, ?, ?)", *entry)
            announce(self._database, OPERATOR)
            return entry.number

    def after(self, number: int) -> list[LogEntry]:
        query = "SELECT * FROM operator_log WHERE number > ? ORDER BY number"
        return [LogEntry(*row) for row in self._database.execute(query, number)]
