"""A room's likes and clear rate, which are sums over those who have played it."""

from typing import NamedTuple

from saves.database import Database
from saves.replays import Replays

PLAYERS_TO_SETTLE = 3
"""With fewer, a clear rate says little."""


class Figures(NamedTuple):
    players: int = 0
    tries: int = 0
    clears: int = 0
    likes: int = 0

    @property
    def is_settled(self) -> bool:
        return self.players >= PLAYERS_TO_SETTLE

    @property
    def hardness(self) -> int:
        """Put settled rooms first, and order by the share of tries that fail, then by tries."""
        if not self.tries:
            return 0
        failing = 10**6 * (self.tries - self.clears) // self.tries
        return (self.is_settled * 10**7 + failing) * 10**6 + min(self.tries, 10**6 - 1)


def hold(database: Database, room: int) -> bool:
    """Take a room's row until the transaction ends, and tell whether it is still published."""
    query = "UPDATE workshop_rooms SET likes = likes WHERE number = ? AND removed IS NULL"
    return bool(database.change(query, room))


def move(database: Database, room: int, before: Figures, after: Figures) -> None:
    """Change one player's share of the sums of a room that is held."""
    query = "SELECT players, tries, clears, likes FROM workshop_rooms WHERE number = ?"
    (stored,) = database.execute(query, room)
    sums = Figures(*(it - old + new for it, old, new in zip(stored, before, after, strict=True)))
    query = """UPDATE workshop_rooms SET players = ?, tries = ?, clears = ?, likes = ?, hardness = ?
               WHERE number = ?"""
    database.execute(query, *sums, sums.hardness, room)


def forget_player(database: Database, profile: int) -> None:
    """Take an account that is about to be deleted out of the Workshop's figures."""
    query = """SELECT room, tries, cleared, liked FROM workshop_players
               WHERE profile = ? AND counts = 1 ORDER BY room"""
    for room, *share in database.execute(query, profile):
        if hold(database, room):
            move(database, room, Figures(1, *share), Figures())
    query = "SELECT number FROM workshop_rooms WHERE author = ?"
    for (room,) in database.execute(query, profile):
        release_replays(database, room)


def release_replays(database: Database, room: int) -> None:
    """Let the replays on a room's leaderboards go in their turn, like any others."""
    query = "SELECT profile, uid FROM workshop_bests WHERE room = ?"
    for profile, uid in database.execute(query, room):
        Replays(database, profile).keep_for_good(uid, False)
