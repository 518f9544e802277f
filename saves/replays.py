"""The recordings of finished games."""

import datetime
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec
from msgspec import Struct, field

from games import GAME_IDS, daily_of
from games.engine.daily import Daily
from games.engine.game import Outcome
from games.engine.log import Entry, Tick
from saves.database import DAMAGED, Database, StoreError
from saves.fields import Figure, LeaderboardName, ProgressWords, Uid
from saves.recordings import Recording, parse_recording
from textfiles.text import BadFile

RECENT = 50
"""How many replays are kept besides the bests."""


class Replay(Struct, frozen=True, forbid_unknown_fields=True):
    """What a list needs to know of a finished game."""

    uid: Uid
    game: str
    date: datetime.date
    score: Figure
    progress: ProgressWords
    outcome: Outcome
    best: bool
    """Whether it was the player's best on a leaderboard when it was played."""
    daily: bool
    ticks: Tick
    leaderboard: LeaderboardName = field(name="table")


class Replays:
    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id
        self._dailies: dict[str, Daily | None] = {}
        """The daily of each game, by its uid. Only a recording says which, and none changes."""

    def add(self, replay: Replay, compressed: bytes, is_imported: bool = False) -> None:
        """Store a recording that zlib has compressed. Of two for one game, a best is kept."""
        with self._database.transaction():
            self._database.execute(
                """INSERT INTO replays (profile, uid, about, best, recording, imported)
                   VALUES (?, ?, ?, ?, ?, ?)
                   ON CONFLICT (profile, uid) DO UPDATE
                   SET about = excluded.about, best = excluded.best, recording = excluded.recording
                   WHERE excluded.best > replays.best""",
                *(self._profile, replay.uid, msgspec.json.encode(replay), int(replay.best)),
                *(compressed, int(is_imported)),
            )
            self._keep_recent(int(is_imported))

    def add_imported(self, replays: Iterable[tuple[Replay, bytes]]) -> None:
        """Store replays from elsewhere. They replace none of those here, nor push any out."""
        query = """INSERT INTO replays (profile, uid, about, best, recording, imported)
                   VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO NOTHING"""
        for it, compressed in replays:
            row = self._profile, it.uid, msgspec.json.encode(it), int(it.best), compressed
            self._database.execute(query, *row)
        self._keep_recent(imported=1)

    def _keep_recent(self, imported: int) -> None:
        others = "replays WHERE profile = ? AND best = 0 AND imported = ?"
        self._database.execute(
            f"""DELETE FROM {others}
                AND id <= (SELECT id FROM {others} ORDER BY id DESC LIMIT 1 OFFSET ?)""",
            *(self._profile, imported, self._profile, imported, RECENT),
        )

    def keep_for_good(self, uid: str, is_kept: bool) -> None:
        """Keep a replay as a best is kept, or let it go in its turn again."""
        query = "UPDATE replays SET best = ? WHERE profile = ? AND uid = ?"
        self._database.execute(query, int(is_kept), self._profile, uid)

    def drop_oldest(self) -> bool:
        query = """DELETE FROM replays WHERE id =
                   (SELECT min(id) FROM replays WHERE profile = ? AND best = 0)"""
        return self._database.change(query, self._profile) > 0

    def has(self, uid: str) -> bool:
        query = "SELECT 1 FROM replays WHERE profile = ? AND uid = ?"
        return bool(self._database.select_own(self._profile, query, uid))

    def players_of(self, uid: str) -> list[str]:
        """Name those who played a game here. A table's game has several."""
        query = """SELECT name FROM replays JOIN profiles ON profiles.id = replays.profile
                   WHERE uid = ? AND imported = 0"""
        return sorted(name for (name,) in self._database.execute(query, uid))

    def all(self) -> list[Replay]:
        """List the replays of the games that this release has, the latest first."""
        return self._listed("SELECT about FROM replays WHERE profile = ? ORDER BY id DESC")

    def played_here(self, most: int) -> list[Replay]:
        """List the latest replays that others may watch, which no import has brought."""
        query = "SELECT about FROM replays WHERE profile = ? AND imported = 0 ORDER BY id DESC"
        return self._listed(f"{query} LIMIT ?", most)

    def _listed(self, query: str, *values: object) -> list[Replay]:
        with self._database.reporting():
            rows = self._database.select_own(self._profile, query, *values)
            replays = [msgspec.json.decode(about, type=Replay) for (about,) in rows]
        return [replay for replay in replays if replay.game in GAME_IDS]

    def note_daily(self, uid: str, daily: Daily | None) -> None:
        """Hear which daily a game was, so that its recording need not be read for that."""
        self._dailies[uid] = daily

    def dailies_of(self, date: datetime.date) -> set[Daily]:
        """Find a date's dailies of which a finished try is kept. No recording is read twice."""
        uids = [it.uid for it in self.all() if it.daily and it.date == date]
        for uid in uids:
            if uid not in self._dailies:
                self._dailies[uid] = self._read_daily(uid)
        return {daily for uid in uids if (daily := self._dailies[uid])}

    def _read_daily(self, uid: str) -> Daily | None:
        with suppress(BadFile):
            if recording := self.recording_of(uid):
                return daily_of(recording.setup)
        return None

    def logs_at(self, daily: Daily) -> Iterator[list[Entry]]:
        """Read the log of each finished try at a daily."""
        for replay in self.all():
            if replay.daily and (replay.game, replay.date) == (daily.game, daily.date):
                with suppress(BadFile):
                    recording = self.recording_of(replay.uid)
                    if recording and daily_of(recording.setup) == daily:
                        yield recording.log

    def stored(self) -> list[tuple[Replay, bytes]]:
        """Read every replay with its compressed recording, the oldest first."""
        query = "SELECT about, recording FROM replays WHERE profile = ? ORDER BY id"
        with self._database.reporting():
            rows = self._database.execute(query, self._profile)
            return [(msgspec.json.decode(about, type=Replay), packed) for about, packed in rows]

    def text_of(self, uid: str) -> str | None:
        """Read the recording of one of the player's games, or of anyone's that was played here.

        An imported one may claim any uid, so it stands for that game only to its own player.
        """
        query = "SELECT recording FROM replays WHERE uid = ? AND "
        rows = self._database.execute(f"{query} profile = ?", uid, self._profile)
        rows = rows or self._database.execute(f"{query} imported = 0", uid)
        try:
            return zlib.decompress(rows[0][0]).decode() if rows else None
        except zlib.error:
            raise StoreError(self._database.path, DAMAGED) from None

    def recording_of(self, uid: str) -> Recording | None:
        text = self.text_of(uid)
        return None if text is None else parse_recording("the replay", text)
