"""What all the machines of an arcade take from the first of them to start."""

from typing import Literal, TypeAlias

from saves.database import Database

Name: TypeAlias = Literal["ssh host key", "time zone"]


def agree_on(database: Database, name: Name, proposal: str) -> str:
    """Return the arcade's value, which is `proposal` if it had none."""
    database.execute("INSERT INTO agreed VALUES (?, ?) ON CONFLICT DO NOTHING", name, proposal)
    return agreed(database, name) or proposal


def agreed(database: Database, name: Name) -> str | None:
    rows = database.execute("SELECT value FROM agreed WHERE name = ?", name)
    return rows[0][0] if rows else None


def impose(database: Database, name: Name, value: str) -> None:
    query = """INSERT INTO agreed VALUES (?, ?)
               ON CONFLICT (name) DO UPDATE SET value = excluded.value"""
    database.execute(query, name, value)
