"""Who is playing what on a server, and the feed that a spectator follows."""

from typing import NamedTuple, Protocol

from games.engine.log import Entry
from saves.database import Database
from saves.profile import Profile
from saves.recordings import decode_entries
from saves.suspended import AnyRun


class Playing(NamedTuple):
    profile: int
    name: str
    game: str
    uid: str


class Feed(Protocol):
    def news(self) -> tuple[list[Entry], int]:
        """The entries since the last call, and the tick that the game is known to have reached."""


class Presence:
    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id

    def audience(self, game: str, uid: str) -> "Audience":
        return Audience(self, game, uid)

    def play(self, game: str, uid: str) -> None:
        self._put(game, uid, None)

    def watch(self, uid: str) -> None:
        self._put(None, None, uid)

    def idle(self) -> None:
        self._put(None, None, None)

    def _put(self, *row: str | None) -> None:
        self._database.rows(
            "INSERT OR REPLACE INTO presence VALUES (?, ?, ?, ?)", self._profile, *row
        )

    def others(self) -> list[Playing]:
        query = """SELECT profile, name, game, uid FROM presence JOIN profiles ON id = profile
                   WHERE uid IS NOT NULL AND profile != ? ORDER BY name"""
        return [Playing(*row) for row in self._database.rows(query, self._profile)]

    def watchers(self, uid: str) -> int:
        return int(
            self._database.rows("SELECT count(*) FROM presence WHERE watching = ?", uid)[0][0]
        )


class Audience:
    """Those who watch one game. A player who refuses them is simply not listed."""

    def __init__(self, presence: Presence, game: str, uid: str) -> None:
        self._presence, self._game, self._uid = presence, game, uid
        self._is_welcome = False
        self.size = 0

    def recount(self, is_welcome: bool) -> bool:
        """Returns whether its size has changed."""
        if is_welcome and not self._is_welcome:
            self._presence.play(self._game, self._uid)
        elif self._is_welcome and not is_welcome:
            self._presence.idle()
        before, self._is_welcome = self.size, is_welcome
        self.size = self._presence.watchers(self._uid) * is_welcome
        return self.size != before


class SoloFeed:
    """A spectator follows the player's saves."""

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
        rows = self._player.database.rows(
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
