"""The score tables."""

import datetime
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from games import game_info
from saves.database import Database

Uid: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    uid: Uid
    game: str
    score: Annotated[int, Meta(ge=0, le=10**12)]
    progress: Annotated[str, Meta(pattern=r"\A[ -~]{0,30}\Z")]
    date: datetime.date
    daily: bool
    table: Annotated[str, Meta(pattern=r"\A[ -~]{0,40}\Z")] = ""
    tiebreak: Annotated[int, Meta(ge=0, le=10**12)] = 0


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
        sign = _sign_of_rank(result.game)
        self._database.rows(
            f"""INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (profile, uid) DO UPDATE
               SET score = excluded.score, progress = excluded.progress,
                   tiebreak = excluded.tiebreak
               WHERE ({sign}excluded.score, excluded.tiebreak) < ({sign}score, tiebreak)""",
            *(self._profile, result.uid, result.game, result.score, result.progress),
            *(result.date.isoformat(), result.daily, result.table, result.tiebreak),
        )

    def table(self, game: str, table: str = "", daily: datetime.date | None = None) -> list[Ranked]:
        """Everyone's results, best first; with `daily`, only those of that day's daily game."""
        rows = self._best_first(game, daily, "board = ?3", table)
        return [Ranked(rank, *row) for rank, row in enumerate(rows, 1)]

    def tables(self, game: str) -> list[str]:
        query = "SELECT DISTINCT board FROM scores WHERE game = ? ORDER BY board"
        return [table for (table,) in self._database.rows(query, game)]

    def own(self, game: str, daily: datetime.date | None = None, most: int = -1) -> list[Score]:
        rows = self._best_first(game, daily, "profile = ?3", self._profile, most=most)
        return [result for _, result in rows]

    def best(self, game: str, daily: datetime.date | None = None) -> Score | None:
        return next(iter(self.own(game, daily, most=1)), None)

    def _best_first(
        self, game: str, daily: datetime.date | None, condition: str, value: object, most: int = -1
    ) -> list[tuple[str, Score]]:
        rows = self._database.rows(
            f"""SELECT name, uid, game, score, progress, date, daily, board, tiebreak
                FROM scores JOIN profiles ON profiles.id = profile
                WHERE (?1 IS NULL OR daily AND date = ?1) AND game = ?2 AND {condition}
                ORDER BY {_sign_of_rank(game)}score, tiebreak, date, scores.rowid LIMIT {most}""",
            *(daily and daily.isoformat(), game, value),
        )
        with self._database.reporting():
            return [(player, _score_of(fields)) for player, *fields in rows]


def _sign_of_rank(game: str) -> str:
    return "+" if game_info(game).least_score_wins else "-"


def _score_of(row: list[object]) -> Score:
    return msgspec.convert(
        dict(zip(Score.__struct_fields__, row, strict=True)), Score, strict=False
    )
