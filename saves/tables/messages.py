"""Word for one player that waits until it is shown, such as that a challenge was declined."""

from saves.changes import announce, player_topic
from saves.database import Database


def leave_message(database: Database, profile: int, text: str) -> None:
    query = """INSERT INTO table_messages VALUES (?, ?)
               ON CONFLICT (profile) DO UPDATE SET text = excluded.text"""
    database.execute(query, profile, text)
    announce(database, player_topic(profile))


def leave_news(database: Database, profile: int, text: str) -> None:
    """Leave a message unless one is waiting, which may matter more."""
    query = "INSERT INTO table_messages VALUES (?, ?) ON CONFLICT DO NOTHING"
    if database.change(query, profile, text):
        announce(database, player_topic(profile))


def take_message(database: Database, profile: int) -> str | None:
    for (text,) in database.execute("SELECT text FROM table_messages WHERE profile = ?", profile):
        database.execute("DELETE FROM table_messages WHERE profile = ? AND text = ?", profile, text)
        return str(text)
    return None
