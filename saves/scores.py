"""Results, and the leaderboards that they make."""

import datetime
from itertools import groupby
from typing import Annotated, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta, Struct, field

from games import GAME_IDS, game_info, spec_of
from saves.database import Database

Uid: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
LeaderboardName: TypeAlias = Annotated[str, Meta(pattern=r"\A[ -~]{0,40}\Z")]
ProgressWords: TypeAlias = Annotated[str, Meta(pattern=r"\A[ -~]{0,30}\Z")]
Figure: TypeAlias = Annotated[int, Meta(ge=0, le=10**12)]
Version: TypeAlias = Annotated[int, Meta(ge=1, le=10**6)]
IN_ORDER = "date, scores.rowid"


class Score(Struct, frozen=True, forbid_unknown_fields=True):
    """The result of one ranked game."""

    uid: Uid
    game: str
    score: Figure
    progress: ProgressWords
    date: datetime.date
    daily: bool
    leaderboard: LeaderboardName = field(default="", name="table")
    tiebreak: Figure = 0
    rules: Version = 1


class Leaderboard(NamedTuple):
    """A set of results that are ranked against each other."""

    game: str
    name: str = ""
    day: datetime.date | None = None
    """If it is given, only that day's daily game counts."""
    rules: int | None = None
    """The rules version, which brings in those comparable to it. By default, the current."""

    @classmethod
    def of(cls, result: Score) -> "Leaderboard":
        return cls(result.game, result.leaderboard, rules=result.rules)

    @property
    def versions(self) -> tuple[int, ...]:
        spec = spec_of(self.game)
        return spec.comparable_to(self.rules or spec.rules_for(self.name))

    @property
    def is_current(self) -> bool:
        """Whether its rules are those that a new game on a leaderboard of this name plays by."""
        return spec_of(self.game).rules_for(self.name) in self.versions


class Ranked(Struct, frozen=True):
    """A row of a leaderboard."""

    rank: int
    player: str
    result: Score


class _Row(NamedTuple):
    profile: int
    player: str
    result: Score


class Scores:
    """One player's results, and the leaderboards that they share with everyone."""

    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id

    def add(self, result: Score) -> None:
        """Store a result. A game that was finished twice, from two copies, keeps the better."""
        sign = _sign_of_rank(result.game) if result.game in GAME_IDS else None
        is_better = f"({sign}excluded.score, excluded.tiebreak) < ({sign}score, tiebreak)"
        self._database.execute(
            f"""INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (profile, uid) DO UPDATE
               SET score = excluded.score, progress = excluded.progress,
                   tiebreak = excluded.tiebreak
               WHERE {is_better if sign else "FALSE"}""",
            *(self._profile, result.uid, result.game, result.score, result.progress),
            *(result.date.isoformat(), result.daily, result.leaderboard, result.tiebreak),
            result.rules,
        )

    def ranking(self, board: Leaderboard) -> list[Ranked]:
        """Rank everyone's results on a leaderboard."""
        rows = self._best_first(board.game, board.versions, board.day, board=board.name)
        return [Ranked(rank, row.player, row.result) for rank, row in enumerate(rows, 1)]

    def leaderboards(self, game: str) -> list[Leaderboard]:
        """List a game's leaderboards that hold any result, by name and then newest rules first."""
        spec = spec_of(game)
        rows = self._database.execute(
            """SELECT DISTINCT board, rules FROM scores WHERE game = ? AND rules <= ?
               ORDER BY board, rules DESC""",
            *(game, spec.info.rules_version),
        )
        boards = (Leaderboard(game, name, rules=max(spec.comparable_to(at))) for name, at in rows)
        return list(dict.fromkeys(boards))

    def own(self, board: Leaderboard) -> Score | None:
        """Return the player's best row on a leaderboard."""
        rows = self._best_first(
            board.game, board.versions, board.day, most=1, board=board.name, profile=self._profile
        )
        return rows[0].result if rows else None

    def best(self, game: str, day: datetime.date | None = None) -> Score | None:
        """Return the player's best on any leaderboard, by the newest rules that they played.

        Where leaderboards keep their own rules, new rules supersede no best of all time.
        """
        spec = spec_of(game)
        every = tuple(range(spec.info.rules_version, 0, -1))
        spans_rules = spec.rules_of_leaderboard and not day
        for versions in [every] if spans_rules else map(spec.comparable_to, every):
            if rows := self._best_first(game, versions, day, most=1, profile=self._profile):
                return rows[0].result
        return None

    def is_own_best(self, result: Score) -> bool:
        """Tell whether a result leads the player's own, of all time or of its day.

        Where wins are counted, that means that it ends their longest streak.
        """
        board = Leaderboard.of(result)
        if game_info(result.game).counts_wins_on(board.name):
            rows = self._select(
                board.versions, game=board.game, board=board.name, profile=self._profile
            )
            *earlier, latest = _streaks([row.result for row in rows])
            return latest > max(earlier, default=0)
        days = (None, result.date) if result.daily else (None,)
        return any(self.own(board._replace(day=day)) == result for day in days)

    def history(self, game: str | None = None) -> list[Score]:
        """List the player's results in order: of one game, or of all, known here or not."""
        of_game = {"game": game} if game else {}
        return [
            row.result for row in self._select((), IN_ORDER, -1, profile=self._profile, **of_game)
        ]

    def _best_first(
        self,
        game: str,
        versions: tuple[int, ...],
        day: datetime.date | None,
        most: int = -1,
        **columns: object,
    ) -> list[_Row]:
        if (counts_wins_on := game_info(game).counts_wins_on)(str(columns.get("board"))):
            rows = self._select(versions, IN_ORDER, -1, game=game, **columns)
            return _win_counts([row for row in rows if counts_wins_on(row.result.leaderboard)])
        if day:
            columns |= {"daily": True, "date": day.isoformat()}
        order = f"{_sign_of_rank(game)}score, tiebreak, {IN_ORDER}"
        return self._select(versions, order, most, game=game, **columns)

    def _select(
        self, versions: tuple[int, ...], order: str = IN_ORDER, most: int = -1, **columns: object
    ) -> list[_Row]:
        """Read the results whose `columns` have these values, of these rules versions or of any."""
        conditions = [f"{name} = ?" for name in columns]
        if versions:
            conditions.append(f"rules IN ({', '.join('?' for _ in versions)})")
        rows = self._database.execute(
            f"""SELECT profile, name, uid, game, score, progress, date, daily, board, tiebreak,
                       rules
                FROM scores JOIN profiles ON profiles.id = profile
                WHERE {" AND ".join(conditions)} ORDER BY {order} LIMIT ?""",
            *(*columns.values(), *versions, most),
        )
        with self._database.reporting():
            return [_Row(profile, player, _score_of(fields)) for profile, player, *fields in rows]


def _win_counts(rows: list[_Row]) -> list[_Row]:
    """Sum up each player's results on each leaderboard: all their wins, and the longest streak."""
    careers: dict[tuple[int, str, str], list[Score]] = {}
    for profile, player, result in rows:
        careers.setdefault((profile, player, result.leaderboard), []).append(result)
    summed = []
    for (profile, player, _), results in careers.items():
        streaks = _streaks(results)
        wins, longest = sum(streaks), max(streaks)
        total = msgspec.structs.replace(results[-1], score=wins, progress=f"streak {longest}")
        summed.append(((-wins, -longest), _Row(profile, player, total)))
    return [row for _, row in sorted(summed, key=lambda each: each[0])]


def _streaks(results: list[Score]) -> list[int]:
    """Measure each run of wins. A run of losses is a 0."""
    return [sum(run) for _, run in groupby(result.score for result in results)]


def _sign_of_rank(game: str) -> str:
    return "+" if game_info(game).least_score_wins else "-"


def _score_of(row: list[object]) -> Score:
    fields = dict(zip(Score.__struct_encode_fields__, row, strict=True))
    return msgspec.convert(fields, Score, strict=False)
