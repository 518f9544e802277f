"""A player's tries, clears and like of one room, and its leaderboards."""

import time
from typing import NamedTuple

from saves.addresses import LOOPBACK, Addresses, network_of
from saves.changes import announce, room_topic
from saves.database import Database, Refused
from saves.replays import Replays
from saves.room_figures import PLAYERS_TO_SETTLE, Figures, hold, move
from saves.standings import LEADERS
from saves.tables.messages import leave_news
from saves.workshop.rooms import GONE, NOT_FOR_GUESTS, Room

MOST_TRIES = 20
"""How many of one player's tries count, so that nobody can make a room the hardest alone."""
MOST_NEIGHBOURS = PLAYERS_TO_SETTLE - 1
"""How many players count who share an address, and so may be one person."""
NEWEST_COMPARED = 100
"""How many of a room's players a new one's addresses are compared with: the newest accounts."""
TRIES_TO_LIKE = 5
"""How many tries let a player who has not cleared a room like it."""
RANKING = "shortfall, ticks, at, profile"
BESTS = """SELECT profile, (SELECT name FROM profiles WHERE profiles.id = profile),
               -shortfall, ticks, uid FROM workshop_bests WHERE room = ? AND board = ?"""


class Clear(NamedTuple):
    """A game that was won. The higher score ranks first, and then the fewer ticks."""

    uid: str
    board: str
    score: int
    ticks: int


class Best(NamedTuple):
    """A row of a room's leaderboard."""

    rank: int
    profile: int
    player: str
    score: int
    ticks: int
    uid: str


class Record(NamedTuple):
    """How one player has fared in a room."""

    counts: int = 0
    tries: int = 0
    cleared: int = 0
    liked: int = 0

    @property
    def share(self) -> Figures:
        return Figures(1, self.tries, self.cleared, self.liked) if self.counts else Figures()


class Plays:
    """One player in one room. Neither a guest nor its author leaves any mark on it."""

    def __init__(self, database: Database, profile: int, room: Room) -> None:
        self._database, self._profile, self._room = database, profile, room

    @property
    def is_authors(self) -> bool:
        return self._room.author == self._profile

    def record(self) -> Record | None:
        query = """SELECT counts, tries, cleared, liked FROM workshop_players
                   WHERE room = ? AND profile = ?"""
        rows = self._database.execute(query, self._room.number, self._profile)
        return Record(*rows[0]) if rows else None

    def add(self, tries: int, clear: Clear | None = None) -> None:
        """Count more tries, of which the last may be a clear. Those after a first clear do not."""
        if self._profile == self._room.author or not self._has_account():
            return
        with self._database.transaction():
            if not hold(self._database, self._room.number):
                return
            old = self.record()
            new = old or Record(counts=int(self._will_count()))
            if not new.cleared:
                tries = min(max(new.tries + tries, 1), MOST_TRIES)
                new = new._replace(tries=tries, cleared=int(clear is not None))
            self._write(old or Record(), new)
            if clear:
                self._tell_of_first_clear()
                self._keep_if_best(clear)

    def like(self, is_liked: bool) -> None:
        if self._profile == self._room.author:
            raise Refused("You cannot like your own room.")
        if not self._has_account():
            raise Refused(NOT_FOR_GUESTS)
        with self._database.transaction():
            if not hold(self._database, self._room.number):
                raise Refused(GONE)
            old = self.record()
            if not (old and (old.cleared or old.tries >= TRIES_TO_LIKE)):
                raise Refused(f"Clear it first, or try it {TRIES_TO_LIKE} times.")
            self._write(old, old._replace(liked=int(is_liked)))
            query = "UPDATE workshop_rooms SET was_liked = 1 WHERE number = ? AND was_liked = 0"
            if is_liked and self._database.change(query, self._room.number):
                self._tell_author("like")

    def leaders(self, board: str) -> list[Best]:
        query = f"{BESTS} ORDER BY {RANKING} LIMIT ?"
        rows = self._database.execute(query, self._room.number, board, LEADERS)
        return [Best(rank, *row) for rank, row in enumerate(rows, 1)]

    def best(self, board: str) -> Best | None:
        """Find the player's own row, however far down it is."""
        sql, key = self._database.execute, (self._room.number, board)
        where = "FROM workshop_bests WHERE room = ? AND board = ?"
        for own in sql(f"SELECT {RANKING} {where} AND profile = ?", *key, self._profile):
            ((ahead,),) = sql(f"SELECT count(*) {where} AND ({RANKING}) < (?, ?, ?, ?)", *key, *own)
            for row in sql(f"{BESTS} AND profile = ?", *key, self._profile):
                return Best(ahead + 1, *row)
        return None

    def _has_account(self) -> bool:
        query = "SELECT 1 FROM profiles WHERE id = ? AND guest = 0"
        return bool(self._database.execute(query, self._profile))

    def _will_count(self) -> bool:
        own, authors = (
            _networks(Addresses(self._database).of(it)) for it in (self._profile, self._room.author)
        )
        if self._count_neighbours(own) >= MOST_NEIGHBOURS:
            return False
        query = """UPDATE workshop_rooms SET neighbours = neighbours + 1
                   WHERE number = ? AND neighbours < ?"""
        return own.isdisjoint(authors) or bool(
            self._database.change(query, self._room.number, MOST_NEIGHBOURS)
        )

    def _count_neighbours(self, networks: set[str]) -> int:
        query = """SELECT profile, address FROM addresses WHERE profile IN (
                       SELECT profile FROM workshop_players WHERE room = ?
                       ORDER BY profile DESC LIMIT ?
                   )"""
        rows = self._database.execute(query, self._room.number, NEWEST_COMPARED)
        return len({player for player, address in rows if network_of(address) in networks})

    def _tell_of_first_clear(self) -> None:
        query = "SELECT 1 FROM workshop_bests WHERE room = ? LIMIT 1"
        if not self._database.execute(query, self._room.number):
            self._tell_author("clear")

    def _tell_author(self, feat: str) -> None:
        ((name,),) = self._database.execute("SELECT name FROM profiles WHERE id = ?", self._profile)
        news = f"{name} is the first to {feat} your room {self._room.name}."
        leave_news(self._database, self._room.author, news)

    def _write(self, old: Record, new: Record) -> None:
        query = """INSERT INTO workshop_players VALUES (?, ?, ?, ?, ?, ?)
                   ON CONFLICT (room, profile) DO UPDATE
                   SET tries = excluded.tries, cleared = excluded.cleared, liked = excluded.liked"""
        if new != old:
            self._database.execute(query, self._room.number, self._profile, *new)
            move(self._database, self._room.number, old.share, new.share)
            announce(self._database, room_topic(self._room.number))

    def _keep_if_best(self, clear: Clear) -> None:
        old, replays = self.best(clear.board), Replays(self._database, self._profile)
        if old and (-old.score, old.ticks) <= (-clear.score, clear.ticks):
            return
        self._database.execute(
            """INSERT INTO workshop_bests VALUES (?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (profile, room, board) DO UPDATE SET shortfall = excluded.shortfall,
                   ticks = excluded.ticks, at = excluded.at, uid = excluded.uid""",
            *(self._profile, self._room.number, clear.board, -clear.score, clear.ticks),
            *(time.time(), clear.uid),
        )
        if old:
            replays.keep_for_good(old.uid, False)
        replays.keep_for_good(clear.uid, True)
        announce(self._database, room_topic(self._room.number))


def _networks(addresses: list[str]) -> set[str]:
    return {network_of(it) for it in addresses if it not in LOOPBACK}


def cleared_among(database: Database, profile: int, rooms: list[Room]) -> set[int]:
    """Find the numbers of those rooms that a player has cleared."""
    query = f"""SELECT room FROM workshop_players
                WHERE profile = ? AND cleared = 1 AND room IN ({", ".join("?" * len(rooms))})"""
    rows = database.execute(query, profile, *(it.number for it in rooms)) if rooms else []
    return {room for (room,) in rows}
