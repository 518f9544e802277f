"""Who is playing what on a server, and the feed that a spectator follows."""

import time
from collections.abc import Collection
from typing import NamedTuple, Protocol

from games import GAME_IDS
from games.engine.log import Entry
from games.engine.run import AnyRun
from saves.database import Database
from saves.profile import Profile
from saves.recordings import decode_entries

LEASE_SECONDS = 30
"""How long a player counts as present after their server last said so."""


class Visitor(NamedTuple):
    """Someone who is connected, as the operator sees them."""

    name: str
    guest: bool
    address: str
    seconds: int
    game: str | None
    at_table: bool
    watching: str | None
    """The name of the player whose game they are watching."""


class Playing(NamedTuple):
    profile: int
    name: str
    game: str
    uid: str


class Feed(Protocol):
    def news(self) -> tuple[list[Entry], int]:
        """Return the entries since the last call, and the tick that the game has reached."""


class Presence:
    """Publishes what one player is playing or watching, and reads what others are."""

    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id
        self._published: tuple[str | None, ...] = None, None, None

    def arrive(self, address: str) -> None:
        self._database.execute(
            """INSERT INTO presence (profile, address, since, seen) VALUES (?, ?, ?, ?)
               ON CONFLICT (profile) DO UPDATE SET game = NULL, uid = NULL, watching = NULL,
                   address = excluded.address, since = excluded.since, seen = excluded.seen""",
            *(self._profile, address, time.time(), time.time()),
        )

    def play(self, game: str, uid: str | None) -> None:
        """Note a game in play. Without its `uid`, nobody can watch it."""
        self._put(game, uid, None)

    def watch(self, uid: str) -> None:
        self._put(None, None, uid)

    def idle(self) -> None:
        self._put(None, None, None)

    def _put(self, *row: str | None) -> None:
        if row != self._published:
            self._database.execute(
                """INSERT INTO presence (game, uid, watching, profile, since, seen)
                   VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (profile) DO UPDATE
                   SET game = excluded.game, uid = excluded.uid, watching = excluded.watching""",
                *(*row, self._profile, time.time(), time.time()),
            )
            self._published = row

    def others(self) -> list[Playing]:
        query = """SELECT profile, (SELECT name FROM profiles WHERE id = profile) AS name, game, uid
                   FROM presence WHERE uid IS NOT NULL AND profile != ? AND seen > ?
                       AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.profile = presence.profile
                                       AND other = ? AND kind = 'blocked')
                   ORDER BY name"""
        since = time.time() - LEASE_SECONDS
        rows = self._database.execute(query, self._profile, since, self._profile)
        return [player for player in map(Playing._make, rows) if player.game in GAME_IDS]

    def count_spectators(self, uid: str) -> int:
        return int(
            self._database.execute("SELECT count(*) FROM presence WHERE watching = ?", uid)[0][0]
        )


def renew_presence(database: Database, profiles: Collection[int]) -> None:
    """Say that these players are still here, and clear away any whose server has gone silent."""
    now = time.time()
    with database.transaction():
        for profile in profiles:
            database.execute("UPDATE presence SET seen = ? WHERE profile = ?", now, profile)
        database.execute("DELETE FROM presence WHERE seen < ?", now - LEASE_SECONDS)
        gone = """profiles WHERE guest = 1 AND kept_until < ?
                  AND NOT EXISTS (SELECT 1 FROM presence WHERE profile = profiles.id)"""
        # The referee must see to any table at which they leave a gap.
        seated = f"SELECT code FROM seats WHERE closed = 0 AND profile IN (SELECT id FROM {gone})"
        database.execute(f"UPDATE tables SET due = 0 WHERE code IN ({seated})", now)
        database.execute(f"DELETE FROM {gone}", now)


def visitors(database: Database) -> list[Visitor]:
    rows = database.execute(
        """SELECT name, guest, address, since, game,
               EXISTS (SELECT 1 FROM tables WHERE tables.uid = own.uid),
               (SELECT min(name) FROM presence AS other JOIN profiles ON id = other.profile
                WHERE other.uid = own.watching)
           FROM presence AS own JOIN profiles ON id = profile WHERE seen > ? ORDER BY since""",
        time.time() - LEASE_SECONDS,
    )
    return [
        Visitor(name, bool(guest), address, int(time.time() - since), game, bool(table), watched)
        for name, guest, address, since, game, table, watched in rows
    ]


class SoloFeed:
    """The feed of a solo game, which follows the player's saves."""

    def __init__(self, player: Profile, uid: str) -> None:
        self._player, self._uid = player, uid
        self._row = self._piece = self._entries = self._tick = 0

    def join(self) -> AnyRun | None:
        with self._player.database.transaction():
            game = next((it for it in self._player.suspended.all() if it.uid == self._uid), None)
            if not (game and (slot := self._player.suspended.resume(game))):
                return None
            self._row = game.id
            self.news()
            return slot.run

    def news(self) -> tuple[list[Entry], int]:
        rows = self._player.database.execute(
            """SELECT tick, log.id, entries FROM suspended
               LEFT JOIN suspended_log AS log ON log.suspended = suspended.id AND log.id > ?
               WHERE suspended.id = ? ORDER BY log.id""",
            *(self._piece, self._row),
        )
        if rows:
            self._tick, self._piece = rows[-1][0], rows[-1][1] or self._piece
            entries = decode_entries(b"".join(piece or b"" for *_, piece in rows))
        else:
            finished = self._player.replays.recording_of(self._uid)
            entries = finished.log[self._entries :] if finished else []
            self._tick = finished.ticks if finished else self._tick
        self._entries += len(entries)
        return entries, self._tick
