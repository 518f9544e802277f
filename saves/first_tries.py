"""Each player's first try at each daily, and the leaderboards that they make."""

import datetime
import time
from typing import Annotated, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from games import game_info, spec_of
from games.engine.log import Setup
from games.engine.run import AnyRun
from games.engine.unranked import Unranked
from saves.database import Database
from saves.scores import Figure, ProgressWords, RulesVersion, Uid

Words: TypeAlias = Annotated[str, Meta(max_length=40)]

UNDER_WAY, UNFINISHED = "under way", "unfinished"


class FirstTry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The first game that a player began of one daily. Its figures are those of its `Status`."""

    game: str
    date: datetime.date
    uid: Uid | None = None
    """It is `None` if the day was played in 0.1.0, which did not note which try came first."""
    begun: Figure = 0
    """Seconds since 1970."""
    rules: RulesVersion = 1
    unplaced: Words = ""
    """Why it has no place on the leaderboard, if it has none: `under way`, `gave up`."""
    score: Figure = 0
    progress: ProgressWords = ""
    tiebreak: Figure = 0
    merit: int | None = None
    merit_words: Words = ""
    variant: Words = ""

    @property
    def has_ended(self) -> bool:
        """Whether it was played to an end, even by giving up, while it was the only try."""
        return self.uid is not None and self.unplaced not in (UNDER_WAY, UNFINISHED)


class RankedTry(NamedTuple):
    """A row of a leaderboard of first tries."""

    rank: int | None
    player: str
    result: FirstTry


class FirstTries:
    """One player's first tries, and the leaderboards that they share with everyone."""

    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id

    def begin(self, setup: Setup, uid: str) -> None:
        """Note a new game. If it is not the first try it ends that one, which it could rehearse."""
        if not setup.daily:
            return
        first = self.at(setup.game, setup.date)
        if first and first.unplaced == UNDER_WAY:
            self._put(replace(first, unplaced=UNFINISHED))
        elif not first and setup.unranked not in (Unranked.PAST_DATE, Unranked.GUEST):
            self._put(
                FirstTry(
                    game=setup.game,
                    date=setup.date,
                    uid=uid,
                    begun=int(time.time()),
                    rules=setup.rules,
                    unplaced=UNDER_WAY,
                )
            )

    def finish(self, run: AnyRun, uid: str) -> None:
        """Store how a game ended, if it is a first try. Only its first ending counts."""
        if first := self._under_way(run.setup, uid):
            status = run.status
            self._put(
                replace(
                    first,
                    unplaced=_why_unplaced(run),
                    score=status.score,
                    progress=status.progress,
                    tiebreak=status.tiebreak,
                    merit=status.merit,
                    merit_words=status.merit_words,
                    variant=status.variant,
                )
            )

    def abandon(self, setup: Setup, uid: str) -> None:
        """Note that a game was discarded. If it is a first try, it stays used up."""
        if first := self._under_way(setup, uid):
            self._put(replace(first, unplaced=UNFINISHED))

    def merge(self, other: FirstTry) -> None:
        """Add a first try from another copy of the profile, unless the one here came sooner."""
        here = self.at(other.game, other.date)
        if here and here.uid == other.uid:
            wins = here.unplaced == UNDER_WAY
        else:
            wins = not here or other.begun < here.begun
        if wins:
            self._put(other)

    def at(self, game: str, date: datetime.date) -> FirstTry | None:
        query = "SELECT about FROM first_tries WHERE game = ? AND date = ? AND profile = ?"
        rows = self._database.execute(query, game, date.isoformat(), self._profile)
        return self._decode(rows[0][0]) if rows else None

    def all(self) -> list[FirstTry]:
        query = "SELECT about FROM first_tries WHERE profile = ? ORDER BY date, game"
        return [self._decode(about) for (about,) in self._database.execute(query, self._profile)]

    def ranking(self, game: str, date: datetime.date) -> list[RankedTry]:
        """Rank everyone's first tries at a daily. Those with no place come last, as they began."""
        rows = self._database.execute(
            """SELECT name, about FROM first_tries JOIN profiles ON profiles.id = profile
               WHERE game = ? AND date = ? ORDER BY profile""",
            *(game, date.isoformat()),
        )
        tries = [(player, first) for player, about in rows if (first := self._decode(about)).uid]
        tries.sort(key=lambda row: row[1].begun)
        versions = _ranked_versions(game, {first.rules for _, first in tries})
        placed, unplaced = [], []
        for player, first in tries:
            if why := first.unplaced or ("" if first.rules in versions else f"rules {first.rules}"):
                unplaced.append(RankedTry(None, player, replace(first, unplaced=why)))
            else:
                placed.append((player, first))
        placed.sort(key=lambda row: (-_merit_of(row[1]), row[1].tiebreak))
        return [RankedTry(rank, *row) for rank, row in enumerate(placed, 1)] + unplaced

    def _under_way(self, setup: Setup, uid: str) -> FirstTry | None:
        first = self.at(setup.game, setup.date) if setup.daily else None
        return first if first and first.uid == uid and first.unplaced == UNDER_WAY else None

    def _put(self, first: FirstTry) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO first_tries VALUES (?, ?, ?, ?)",
            *(self._profile, first.game, first.date.isoformat(), msgspec.json.encode(first)),
        )

    def _decode(self, about: bytes) -> FirstTry:
        with self._database.reporting():
            return msgspec.json.decode(about, type=FirstTry)


def _why_unplaced(run: AnyRun) -> str:
    if run.unranked:
        return run.unranked
    if run.status.table is not None:
        return ""
    return "gave up" if run.given_up_by is not None else run.status.outcome or UNFINISHED


def _ranked_versions(game: str, played: set[int]) -> tuple[int, ...]:
    """Choose the newest rules known here, since an upgrade may change them within a day."""
    spec = spec_of(game)
    known = (version for version in played if version <= spec.info.rules_version)
    return spec.comparable_to(max(known, default=1))


def _merit_of(first: FirstTry) -> int:
    if first.merit is not None:
        return first.merit
    return -first.score if game_info(first.game).least_score_wins else first.score
