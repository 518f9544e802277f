"""A server's leaderboards, with one row for each player, in words that any page can show."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

from games import GAME_IDS, game_info, is_superseded, spec_of
from games.engine.daily import Daily
from saves.database import Database
from saves.first_tries import FirstTries, RankedTry, dailies_tried
from saves.periods import Period, day_in
from saves.points import WHOLE_ARCADE
from saves.standings import LEADERS, OF_THE_DAILY, OWN_RULES, Key, rank_of
from textfiles.text import counted

NAME = "(SELECT name FROM profiles WHERE profiles.id = {}.profile)"


class Row(NamedTuple):
    """One player on a leaderboard. Its words may be a player's own, and need escaping."""

    rank: int | None
    """It is `None` for a first try with no place, whose `result` is the reason."""
    profile: int
    player: str
    result: str
    details: str = ""
    date: datetime.date | None = None
    replay: str | None = None
    """The uid of the game that the row stands for. Its replay may spoil a daily."""


class Board(ABC):
    """A leaderboard. Nothing is read until it is asked for."""

    game: str
    title: str
    heading: str
    """What its results are."""

    @abstractmethod
    def leaders(self, most: int = LEADERS) -> list[Row]: ...

    @abstractmethod
    def row_of(self, profile: int) -> Row | None:
        """Find a player's row, however far down it is."""


class ScoresBoard(Board):
    """Each player's best, their wins, or the total of their days' bests."""

    def __init__(self, database: Database, key: Key) -> None:
        self._database, self._key, self.game = database, key, key.game
        spec = spec_of(key.game)
        self._info = spec.info
        self.title = spec.leaderboard_titles.get(key.board) or key.board.capitalize() or "Best"
        if key.period.endswith(OF_THE_DAILY):
            self.title += ", daily"
        if key.rules not in (OWN_RULES, *spec.comparable_to(spec.rules_for(key.board))):
            self.title += f", rules {key.rules}"
        self.is_total = key.is_total
        self._is_of_single_wins = key.board in spec.info.leaderboards_of_single_wins
        unit = spec.info.score_words.format("").strip()
        self.heading = f"Total {unit}" if key.is_total else unit.title()
        if self._is_of_single_wins:
            self.heading = "Result"

    def leaders(self, most: int = LEADERS) -> list[Row]:
        rows = self._select("ORDER BY merit DESC, own.tiebreak, since, earliest LIMIT ?", most)
        return [self._row(rank, *row) for rank, row in enumerate(rows, 1)]

    def row_of(self, profile: int) -> Row | None:
        rank = rank_of(self._database.execute, self._key, profile)
        rows = self._select("AND own.profile = ?", profile) if rank else []
        return self._row(rank, *rows[0]) if rows else None

    def words_for(self, row: Row) -> str:
        """Write a row's result out, for a place that has no heading."""
        if self._is_of_single_wins:
            return row.result
        return self._info.words_for(int(row.result)) + " in all" * self._key.is_total

    def _select(self, clauses: str, *values: object) -> list[Any]:
        query = f"""SELECT own.profile, {NAME.format("own")}, merit, own.tiebreak, games,
                        uid, progress, date
                    FROM standings AS own JOIN scores ON scores.id = shown
                    WHERE own.game = ? AND period = ? AND own.board = ? AND own.rules = ?
                    {clauses}"""
        return list(self._database.execute(query, *self._key, *values))

    def _row(self, rank: int | None, profile: int, player: str, *figures: Any) -> Row:
        merit, tiebreak, games, uid, progress, date = figures
        result, details, day = str(abs(merit)), progress, datetime.date.fromisoformat(date)
        if self._is_of_single_wins:
            result, details = progress, ""
        elif self._info.counts_wins:
            details = f"streak {-tiebreak}"
        elif self._key.is_total:
            return Row(rank, profile, player, result, counted(games, "day"), None, uid)
        return Row(rank, profile, player, result, details, day, uid)


class FirstTriesBoard(Board):
    def __init__(self, database: Database, daily: Daily) -> None:
        self._database, self._daily, self.game = database, daily, daily.game
        version = f"v{daily.generator}" if is_superseded(daily) else ""
        self.title = ", ".join(filter(None, ("First tries", daily.mode.title(), version)))
        self.heading = "Result"

    def leaders(self, most: int = LEADERS) -> list[Row]:
        return list(map(self._row, FirstTries(self._database, 0).leaders(self._daily, most)))

    def row_of(self, profile: int) -> Row | None:
        own = FirstTries(self._database, profile).standing(self._daily)
        return self._row(own) if own else None

    def _row(self, row: RankedTry) -> Row:
        first = row.result
        replay = first.uid if first.has_ended else None
        if row.rank is None:
            return Row(None, row.profile, row.player, first.unplaced, replay=replay)
        result = first.merit_words or game_info(self.game).words_for(first.score)
        details = "  ".join(filter(None, (first.variant, first.progress)))
        return Row(row.rank, row.profile, row.player, result, details, replay=replay)


class PointsBoard(Board):
    """The points of each player's first tries, in one game or all. Equal points share a rank."""

    def __init__(self, database: Database, game: str, period: Period, title: str) -> None:
        self._database, self._key, self.game = database, (game, period), game
        self.title, self.heading = title, "Points"

    def leaders(self, most: int = LEADERS) -> list[Row]:
        first_with: dict[int, int] = {}
        rows = enumerate(self._select("ORDER BY points DESC, profile LIMIT ?", most), 1)
        return [self._row(first_with.setdefault(row[0], place), *row) for place, row in rows]

    def row_of(self, profile: int) -> Row | None:
        query = "SELECT count(*) FROM daily_points WHERE game = ? AND period = ? AND points > ?"
        for row in self._select("AND profile = ?", profile):
            return self._row(self._database.execute(query, *self._key, row[0])[0][0] + 1, *row)
        return None

    def _select(self, clauses: str, *values: object) -> list[Any]:
        query = f"""SELECT points, tries, profile, {NAME.format("daily_points")} FROM daily_points
                    WHERE game = ? AND period = ? {clauses}"""
        return list(self._database.execute(query, *self._key, *values))

    def _row(self, rank: int, points: int, tries: int, profile: int, player: str) -> Row:
        dailies = "1 daily" if tries == 1 else f"{tries} dailies"
        return Row(rank, profile, player, str(points), dailies)


def arcade_boards(database: Database, period: Period) -> list[Board]:
    """List the ranking of the whole arcade, and then each game's share of it."""
    games = (game_info(it) for it in GAME_IDS if game_info(it).has_daily)
    titles = {WHOLE_ARCADE: "All dailies"} | {it.id: it.short_title for it in games}
    return [PointsBoard(database, game, period, title) for game, title in titles.items()]


def boards_of(database: Database, game: str, period: Period) -> list[Board]:
    """List a game's leaderboards: those of its first tries, and then each that has a row."""
    info, day = game_info(game), day_in(period)
    boards: list[Board] = []
    if day:
        boards += (FirstTriesBoard(database, it) for it in dailies_tried(database, game, day))
    elif info.has_daily:
        boards.append(PointsBoard(database, game, period, "First-try points"))
    keys = list(_keys(database, game, period))
    if day and not info.daily_has_one_try:  # Otherwise they would repeat the first tries.
        keys += _keys(database, game, period + OF_THE_DAILY)
    return [*boards, *(ScoresBoard(database, key) for key in sorted(keys, key=order_of))]


def order_of(key: Key) -> tuple[int, int, str, bool, int]:
    """Order leaderboards as their games list them, with a daily's and newer rules' first."""
    named = list(spec_of(key.game).leaderboard_titles)
    place = named.index(key.board) if key.board in named else len(named)
    is_other = not key.period.endswith(OF_THE_DAILY)
    rules = key.rules if key.rules == OWN_RULES else 10**6 - key.rules
    return GAME_IDS.index(key.game), place, key.board, is_other, rules


def _keys(database: Database, game: str, period: Period) -> Iterator[Key]:
    """Step from one leaderboard to the next, where DISTINCT would read every row."""
    query = """SELECT board, rules FROM standings
               WHERE game = ? AND period = ? AND (board, rules) > (?, ?)
               ORDER BY board, rules LIMIT 1"""
    key = Key(game, period, "", OWN_RULES - 1)
    while found := database.execute(query, *key):
        key = Key(game, period, *found[0])
        if key.rules <= game_info(game).rules_version:
            yield key
