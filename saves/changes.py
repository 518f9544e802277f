"""How one process tells others that something has changed, without saying what.

A writer announces a topic in the transaction that changes it, and only then do its followers read
the thing itself. PostgreSQL notifies them. On SQLite they compare its stamp with the last they saw.
"""

from collections.abc import Collection

from saves.database import Database

LOBBY = "lobby"
"""The topic of the tables that anyone may join."""
PLAYING = "playing"
"""The topic of the games that may be watched."""
OPERATOR = "operator"
"""The topic of the operator's log and notices."""


def machine_topic(machine: str) -> str:
    """Name the topic of the players who are moving to or from one machine."""
    return f"machine {machine}"


def profile_topic(profile: int) -> str:
    """Name the topic of one player's name and progress, as others change them."""
    return f"profile {profile}"


def records_topic(profile: int) -> str:
    """Name the topic of one player's results and saved games, as others change them."""
    return f"records {profile}"


def game_topic(uid: str) -> str:
    """Name the topic of a watched game's saves, and of whether it may still be watched."""
    return f"game {uid}"


def audience_topic(uid: str) -> str:
    """Name the topic of who watches a game."""
    return f"audience {uid}"


def player_topic(profile: int) -> str:
    """Name the topic of one player's challenges, turns and messages."""
    return f"player {profile}"


def room_topic(room: int) -> str:
    """Name the topic of one published room's figures and leaderboards."""
    return f"room {room}"


def table_topic(code: str) -> str:
    """Name the topic of one table's seats, log and chat."""
    return f"table {code}"


def announce_records(database: Database, profile: int) -> None:
    """Tell a player's process to copy their rows afresh, where it keeps a copy."""
    if database.is_shared:
        database.announce(records_topic(profile))


def announce(database: Database, *topics: str) -> None:
    for topic in topics:
        database.announce(topic)


def stamps(database: Database, topics: Collection[str]) -> dict[str, int]:
    query = f"SELECT topic, stamp FROM changes WHERE topic IN ({', '.join('?' * len(topics))})"
    return dict(database.execute(query, *topics))


def forget_changes(database: Database, before: float) -> None:
    database.execute("DELETE FROM changes WHERE stamp < ?", int(before * 1e9))
