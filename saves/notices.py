"""What the operator has to say to everyone on a server."""

import time
from typing import Literal, NamedTuple, TypeAlias

from saves.changes import OPERATOR, announce
from saves.database import Database

Kind: TypeAlias = Literal["message of the day", "announcement"]


class Notice(NamedTuple):
    text: str
    at: float


def notice(database: Database, kind: Kind) -> Notice | None:
    rows = database.execute("SELECT text, at FROM notices WHERE kind = ? AND text != ''", kind)
    return Notice(*rows[0]) if rows else None


def post_notice(database: Database, kind: Kind, text: str) -> None:
    """Replace the notice of a kind. With no text, there is none."""
    query = """INSERT INTO notices VALUES (?, ?, ?)
               ON CONFLICT (kind) DO UPDATE SET text = excluded.text, at = excluded.at"""
    database.execute(query, kind, text, time.time())
    announce(database, OPERATOR)
