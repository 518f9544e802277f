"""Who is playing what on a server, and the feed that a spectator follows."""

import time
from functools import partial
from typing import NamedTuple, Protocol

from games import GAME_IDS
from games.engine.log import Entry
from games.engine.run import AnyRun
from saves.addresses import network_of
from saves.changes import PLAYING, announce, audience_topic, game_topic
from saves.database import Database, player_lock
from saves.profile import Profile
from saves.recordings import decode_entries

LEASE_SECONDS = 30
"""How long a player counts as present after their server last said so."""
WATCHABLE = """profile != ? AND seen > ? AND NOT EXISTS (
    SELECT 1 FROM blocks WHERE blocks.profile = presence.profile AND other = ? AND kind = 'blocked'
)"""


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

    def arrive(self, address: str, machine: str = "", previous: str = "") -> None:
        with self._database.transaction(player_lock(self._profile)):
            end_presence(self._database, self._profile, "1 = 1")
            self._database.execute(
                """INSERT INTO presence (profile, address, network, machine, previous, since, seen)
                   VALUES (?, ?, ?, ?, ?, ?, ?)""",
                *(self._profile, address, network_of(address), machine, previous),
                *(time.time(), time.time()),
            )

    def play(self, game: str, uid: str | None) -> None:
        """Note a game in play. Without its `uid`, nobody can watch it."""
        self._put(game, uid, None)

    def watch(self, uid: str) -> None:
        self._put(None, None, uid)

    def idle(self) -> None:
        self._put(None, None, None)

    def _put(self, *row: str | None) -> None:
        self._database.worker.run(partial(self._publish, *row), key=self)

    def _publish(self, game: str | None, uid: str | None, watching: str | None) -> None:
        if (game, uid, watching) == self._published:
            return
        with self._database.transaction(player_lock(self._profile)):
            self._database.execute(
                """INSERT INTO presence (game, uid, watching, profile, since, seen)
                   VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (profile) DO UPDATE
                   SET game = excluded.game, uid = excluded.uid, watching = excluded.watching""",
                *(game, uid, watching, self._profile, time.time(), time.time()),
            )
            _announce(self._database, *self._published[1:])
            _announce(self._database, uid, watching)
        self._published = game, uid, watching

    def may_watch(self, uid: str) -> bool:
        query = f"SELECT 1 FROM presence WHERE uid = ? AND {WATCHABLE}"
        return bool(self._database.execute(query, uid, *self._watcher()))

    def others(self) -> list[Playing]:
        query = f"""SELECT profile, (SELECT name FROM profiles WHERE id = profile) AS name,
                        game, uid
                    FROM presence WHERE uid IS NOT NULL AND {WATCHABLE} ORDER BY name"""
        rows = self._database.execute(query, *self._watcher())
        return [player for player in map(Playing._make, rows) if player.game in GAME_IDS]

    def count_others(self) -> int:
        query = f"SELECT count(*) FROM presence WHERE uid IS NOT NULL AND {WATCHABLE}"
        return int(self._database.execute(query, *self._watcher())[0][0])

    def _watcher(self) -> tuple[int, float, int]:
        return self._profile, time.time() - LEASE_SECONDS, self._profile

    def count_spectators(self, uid: str) -> int:
        return int(
            self._database.execute("SELECT count(*) FROM presence WHERE watching = ?", uid)[0][0]
        )


def end_presence(database: Database, profile: int, condition: str, *values: object) -> None:
    """Delete a player's row if it meets a condition, and tell whoever that concerns."""
    row = f"presence WHERE profile = ? AND {condition}"
    with database.transaction(player_lock(profile)):
        for uid, watching in database.execute(f"SELECT uid, watching FROM {row}", profile, *values):
            database.execute(f"DELETE FROM {row}", profile, *values)
            _announce(database, uid, watching)


def _announce(database: Database, uid: str | None, watching: str | None) -> None:
    if uid:
        announce(database, game_topic(uid), PLAYING)
    if watching:
        announce(database, audience_topic(watching))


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
        with self._player.database.transaction(player_lock(self._player.id)):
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
