"""The recordings of finished games."""

import datetime
import zlib
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from games.engine.game import Outcome
from games.engine.log import Tick
from saves.database import DAMAGED, Database, StoreError
from saves.recordings import Recording, parse_recording
from saves.scores import TableName, Uid

RECENT = 50
"""How many are kept besides the bests."""


class Replay(Struct, frozen=True, forbid_unknown_fields=True):
    """What a list needs to know of one."""

    uid: Uid
    game: str
    date: datetime.date
    score: Annotated[int, Meta(ge=0, le=10**12)]
    progress: Annotated[str, Meta(pattern=r"\A[ -~]{0,30}\Z")]
    outcome: Outcome
    best: bool
    """Whether it was the player's best in a score table when it was played."""
    daily: bool
    ticks: Tick
    table: TableName


class Replays:
    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id

    def add(self, replay: Replay, recording: bytes) -> None:
        """A game that is finished twice, from two copies, keeps the recording of a best."""
        with self._database.transaction():
            self._database.rows(
                """INSERT INTO replays VALUES (NULL, ?, ?, ?, ?, ?)
                   ON CONFLICT (profile, uid) DO UPDATE
                   SET about = excluded.about, best = excluded.best, recording = excluded.recording
                   WHERE excluded.best > best""",
                *(self._profile, replay.uid, msgspec.json.encode(replay), replay.best),
                zlib.compress(recording),
            )
            self._database.rows(
                """DELETE FROM replays WHERE id IN (
                       SELECT id FROM replays WHERE profile = ? AND NOT best
                       ORDER BY id DESC LIMIT -1 OFFSET ?)""",
                *(self._profile, RECENT),
            )

    def drop_oldest(self) -> bool:
        query = """DELETE FROM replays WHERE id =
                   (SELECT min(id) FROM replays WHERE profile = ? AND NOT best) RETURNING id"""
        return bool(self._database.rows(query, self._profile))

    def all(self) -> list[Replay]:
        """The latest first."""
        query = "SELECT about FROM replays WHERE profile = ? ORDER BY id DESC"
        with self._database.reporting():
            rows = self._database.rows(query, self._profile)
            return [msgspec.json.decode(about, type=Replay) for (about,) in rows]

    def text_of(self, uid: str) -> str | None:
        """Anyone's, since a score table has everyone's rows."""
        rows = self._database.rows("SELECT recording FROM replays WHERE uid = ?", uid)
        try:
            return zlib.decompress(rows[0][0]).decode() if rows else None
        except zlib.error:
            raise StoreError(self._database.path, DAMAGED) from None

    def recording_of(self, uid: str) -> Recording | None:
        text = self.text_of(uid)
        return None if text is None else parse_recording("the replay", text)
