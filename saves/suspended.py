"""Games under way. Each is saved as it is played, so to quit is to suspend it."""

import os
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from games import game_info, load_game
from games.engine import codec
from games.engine.game import GIVE_UP, AnyGame
from games.engine.log import Entry, Setup
from games.engine.run import Drift, Run
from saves.database import Database, StoreError
from saves.recordings import decode_entries, encode_entries, recording_of
from saves.replays import Replay, Replays
from saves.scores import Score, Scores

AnyRun: TypeAlias = Run[Any, Any]


class Suspended(Struct, frozen=True):
    """What a menu needs to know of a suspended game."""

    id: int
    uid: str
    setup: Setup
    score: int
    progress: str
    tick: int


class SuspendedGames:
    def __init__(
        self, database: Database, profile_id: int, scores: Scores, replays: Replays
    ) -> None:
        self.database = database
        self.profile = profile_id
        self.scores = scores
        self.replays = replays

    def all(self, game: str | None = None) -> list[Suspended]:
        """The one played last comes first."""
        rows = self.database.rows(
            """SELECT id, uid, setup, score, progress, tick FROM suspended
               WHERE profile = ? ORDER BY revision DESC""",
            self.profile,
        )
        with self.database.reporting():
            games = [
                Suspended(row, uid, msgspec.json.decode(setup, type=Setup), *rest)
                for row, uid, setup, *rest in rows
            ]
        return [each for each in games if game in (None, each.setup.game)]

    def never_played(self, game: str) -> list[Suspended]:
        """Those that were opened and left without a move."""
        query = "SELECT suspended FROM suspended_log WHERE suspended = ? AND instr(entries, ?)"
        return [it for it in self.all(game) if not self.database.rows(query, it.id, b'"move"')]

    def begin(self, run: AnyRun, uid: str | None = None) -> "Slot":
        """A place of its own for a new game: it never takes another's."""
        return Slot(self, run, uid or os.urandom(8).hex())

    def resume(self, game: Suspended) -> "Slot | None":
        """The game exactly as it was left, or `None` if another copy has since ended it."""
        with self.database.transaction():
            found = self.database.rows(
                "SELECT revision, tick, digest, state FROM suspended WHERE id = ?", game.id
            )
            pieces = self.database.rows(
                "SELECT entries FROM suspended_log WHERE suspended = ? ORDER BY id", game.id
            )
            log = decode_entries(b"".join(piece for (piece,) in pieces))
        if not found:
            return None
        revision, tick, digest, cached = found[0]
        rules = load_game(game.setup.game)
        if (state := _state_in(cached, digest, rules)) is not None:
            run = Run(rules, game.setup, state=state, log=log, tick=tick)
        else:
            run = self._rebuild(Run(rules, game.setup), log, tick)
        return Slot(self, run, game.uid, (game.id, revision), len(log) if state else None)

    def discard(self, game: Suspended) -> None:
        """Where wins are counted this is giving up, or no streak would ever end."""
        if game_info(game.setup.game).counts_wins and (slot := self.resume(game)):
            slot.run.act(GIVE_UP)
            slot.save()
        self.database.rows("DELETE FROM suspended WHERE id = ?", game.id)

    def _rebuild(self, run: AnyRun, log: list[Entry], tick: int) -> AnyRun:
        try:
            for entry in log:
                run.follow(entry)
            run.advance_to(tick)
        except Drift as drift:
            raise StoreError(self.database.path, f"holds a damaged game: {drift}") from None
        return run


class Slot:
    """Keeps one run saved. If another copy saves the same game, both versions are kept."""

    def __init__(
        self,
        games: SuspendedGames,
        run: AnyRun,
        uid: str,
        claim: tuple[int, int] | None = None,
        entries_saved: int | None = None,
    ) -> None:
        self.run = run
        self.uid = uid
        self.seat = 0
        """Whose outcome its replay is listed with."""
        self._games = games
        self._database = games.database
        self._claim = claim
        """The row's id, and its revision when this copy last read or wrote it."""
        self._entries_saved = entries_saved

    def save(self, *, trust_state: bool = True) -> None:
        """Suspend the game or, if it is over, score it. After a crash, trust only the log."""
        with self._database.transaction():
            row = self._claimed_row()
            if self.run.over:
                self._finish(row)
                return
            claim = self._write(row, trust_state)
        self._claim, self._entries_saved = claim, len(self.run.log)

    def discard(self) -> None:
        self._database.rows("DELETE FROM suspended WHERE id = ?", self._claimed_row())

    def _claimed_row(self) -> int | None:
        query = "SELECT id FROM suspended WHERE id = ? AND revision = ?"
        return self._claim[0] if self._claim and self._database.rows(query, *self._claim) else None

    def _finish(self, row: int | None) -> None:
        setup, status = self.run.setup, self.run.status
        self._database.rows("DELETE FROM suspended WHERE id = ?", row)
        is_best, table = False, "" if self.run.unranked else status.table or ""
        if self.run.unranked is None and status.table is not None:
            figures = status.score, status.progress, setup.date, setup.daily
            result = Score(self.uid, setup.game, *figures, status.table, status.tiebreak)
            self._games.scores.add(result)
            is_best = self._games.scores.is_own_best(result)
        ending = (
            status.score,
            status.progress,
            status.outcome_for(self.seat) or "lost",
            is_best,
            setup.daily,
        )
        self._games.replays.add(
            Replay(self.uid, setup.game, setup.date, *ending, self.run.tick, table),
            recording_of(self.run),
        )

    def _write(self, row: int | None, trust_state: bool) -> tuple[int, int]:
        run, sql = self.run, self._database.rows
        saved = self._entries_saved if row else None
        if row is None:
            ((row,),) = sql(
                "INSERT INTO suspended (profile, uid, setup) VALUES (?, ?, ?) RETURNING id",
                *(self._games.profile, self.uid, msgspec.json.encode(run.setup)),
            )
        if saved is None:
            sql("DELETE FROM suspended_log WHERE suspended = ?", row)
        if unsaved := run.log[saved:]:
            sql("INSERT INTO suspended_log VALUES (NULL, ?, ?)", row, encode_entries(unsaved))
        cache = (run.digest(), codec.encode(run.state)) if trust_state else (None, None)
        ((revision,),) = sql(
            """UPDATE suspended SET score = ?, progress = ?, tick = ?, digest = ?, state = ?,
                   revision = (SELECT max(revision) + 1 FROM suspended)
               WHERE id = ? RETURNING revision""",
            *(run.status.score, run.status.progress, run.tick, *cache, row),
        )
        return row, revision


def _state_in(cached: bytes | None, digest: str | None, game: AnyGame) -> Any | None:
    """The cached state, if it is there and fits its digest."""
    try:
        state = codec.decode(cached or b"", game.state_type)
    except msgspec.DecodeError:
        return None
    return state if codec.fingerprint(state) == digest else None
