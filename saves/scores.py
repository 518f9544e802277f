"""The score tables."""

import datetime
from itertools import groupby
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from games import game_info
from saves.database import Database

Uid: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]

TableName: TypeAlias = Annotated[str, Meta(pattern=r"\A[ -~]{0,40}\Z")]
COLUMNS = """name, uid, game, score, progress, date, daily, board, tiebreak
             FROM scores JOIN profiles ON profiles.id = profile"""


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    uid: Uid
    game: str
    score: Annotated[int, Meta(ge=0, le=10**12)]
    progress: Annotated[str, Meta(pattern=r"\A[ -~]{0,30}\Z")]
    date: datetime.date
    daily: bool
    table: TableName = ""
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
        if game_info(game).counts_wins:
            rows = self._records(game, "board = ?2", table)
        else:
            rows = self._best_first(game, daily, "board = ?3", table)
        return [Ranked(rank, *row) for rank, row in enumerate(rows, 1)]

    def tables(self, game: str) -> list[str]:
        query = "SELECT DISTINCT board FROM scores WHERE game = ? ORDER BY board"
        return [table for (table,) in self._database.rows(query, game)]

    def own(self, game: str, daily: datetime.date | None = None, most: int = -1) -> list[Score]:
        rows = self._best_first(game, daily, "profile = ?3", self._profile, most=most)
        return [result for _, result in rows]

    def is_own_best(self, result: Score) -> bool:
        """In its table, or its day's. Where wins are counted, that is ending the longest streak."""
        if game_info(result.game).counts_wins:
            scores = [it.score for it in self.history(result.game) if it.table == result.table]
            *earlier, latest = (sum(run) for _, run in groupby(scores))
            return latest > max(earlier, default=0)
        days = (None, result.date) if result.daily else (None,)
        rivals = (
            (it for it in self.own(result.game, day) if it.table == result.table) for day in days
        )
        return any(next(each, None) == result for each in rivals)

    def history(self, game: str) -> list[Score]:
        """One's own results, in the order that they came."""
        return [result for _, _, result in self._in_order(game, "profile = ?2", self._profile)]

    def record(self, game: str, table: str) -> Score | None:
        """One's own row in a table that counts wins."""
        rows = self._records(game, "profile = ?2", self._profile)
        return next((result for _, result in rows if result.table == table), None)

    def best(self, game: str, daily: datetime.date | None = None) -> Score | None:
        if game_info(game).counts_wins:
            return next((it for _, it in self._records(game, "profile = ?2", self._profile)), None)
        return next(iter(self.own(game, daily, most=1)), None)

    def _records(self, game: str, condition: str, value: object) -> list[tuple[str, Score]]:
        """For each player and table, the latest result with all the wins and the longest streak."""
        careers: dict[tuple[int, str, str], list[Score]] = {}
        for profile, player, result in self._in_order(game, condition, value):
            careers.setdefault((profile, player, result.table), []).append(result)
        rows = []
        for (_, player, _), results in careers.items():
            runs = groupby(result.score for result in results)
            streaks = [sum(run) for _, run in runs]
            figures = {"score": sum(streaks), "progress": f"streak {max(streaks)}"}
            rows.append((-max(streaks), player, msgspec.structs.replace(results[-1], **figures)))
        return [row[1:] for row in sorted(rows, key=lambda row: (-row[2].score, row[0]))]

    def _in_order(self, game: str, condition: str, value: object) -> list[tuple[int, str, Score]]:
        rows = self._database.rows(
            f"""SELECT profile, {COLUMNS}
                WHERE game = ?1 AND {condition} ORDER BY date, scores.rowid""",
            *(game, value),
        )
        with self._database.reporting():
            return [(profile, player, _score_of(fields)) for profile, player, *fields in rows]

    def _best_first(
        self, game: str, daily: datetime.date | None, condition: str, value: object, most: int = -1
    ) -> list[tuple[str, Score]]:
        rows = self._database.rows(
            f"""SELECT {COLUMNS}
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
