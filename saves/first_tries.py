"""Each player's first try at each daily, and the leaderboards that they make."""

import datetime
import time
from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from games import GAME_IDS, dailies_on, daily_of, game_info, is_superseded, spec_of
from games.engine.daily import Daily
from games.engine.log import Setup
from games.engine.run import AnyRun
from games.engine.unranked import Unranked
from saves.database import Database
from saves.fields import Figure, LeaderboardName, ProgressWords, Uid, Version
from saves.points import POINTS, change_totals, points_for
from saves.standings import LEADERS

Words: TypeAlias = Annotated[str, Meta(max_length=40)]

UNDER_WAY, UNFINISHED, REMOVED = "under way", "unfinished", "removed"
IS_DAILY = "game = ? AND date = ? AND mode = ? AND generator = ?"
"""The condition that `key_of` gives values for."""


class FirstTry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The first game that a player began of one daily. Its figures are those of its `Status`."""

    game: str
    date: datetime.date
    mode: LeaderboardName = ""
    generator: Version = 1
    uid: Uid | None = None
    """It is `None` if the day was played in 0.1.0, which did not note which try came first."""
    begun: Figure = 0
    """Seconds since 1970."""
    rules: Version = 1
    """The oldest rules version whose results are comparable with it."""
    unplaced: Words = ""
    """Why it has no place on the leaderboard, if it has none: `under way`, `gave up`."""
    merit: Annotated[int, Meta(ge=-(10**12), le=10**12)] = 0
    tiebreak: Figure = 0
    score: Figure = 0
    progress: ProgressWords = ""
    merit_words: Words = ""
    variant: Words = ""

    @property
    def daily(self) -> Daily:
        return Daily(self.game, self.date, self.mode, self.generator)

    @property
    def has_ended(self) -> bool:
        """Whether it was played to an end, even by giving up, while it was the only try."""
        return self.uid is not None and self.unplaced not in (UNDER_WAY, UNFINISHED)


FIELDS = FirstTry.__struct_fields__
COLUMNS = ", ".join(FIELDS)


class RankedTry(NamedTuple):
    """A row of a leaderboard of first tries."""

    rank: int | None
    player: str
    result: FirstTry
    profile: int
    points: int
    """What its place has earned."""


def key_of(daily: Daily) -> tuple[str, str, str, int]:
    return daily.game, daily.date.isoformat(), daily.mode, daily.generator


def dailies_tried(database: Database, game: str, date: datetime.date) -> list[Daily]:
    """List a date's dailies, and then any of an earlier generator that has been tried."""
    own, query = dailies_on(game, date), f"SELECT 1 FROM first_tries WHERE {IS_DAILY} LIMIT 1"
    earlier = (it._replace(generator=at) for it in own for at in range(it.generator - 1, 0, -1))
    return [*own, *(it for it in earlier if database.execute(query, *key_of(it)))]


class FirstTries:
    """One player's first tries, and the leaderboards that they share with everyone.

    The primary key and the conditions of each statement keep a first try single, whatever two
    copies of the arcade do at once.
    """

    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id

    def begin(self, setup: Setup, uid: str) -> None:
        """Note a new game. If it is not the first try it ends that one, which it could rehearse."""
        if not (daily := daily_of(setup)):
            return
        if earlier := self.at(daily):
            self._end(daily, earlier.uid, unplaced=UNFINISHED)
        elif setup.unranked not in (Unranked.PAST_DATE, Unranked.GUEST):
            first = FirstTry(
                **daily._asdict(),
                uid=uid,
                begun=int(time.time()),
                rules=min(spec_of(setup.game).comparable_to(setup.rules)),
                unplaced=UNDER_WAY,
            )
            self._insert(first, on_conflict="NOTHING")

    def finish(self, run: AnyRun, uid: str) -> None:
        """Store how a game ended, if it is a first try. Only its first ending counts."""
        if not (daily := daily_of(run.setup)):
            return
        status = run.status
        if why := _why_unplaced(run):
            self._end(daily, uid, unplaced=why)
            return
        with self._database.transaction(_lock_of(daily)):
            self._end(
                daily,
                uid,
                unplaced="",
                merit=_merit_of(run),
                tiebreak=status.tiebreak,
                score=status.score,
                progress="" if status.progress == status.merit_words else status.progress,
                merit_words=status.merit_words,
                variant=status.variant,
            )
            self.award(daily)

    def withdraw(self, uid: str | None = None) -> None:
        """Take the place of one first try away, or of all, and move everyone below it up."""
        for first in self.all():
            if not first.unplaced and uid in (None, first.uid):
                query = f"UPDATE first_tries SET unplaced = ? WHERE profile = ? AND {IS_DAILY}"
                with self._database.transaction(_lock_of(first.daily)):
                    self._database.execute(query, REMOVED, self._profile, *key_of(first.daily))
                    self.award(first.daily)

    def award(self, daily: Daily) -> None:
        """Give the points of their places to all whom a change in this player's try has moved."""
        if daily.game not in GAME_IDS or is_superseded(daily):
            return
        rows = self.leaders(daily, max(POINTS) + 1)
        if not rows:
            return
        outdated = f"{IS_DAILY} AND rules < ? AND points > 0"
        rows += self._select(outdated, *key_of(daily), rows[0].result.rules)
        rows += filter(None, [self.standing(daily)])
        update = f"""UPDATE first_tries SET points = ?
                     WHERE profile = ? AND {IS_DAILY} AND points = ?"""
        for profile, row in sorted({it.profile: it for it in rows}.items()):
            points = points_for(row.rank)
            values = points, profile, *key_of(daily), row.points
            if points != row.points and self._database.change(update, *values):
                change_totals(self._database, profile, daily, row.points, points)

    def abandon(self, setup: Setup, uid: str) -> None:
        """Note that a game was discarded. If it is a first try, it stays used up."""
        if daily := daily_of(setup):
            self._end(daily, uid, unplaced=UNFINISHED)

    def merge(self, other: FirstTry) -> None:
        """Add a first try from another copy of the profile, unless the one here came sooner."""
        theirs = ", ".join(f"{name} = excluded.{name}" for name in FIELDS)
        wins = f"""CASE WHEN first_tries.uid = excluded.uid
                   THEN first_tries.unplaced = '{UNDER_WAY}'
                   ELSE excluded.begun < first_tries.begun END"""
        with self._database.transaction(_lock_of(other.daily)):
            self._insert(other, on_conflict=f"UPDATE SET {theirs} WHERE {wins}")
            self.award(other.daily)

    def is_under_way(self, setup: Setup, uid: str) -> bool:
        """Tell whether this game is a first try that has yet to end."""
        own = self.at(daily) if (daily := daily_of(setup)) else None
        return own is not None and (own.uid, own.unplaced) == (uid, UNDER_WAY)

    def at(self, daily: Daily) -> FirstTry | None:
        return next(iter(self._select_own(f"AND {IS_DAILY}", *key_of(daily))), None)

    def dates(self, game: str) -> list[datetime.date]:
        """List the days on which one of a game's dailies was played."""
        query = "SELECT DISTINCT date FROM first_tries WHERE profile = ? AND game = ?"
        rows = self._database.select_own(self._profile, query, game)
        with self._database.reporting():
            return msgspec.convert([date for (date,) in rows], list[datetime.date])

    def all(self) -> list[FirstTry]:
        return self._select_own("ORDER BY game, date, mode, generator")

    def leaders(self, daily: Daily, most: int = LEADERS) -> list[RankedTry]:
        """List the leaders, and then those with no place."""
        leaders = self._leaders(daily, most)
        return [_ranked(row, rank, leaders[0]) for rank, row in enumerate(leaders, 1)]

    def ranking(self, daily: Daily) -> list[RankedTry]:
        """List the leaders, and last the player if they are lower."""
        rows = self.leaders(daily)
        if len(rows) == LEADERS and (own := self.standing(daily)) and own not in rows:
            rows.append(own)
        return rows

    def rankings_on(self, game: str, date: datetime.date) -> dict[Daily, list[RankedTry]]:
        return {it: self.ranking(it) for it in dailies_tried(self._database, game, date)}

    def standing(self, daily: Daily) -> RankedTry | None:
        """Return the player's own row, however far down it is."""
        own = self._select(f"profile = ? AND {IS_DAILY}", self._profile, *key_of(daily))
        if not (own and (leaders := self._leaders(daily, 1))):
            return None
        first = own[0].result
        ((ahead,),) = self._database.execute(
            f"""SELECT count(*) FROM first_tries
                WHERE {IS_DAILY} AND rules = ? AND unplaced = '' AND merit >= ?
                    AND (merit > ? OR (tiebreak, begun, profile) < (?, ?, ?))""",
            *(*key_of(daily), first.rules, first.merit, first.merit),
            *(first.tiebreak, first.begun, self._profile),
        )
        return _ranked(own[0], ahead + 1, leaders[0])

    def count_players(self, daily: Daily) -> int:
        query = f"SELECT count(*) FROM first_tries WHERE {IS_DAILY}"
        return int(self._database.execute(query, *key_of(daily))[0][0])

    def _select_own(self, clauses: str, *values: object) -> list[FirstTry]:
        query = f"SELECT {COLUMNS} FROM first_tries WHERE profile = ? {clauses}"
        with self._database.reporting():
            rows = self._database.select_own(self._profile, query, *values)
            return list(map(_first_try_of, rows))

    def _leaders(self, daily: Daily, most: int) -> list[RankedTry]:
        """Read the top of the index. The newest rules lead, since an upgrade may come mid-day."""
        return self._select(
            f"""{IS_DAILY} AND rules <= ?
                ORDER BY rules DESC, unplaced, merit DESC, tiebreak, begun, profile LIMIT ?""",
            *(*key_of(daily), game_info(daily.game).rules_version, most),
        )

    def _select(self, condition: str, *values: object) -> list[RankedTry]:
        rows = self._database.execute(
            f"""SELECT name, profile, points, {COLUMNS}
                FROM first_tries JOIN profiles ON profiles.id = profile
                WHERE {condition}""",
            *values,
        )
        with self._database.reporting():
            return [
                RankedTry(None, player, _first_try_of(fields), profile, points)
                for player, profile, points, *fields in rows
            ]

    def _insert(self, first: FirstTry, on_conflict: str) -> None:
        fields = msgspec.to_builtins(msgspec.structs.astuple(first))
        self._database.execute(
            f"""INSERT INTO first_tries (profile, {COLUMNS}) VALUES (?{", ?" * len(FIELDS)})
                ON CONFLICT (profile, game, date, mode, generator) DO {on_conflict}""",
            *(self._profile, *fields),
        )

    def _end(self, daily: Daily, uid: str | None, **columns: object) -> None:
        self._database.execute(
            f"""UPDATE first_tries SET {", ".join(f"{name} = ?" for name in columns)}
                WHERE profile = ? AND {IS_DAILY} AND uid = ? AND unplaced = ?""",
            *(*columns.values(), self._profile, *key_of(daily), uid, UNDER_WAY),
        )


def _lock_of(daily: Daily) -> str:
    """Name the lock on a daily's places, which is taken before any of its rows is changed."""
    return f"daily {key_of(daily)}"


def _ranked(row: RankedTry, rank: int, leader: RankedTry) -> RankedTry:
    first = row.result
    if first.unplaced:
        return row
    if first.rules != leader.result.rules:
        return row._replace(result=replace(first, unplaced=f"rules {first.rules}"))
    return row._replace(rank=rank)


def _why_unplaced(run: AnyRun) -> str:
    if run.unranked:
        return run.unranked
    if run.status.table is not None:
        return ""
    return "gave up" if run.given_up_by is not None else run.status.outcome or UNFINISHED


def _merit_of(run: AnyRun) -> int:
    status = run.status
    if status.merit is not None:
        return status.merit
    return -status.score if run.game.info.least_score_wins else status.score


def _first_try_of(row: Sequence[object]) -> FirstTry:
    return msgspec.convert(dict(zip(FIELDS, row, strict=True)), FirstTry)
