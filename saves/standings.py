"""Summing up a player's scores as one row on each leaderboard, for a day, a month and all time.

The migration fills the table with these functions too, so they take `execute` and no `Database`.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, groupby
from typing import Any, NamedTuple, TypeAlias

from games import GAME_IDS, spec_of
from saves.periods import ALL_TIME, Period

Execute: TypeAlias = Callable[..., Sequence[Any]]

LEADERS = 99
"""How many rows a leaderboard has on the screen, besides the player's own."""
OF_THE_DAILY = " daily"
"""Follows a day, in the period of a leaderboard that has only the tries at that day's daily."""
SERIES, OWN_RULES = "daily", 0
"""Leaderboards whose names begin with their day make a series. It has this word in the day's place,
and these rules, since each day counts by its own."""
IS_KEY = "game = ? AND period = ? AND board = ? AND rules = ?"
ROWS_AT_ONCE = 80
"""The oldest SQLite that is supported takes only so many values in a statement."""


class Key(NamedTuple):
    """One leaderboard over one period."""

    game: str
    period: Period
    board: str
    rules: int
    """The oldest of those that are ranked together."""

    @property
    def is_total(self) -> bool:
        """Whether it adds up the best of each day of a series."""
        return self.rules == OWN_RULES and self.period.count("-") < 2


class Played(NamedTuple):
    """What ranks one row of `scores`."""

    id: int
    uid: str
    game: str
    board: str
    rules: int
    date: str
    daily: int
    score: int
    tiebreak: int


class Standing(NamedTuple):
    """A player's row. The first four fields rank it."""

    merit: int
    """Most first: a score, one that is negated since the least wins, a total, or the wins."""
    tiebreak: int
    """Least first. Where wins are counted, it is the longest streak, negated."""
    since: str
    earliest: int
    shown: int
    """The id of the score whose replay stands for the row."""
    games: int


def keys_of(played: Played) -> list[Key]:
    """List the leaderboards that a score counts on."""
    if played.game not in GAME_IDS:
        return []
    spec, day, name = spec_of(played.game), played.date, played.board
    versions = spec.comparable_to(played.rules)
    periods, rules = [day, day[:7], ALL_TIME], min(versions)
    if name.startswith(day):
        if spec.rules_for(name) in versions:
            rules = OWN_RULES
        else:
            periods = [day]
        name = name.replace(day, SERIES)
    elif played.daily:
        periods[0] += OF_THE_DAILY
    return [Key(played.game, period, name, rules) for period in periods]


def scores_of(execute: Execute, profile: int, games: Iterable[str] = GAME_IDS) -> list[Played]:
    """Read a player's scores in some games, in order."""
    games = list(games)
    # IS TRUE keeps the planner from reading everyone's scores of a game instead.
    query = f"""SELECT {", ".join(Played._fields)} FROM scores
                WHERE profile = ? AND (game IN ({", ".join("?" * len(games))})) IS TRUE
                ORDER BY date, id"""
    return list(map(Played._make, execute(query, profile, *games))) if games else []


def sum_up(
    execute: Execute, profile: int, scores: Iterable[Played], only: Collection[Key] | None = None
) -> None:
    """Write a player's rows from all of their scores: every row, or only some."""
    games: defaultdict[Key, list[Played]] = defaultdict(list)
    for played in scores:
        for key in keys_of(played):
            if only is None or key in only:
                games[key].append(played)
    for key in only or ():
        execute(f"DELETE FROM standings WHERE profile = ? AND {IS_KEY}", profile, *key)
    rows = [(profile, *key, *_standing(key, each)) for key, each in games.items()]
    for first in range(0, len(rows), ROWS_AT_ONCE):
        batch = rows[first : first + ROWS_AT_ONCE]
        places = ", ".join(f"({', '.join('?' * len(row))})" for row in batch)
        execute(f"INSERT INTO standings VALUES {places}", *chain(*batch))


def sum_up_everyone(execute: Execute) -> None:
    for (profile,) in execute("SELECT id FROM profiles"):
        sum_up(execute, profile, scores_of(execute, profile))


def rank_of(execute: Execute, key: Key, profile: int) -> int | None:
    """Find a player's place, however far down it is."""
    query = f"SELECT merit, tiebreak, since, earliest FROM standings WHERE profile = ? AND {IS_KEY}"
    for merit, *rest in execute(query, profile, *key):
        ((ahead,),) = execute(
            f"""SELECT count(*) FROM standings WHERE {IS_KEY} AND merit >= ?
                AND (merit > ? OR (tiebreak, since, earliest) < (?, ?, ?))""",
            *(*key, merit, merit, *rest),
        )
        return int(ahead) + 1
    return None


def streaks(wins: Iterable[int]) -> list[int]:
    """Measure each run of wins. A run of losses is a 0."""
    return [sum(run) for _, run in groupby(wins)]


def _standing(key: Key, games: list[Played]) -> Standing:
    info, first, last = spec_of(key.game).info, games[0], games[-1]
    if info.counts_wins_on(key.board):
        runs = streaks(it.score for it in games)
        return Standing(sum(runs), -max(runs), first.date, first.id, last.id, len(games))
    sign = -1 if info.least_score_wins else 1

    def order(played: Played) -> tuple[int, int]:
        return -sign * played.score, played.tiebreak

    best = min(games, key=order)
    if not key.is_total:
        return Standing(sign * best.score, best.tiebreak, best.date, best.id, best.id, len(games))
    days = [min(tries, key=order) for _, tries in groupby(games, key=lambda it: it.date)]
    merit, tiebreak = sum(sign * it.score for it in days), sum(it.tiebreak for it in days)
    return Standing(merit, tiebreak, last.date, last.id, best.id, len(days))
