"""Results, and the leaderboards that they make."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, field

from games import GAME_IDS, game_info, spec_of
from saves import standings
from saves.changes import announce_records
from saves.database import Database, player_lock
from saves.fields import Figure, LeaderboardName, ProgressWords, Uid, Version
from saves.first_tries import FirstTries
from saves.periods import ALL_TIME
from saves.standings import LEADERS

COLUMNS = "uid, game, score, progress, date, daily, board, tiebreak, rules"
PLAYER = "(SELECT name FROM profiles WHERE profiles.id = scores.profile)"
SELECT = f"SELECT id, {PLAYER}, {COLUMNS} FROM scores"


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
    id: int
    player: str
    result: Score


class Scores:
    """One player's results, and the leaderboards that they share with everyone.

    A player's own results are few, and are all read. Everyone's are read from the top of an index.
    """

    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id

    def add(self, *results: Score) -> None:
        """Store results. A game that was finished twice, from two copies, keeps the better."""
        with self._database.transaction(player_lock(self._profile)):
            for result in results:
                self._insert(result)
            self._sum_up(results)

    def add_unranked(self, *results: Score) -> None:
        """Keep results from elsewhere as the player's own, and off every leaderboard."""
        ranked = {row.result.uid for row in self._of_player()}
        for result in (it for it in results if it.uid not in ranked):
            self._database.execute(
                "INSERT INTO imported_scores VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                *(self._profile, result.uid, msgspec.json.encode(result)),
            )

    def remove(self, uid: str) -> Score | None:
        """Delete one result, and return it. If it was a first try, that loses its place."""
        with self._database.transaction(player_lock(self._profile)):
            for row in self._of_player(uid=uid):
                self._sum_up([row.result], are_going=True)
                self._database.execute("DELETE FROM scores WHERE id = ?", row.id)
                FirstTries(self._database, self._profile).withdraw(uid)
                announce_records(self._database, self._profile)
                return row.result
        return None

    def ranking(self, board: Leaderboard, most: int = 2**62) -> list[Ranked]:
        """Rank everyone's results on a leaderboard, as far as the first so many."""
        rows = self._most_wins(board, most) if _counts_wins(board) else self._best(board, most)
        return [Ranked(rank, row.player, row.result) for rank, row in enumerate(rows, 1)]

    def leaders(self, board: Leaderboard, uid: str | None = None) -> list[Ranked]:
        """List the top of a leaderboard, and then the player's best and one game, if lower."""
        rows = self.ranking(board, LEADERS)
        if len(rows) < LEADERS:
            return rows
        uids = {it.uid for it in [self.own(board)] if it} | ({uid} if uid else set())
        own = filter(None, (self.place_of(board, it) for it in uids))
        return rows + sorted((it for it in own if it.rank > LEADERS), key=lambda it: it.rank)

    def place_of(self, board: Leaderboard, uid: str) -> Ranked | None:
        """Find where one of the player's games stands, however far down that is."""
        row = next((it for it in self._own_rows(board) if it.result.uid == uid), None)
        if row is None:
            return None
        if _counts_wins(board):
            rank = standings.rank_of(self._database.execute, _key_of_wins(board), self._profile)
        else:
            rank = self._ahead_of(board, row) + 1
        return Ranked(rank, row.player, row.result) if rank else None

    def place_among_players(self, board: Leaderboard, uid: str) -> Ranked | None:
        """Find the player's best on a game's leaderboard, ranked only against others' bests."""
        scores = standings.scores_of(self._database.execute, self._profile, [board.game])
        for played in (it for it in scores if it.uid == uid):
            key = [it for it in standings.keys_of(played) if not it.is_total][-1]
            best = min(self._games_on(board), key=_rank_key)
            if rank := standings.rank_of(self._database.execute, key, self._profile):
                return Ranked(rank, best.player, best.result)
        return None

    def leaderboards(self, game: str, name: str | None = None) -> list[Leaderboard]:
        """List a game's leaderboards that hold any result, by name and then newest rules first."""
        spec = spec_of(game)
        query = "SELECT 1 FROM scores WHERE game = ? AND board = ? AND rules = ? LIMIT 1"
        boards = (
            Leaderboard(game, each, rules=max(spec.comparable_to(rules)))
            for each in (self._names(game) if name is None else [name])
            for rules in range(spec.info.rules_version, 0, -1)
            if self._database.execute(query, game, each, rules)
        )
        return list(dict.fromkeys(boards))

    def own(self, board: Leaderboard) -> Score | None:
        """Return the player's best row on a leaderboard."""
        return _best_of(self._own_rows(board))

    def best(self, game: str, day: datetime.date | None = None) -> Score | None:
        """Return the player's best on any leaderboard, by the newest rules that they played.

        Where leaderboards keep their own rules, new rules supersede no best of all time.
        Where wins are counted, a single win is the best only of a player who has no such count.
        """
        spec, rows = spec_of(game), self._of_player(game=game, **_of_day(day))
        if not day:
            rows = self._imported(game) + rows
        every = tuple(range(spec.info.rules_version, 0, -1))
        spans_rules = spec.rules_of_leaderboard and not day
        for versions in [every] if spans_rules else map(spec.comparable_to, every):
            comparable = [row for row in rows if row.result.rules in versions]
            totals = _summed_up(comparable) if spec.info.counts_wins else []
            if best := _best_of(totals or comparable):
                return best
        return None

    def is_own_best(self, result: Score) -> bool:
        """Tell whether a result leads the player's own, of all time or of its day.

        Where wins are counted, that means that it ends their longest streak.
        """
        board = Leaderboard.of(result)
        if _counts_wins(board):
            *earlier, latest = _streaks(self._games_on(board))
            return latest > max(earlier, default=0)
        days = (None, result.date) if result.daily else (None,)
        return any(self.own(board._replace(day=day)) == result for day in days)

    def history(self, game: str | None = None) -> list[Score]:
        """List the player's results in order: of one game, or of all, known here or not."""
        rows = self._imported(game) + self._of_player(**({"game": game} if game else {}))
        return sorted((row.result for row in rows), key=lambda result: result.date)

    def _insert(self, result: Score) -> None:
        sign = _sign_of_rank(result.game) if result.game in GAME_IDS else 0
        self._database.execute(
            """INSERT INTO scores
                   (profile, uid, game, score, progress, date, daily, board, tiebreak, rules)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (profile, uid) DO UPDATE
               SET score = excluded.score, progress = excluded.progress,
                   tiebreak = excluded.tiebreak
               WHERE ? != 0 AND (? * excluded.score, excluded.tiebreak)
                   < (? * scores.score, scores.tiebreak)""",
            *(self._profile, result.uid, result.game, result.score, result.progress),
            *(result.date.isoformat(), int(result.daily), result.leaderboard, result.tiebreak),
            *(result.rules, sign, sign, sign),
        )

    def _sum_up(self, results: Sequence[Score], are_going: bool = False) -> None:
        """Write the player's row afresh on each leaderboard that these games count on."""
        changed, games = {it.uid for it in results}, {it.game for it in results}
        scores = standings.scores_of(self._database.execute, self._profile, games)
        keys = {key for it in scores if it.uid in changed for key in standings.keys_of(it)}
        staying = (it for it in scores if not (are_going and it.uid in changed))
        standings.sum_up(self._database.execute, self._profile, staying, keys)

    def _imported(self, game: str | None) -> list[_Row]:
        query = "SELECT result FROM imported_scores WHERE profile = ? ORDER BY uid"
        with self._database.reporting():
            rows = self._database.select_own(self._profile, query)
            results = [msgspec.json.decode(it, type=Score) for (it,) in rows]
        return [_Row(0, "", it) for it in results if game in (None, it.game)]

    def _names(self, game: str) -> Iterator[str]:
        """Step from one leaderboard's name to the next, where DISTINCT would read every score."""
        query = "SELECT min(board) FROM scores WHERE game = ? AND board {} ?"
        ((name,),) = self._database.execute(query.format(">="), game, "")
        while name is not None:
            yield name
            ((name,),) = self._database.execute(query.format(">"), game, name)

    def _best(self, board: Leaderboard, most: int) -> list[_Row]:
        order = f"score {'DESC' if _sign_of_rank(board.game) < 0 else 'ASC'}, tiebreak, date, id"
        rows = []
        for where, values in _conditions(board):
            rows += self._read(f"{SELECT} WHERE {where} ORDER BY {order} LIMIT ?", *values, most)
        return sorted(rows, key=_rank_key)[:most]

    def _ahead_of(self, board: Leaderboard, row: _Row) -> int:
        result = row.result
        better = f"score {'>' if _sign_of_rank(board.game) < 0 else '<'} ?", (result.score,)
        sooner = (
            "score = ? AND (tiebreak, date, id) < (?, ?, ?)",
            (result.score, result.tiebreak, result.date.isoformat(), row.id),
        )
        return sum(
            self._count(f"scores WHERE {where} AND {ahead}", *values, *more)
            for where, values in _conditions(board)
            for ahead, more in (better, sooner)
        )

    def _most_wins(self, board: Leaderboard, most: int) -> list[_Row]:
        return self._read(
            f"""SELECT id, {PLAYER}, uid, scores.game, merit, 'streak ' || (-counts.tiebreak), date,
                    daily, scores.board, scores.tiebreak, scores.rules
                FROM standings AS counts JOIN scores ON scores.id = shown
                WHERE counts.game = ? AND period = ? AND counts.board = ? AND counts.rules = ?
                ORDER BY merit DESC, counts.tiebreak, since, earliest LIMIT ?""",
            *(*_key_of_wins(board), most),
        )

    def _own_rows(self, board: Leaderboard) -> list[_Row]:
        """List the player's rows as a leaderboard has them: one for each game, or one of wins."""
        rows = self._games_on(board)
        return _summed_up(rows) if _counts_wins(board) else rows

    def _games_on(self, board: Leaderboard) -> list[_Row]:
        rows = self._of_player(game=board.game, board=board.name, **_of_day(board.day))
        versions = board.versions
        return [row for row in rows if row.result.rules in versions]

    def _of_player(self, **columns: object) -> list[_Row]:
        """Read the player's results whose `columns` have these values, in order."""
        # IS TRUE keeps the planner from reading everyone's scores of a game instead.
        where = "".join(f" AND ({name} = ?) IS TRUE" for name in columns)
        query = f"{SELECT} WHERE profile = ?{where} ORDER BY date, id"
        return self._decoded(self._database.select_own(self._profile, query, *columns.values()))

    def _read(self, query: str, *values: object) -> list[_Row]:
        return self._decoded(self._database.execute(query, *values))

    def _decoded(self, rows: Sequence[Any]) -> list[_Row]:
        with self._database.reporting():
            return list(map(_row_of, rows))

    def _count(self, rows: str, *values: object) -> int:
        return int(self._database.execute(f"SELECT count(*) FROM {rows}", *values)[0][0])


def _counts_wins(board: Leaderboard) -> bool:
    return game_info(board.game).counts_wins_on(board.name)


def _key_of_wins(board: Leaderboard) -> standings.Key:
    return standings.Key(board.game, ALL_TIME, board.name, min(board.versions))


def _of_day(day: datetime.date | None) -> dict[str, object]:
    return {"daily": 1, "date": day.isoformat()} if day else {}


def _conditions(board: Leaderboard) -> Iterator[tuple[str, Iterable[object]]]:
    """Yield a condition for each rules version of a leaderboard, so that each is one range."""
    for rules in board.versions:
        columns = {"game": board.game, "board": board.name, "rules": rules, **_of_day(board.day)}
        yield " AND ".join(f"{name} = ?" for name in columns), columns.values()


def _summed_up(rows: list[_Row]) -> list[_Row]:
    """Make one row of a player's games on each leaderboard of wins, the longest streak first."""
    boards: dict[str, list[_Row]] = {}
    for row in rows:
        if _counts_wins(Leaderboard.of(row.result)):
            boards.setdefault(row.result.leaderboard, []).append(row)
    careers = sorted(boards.values(), key=lambda games: -max(_streaks(games)))
    return [_as_total(games[-1], sum(_streaks(games)), max(_streaks(games))) for games in careers]


def _as_total(latest: _Row, wins: int, streak: int) -> _Row:
    total = msgspec.structs.replace(latest.result, score=wins, progress=f"streak {streak}")
    return latest._replace(result=total)


def _streaks(rows: list[_Row]) -> list[int]:
    return standings.streaks(row.result.score for row in rows)


def _best_of(rows: list[_Row]) -> Score | None:
    """Pick the best row. Of equal counts of wins, `_summed_up` has put the better first."""
    if rows and _counts_wins(Leaderboard.of(rows[0].result)):
        return max((row.result for row in rows), key=lambda result: result.score)
    return min(rows, key=_rank_key).result if rows else None


def _rank_key(row: _Row) -> tuple[int, int, datetime.date, int]:
    result = row.result
    return _sign_of_rank(result.game) * result.score, result.tiebreak, result.date, row.id


def _sign_of_rank(game: str) -> int:
    return 1 if game_info(game).least_score_wins else -1


def _row_of(row: Sequence[Any]) -> _Row:
    fields = dict(zip(Score.__struct_encode_fields__, row[2:], strict=True))
    return _Row(row[0], row[1], msgspec.convert(fields, Score, strict=False))
