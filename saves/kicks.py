"""Kicks, which end a player's session on whichever server holds it."""

from saves.database import Database


def kick(database: Database, profile: int, entry: int, reason: str) -> None:
    """End the player's sessions that began before this entry of the operator's log."""
    query = """INSERT INTO kicks VALUES (?, ?, ?) ON CONFLICT (profile)
               DO UPDATE SET entry = excluded.entry, reason = excluded.reason"""
    database.execute(query, profile, entry, reason)


def reason_for_kick(database: Database, profile: int, after_entry: int) -> str | None:
    """Return the reason, which may be empty, if the player has been kicked since that entry."""
    query = "SELECT reason FROM kicks WHERE profile = ? AND entry > ?"
    return next((reason for (reason,) in database.execute(query, profile, after_entry)), None)
