"""The score tables."""

import datetime
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from saves.database import Database

Uid: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    uid: Uid
    game: str
    score: Annotated[int, Meta(ge=0, le=10**12)]
    progress: Annotated[str, Meta(pattern=r"\A[ -~]{0,30}\Z")]
    date: datetime.date
    daily: bool


class Ranked(Struct, frozen=True):
    """A row of a score table."""

    rank: int
    player: str
    result: Score


class Scores:
    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id

    def add(self, result: Score) -> None:
        """A game that was finished twice, from two copies or an import, keeps its better score."""
        self._database.rows(
            """INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (profile, uid) DO UPDATE
               SET score = excluded.score, progress = excluded.progress
               WHERE excluded.score > score""",
            *(self._profile, result.uid, result.game, result.score, result.progress),
            *(result.date.isoformat(), result.daily),
        )

    def table(
        self, game: str, daily: datetime.date | None = None, most: int | None = None
    ) -> list[Ranked]:
        """Everyone's results, best first; with `daily`, only those of that day's daily game."""
        return self._ranked(game, daily, None, most)

    def own(
        self, game: str, daily: datetime.date | None = None, most: int | None = None
    ) -> list[Score]:
        return [row.result for row in self._ranked(game, daily, self._profile, most)]

    def best(self, game: str, daily: datetime.date | None = None) -> Score | None:
        return next(iter(self.own(game, daily, most=1)), None)

    def _ranked(
        self, game: str, daily: datetime.date | None, profile: int | None, most: int | None
    ) -> list[Ranked]:
        rows = self._database.rows(
            """SELECT name, uid, game, score, progress, date, daily
               FROM scores JOIN profiles ON profiles.id = profile
               WHERE game = ?1 AND (?2 IS NULL OR daily AND date = ?2)
                   AND (?3 IS NULL OR profile = ?3)
               ORDER BY score DESC, date, scores.rowid LIMIT ?4""",
            *(game, daily and daily.isoformat(), profile, most or -1),
        )
        with self._database.reporting():
            return [
                Ranked(rank, player, _score_of(fields))
                for rank, (player, *fields) in enumerate(rows, 1)
            ]


def _score_of(row: list[object]) -> Score:
    return msgspec.convert(
        dict(zip(Score.__struct_fields__, row, strict=True)), Score, strict=False
    )
