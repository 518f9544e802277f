"""Who is playing what on a server, and the feed that a spectator follows."""

from typing import NamedTuple, Protocol

from games import GAME_IDS
from games.engine.log import Entry
from games.engine.run import AnyRun
from saves.database import Database
from saves.profile import Profile
from saves.recordings import decode_entries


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

    def play(self, game: str, uid: str) -> None:
        self._put(game, uid, None)

    def watch(self, uid: str) -> None:
        self._put(None, None, uid)

    def idle(self) -> None:
        self._put(None, None, None)

    def _put(self, *row: str | None) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO presence VALUES (?, ?, ?, ?)", self._profile, *row
        )

    def others(self) -> list[Playing]:
        query = """SELECT profile, name, game, uid FROM presence JOIN profiles ON id = profile
                   WHERE uid IS NOT NULL AND profile != ? ORDER BY name"""
        players = (Playing(*row) for row in self._database.execute(query, self._profile))
        return [player for player in players if player.game in GAME_IDS]

    def count_spectators(self, uid: str) -> int:
        return int(
            self._database.execute("SELECT count(*) FROM presence WHERE watching = ?", uid)[0][0]
        )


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
