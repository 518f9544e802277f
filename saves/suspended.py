"""Games under way. Each is saved as it is played, so to quit is to suspend it."""

import os
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from games import checked_setup, daily_of, game_info, open_run, spec_of, why_unknown
from games.engine.daily import Daily
from games.engine.game import GIVE_UP, NeedsNewerVersion, Outcome, Status
from games.engine.log import Entry, Move, Setup
from games.engine.run import AnyRun, Drift
from games.engine.snapshot import Snapshot
from games.engine.unranked import Unranked
from saves.changes import announce, announce_records, game_topic
from saves.database import Database, StoreError, player_lock
from saves.first_tries import FirstTries
from saves.recordings import FORMAT_VERSION, decode_entries, encode_entries, recording_of
from saves.replays import Replays
from saves.scores import Scores
from saves.scoring import enter_score
from saves.spoilers import SpoiledDailies

NEXT_REVISION = "(SELECT coalesce(max(revision), 0) + 1 FROM suspended WHERE profile = ?)"
ADD_TO_LOG = "INSERT INTO suspended_log (suspended, entries) VALUES (?, ?)"


class DamagedGame(StoreError):
    """One suspended game's log cannot be played. The rest of the store may be sound."""


class Suspended(Struct, frozen=True):
    """What a menu needs to know of a suspended game."""

    id: int
    uid: str
    setup: Setup
    score: int
    progress: str
    tick: int


class StoredGame(Struct, frozen=True):
    """A suspended game as it is stored, which this release may not be able to play."""

    uid: str
    header: bytes
    log: bytes
    score: int
    progress: str
    tick: int


class _StoredSetup(Setup, frozen=True, kw_only=True):
    format: int = FORMAT_VERSION


class SuspendedGames:
    """One player's unfinished games."""

    def __init__(
        self,
        database: Database,
        profile_id: int,
        scores: Scores,
        replays: Replays,
        first_tries: FirstTries,
        spoiled: SpoiledDailies,
    ) -> None:
        self.database = database
        self.profile = profile_id
        self.scores = scores
        self.replays = replays
        self.first_tries = first_tries
        self.spoiled = spoiled
        self._refused: set[int] = set()
        """Games whose options proved to be a later release's, which only the rules can tell."""

    def all(self, game: str | None = None) -> list[Suspended]:
        """List the games that this release can continue, the one played last first."""
        query = """SELECT id, uid, setup, score, progress, tick FROM suspended
                   WHERE profile = ? ORDER BY revision DESC"""
        rows = self.database.select_own(self.profile, query)
        with self.database.reporting():
            return [
                Suspended(row, uid, setup, *rest)
                for row, uid, header, *rest in rows
                if row not in self._refused
                and (setup := known_setup(header))
                and game in (None, setup.game)
            ]

    def tries_at(self, daily: Daily) -> list[Suspended]:
        """List the unfinished tries at a daily."""
        return [it for it in self.all(daily.game) if daily_of(it.setup) == daily]

    def logs_at(self, daily: Daily) -> Iterator[list[Entry]]:
        """Read the log of each unfinished try at a daily, unless it is damaged."""
        for each in self.tries_at(daily):
            with suppress(msgspec.DecodeError):
                yield decode_entries(self._log_of(each.id))

    def never_played(self, game: str | None = None) -> list[Suspended]:
        """List the games that were opened and left without a move."""
        query = "SELECT id FROM suspended WHERE profile = ? AND untouched_since IS NOT NULL"
        untouched = {row for (row,) in self.database.select_own(self.profile, query)}
        return [it for it in self.all(game) if it.id in untouched]

    def begin(self, run: AnyRun, uid: str | None = None) -> "SaveSlot":
        """Give a new game a slot of its own: it never takes another's.

        A game that brings its `uid` was begun elsewhere, so it is no new try at a daily.
        """
        return SaveSlot(self, run, uid or os.urandom(8).hex(), is_new=uid is None)

    def resume(self, game: Suspended) -> "SaveSlot | None":
        """Open a game exactly as it was left. It is `None` if another copy has since ended it."""
        with self.database.transaction(player_lock(self.profile)):
            found = self.database.execute(
                "SELECT revision, tick, digest, state FROM suspended WHERE id = ?", game.id
            )
            lines = self._log_of(game.id)
        if not found:
            return None
        revision, tick, fingerprint, state = found[0]
        try:
            setup, log = checked_setup(game.setup), decode_entries(lines)
            run = open_run(setup, log, tick, Snapshot(fingerprint, state) if state else None)
        except NeedsNewerVersion:
            self._refused.add(game.id)
            raise
        except (Drift, msgspec.DecodeError) as drift:
            raise DamagedGame(self.database.path, f"holds a damaged game: {drift}") from None
        # A log that was played again gains digests of its own, and must then be written whole.
        return SaveSlot(
            self, run, game.uid, (game.id, revision), len(log) if run.log == log else None
        )

    def discard(self, game: Suspended) -> None:
        """Delete a game. Where wins are counted this is giving up, or no streak would ever end."""
        with suppress(DamagedGame):
            if game_info(game.setup.game).counts_wins and (slot := self.resume(game)):
                slot.run.act(GIVE_UP)
                slot.save()
        self.delete(game.id, game.setup, game.uid)

    def delete(self, row: int | None, setup: Setup, uid: str) -> None:
        """Delete a game that has not ended."""
        with self.database.transaction(player_lock(self.profile)):
            self.database.execute("DELETE FROM suspended WHERE id = ?", row)
            self.first_tries.abandon(setup, uid)

    def unrank_secrets(self) -> int:
        """Unrank each game that an export would give away, and count them."""
        games = [it for it in self.all() if game_info(it.setup.game).has_secrets]
        ranked = [it for it in games if not it.setup.unranked]
        for game in ranked:
            setup = msgspec.json.encode(replace(game.setup, unranked=Unranked.EXPORTED))
            self.database.execute("UPDATE suspended SET setup = ? WHERE id = ?", setup, game.id)
            announce_records(self.database, self.profile)
        return len(ranked)

    def is_exported(self, uid: str) -> bool:
        query = "SELECT setup FROM suspended WHERE profile = ? AND uid = ?"
        setups = (known_setup(it) for (it,) in self.database.select_own(self.profile, query, uid))
        return any(it and it.unranked == Unranked.EXPORTED for it in setups)

    def ticks_reached(self) -> dict[str, int]:
        """Say how far each game has been played, by its uid."""
        query = "SELECT uid, max(tick) FROM suspended WHERE profile = ? GROUP BY uid"
        return dict(self.database.execute(query, self.profile))

    def stored(self) -> dict[int, StoredGame]:
        """Read every game without opening it, by its id, the one played last last."""
        query = """SELECT id, uid, setup, score, progress, tick FROM suspended
                   WHERE profile = ? ORDER BY revision"""
        with self.database.transaction(player_lock(self.profile)):
            return {
                row: StoredGame(uid, header, self._log_of(row), *rest)
                for row, uid, header, *rest in self.database.execute(query, self.profile)
            }

    def add_stored(self, game: StoredGame) -> None:
        """Keep a game without opening it. Its log rebuilds it when some release can."""
        with self.database.transaction(player_lock(self.profile)):
            row = self.database.insert(
                f"""INSERT INTO suspended
                        (profile, uid, setup, score, progress, tick, untouched_since, revision)
                    VALUES (?, ?, ?, ?, ?, ?, ?, {NEXT_REVISION})""",
                *(self.profile, game.uid, game.header, game.score, game.progress, game.tick),
                *(None if b'"move"' in game.log else time.time(), self.profile),
            )
            self.database.execute(ADD_TO_LOG, row, game.log)

    def _log_of(self, row: int) -> bytes:
        query = "SELECT entries FROM suspended_log WHERE suspended = ? ORDER BY id"
        return b"".join(piece for (piece,) in self.database.execute(query, row))


def known_setup(header: bytes) -> Setup | None:
    """Decode a stored setup. It is `None` if its format, game or version is a later release's."""
    try:
        if msgspec.json.decode(header, type=_StoredSetup).format != FORMAT_VERSION:
            return None
    except msgspec.ValidationError:
        return None
    setup = msgspec.json.decode(header, type=Setup)
    return None if why_unknown(setup) else setup


class _Moment(NamedTuple):
    """All that a save needs of a run that may go on. Its log only ever grows."""

    status: Status
    tick: int
    entries: int
    snapshot: Snapshot | None


class SaveSlot:
    """Keeps one run saved. If another copy saves the same game, both versions are kept."""

    def __init__(
        self,
        games: SuspendedGames,
        run: AnyRun,
        uid: str,
        claim: tuple[int, int] | None = None,
        entries_saved: int | None = None,
        *,
        is_new: bool = False,
    ) -> None:
        self.run = run
        self.uid = uid
        self.seat = spec_of(run.setup.game).seats.people(run.setup.options)[0]
        """The seat whose outcome the replay is listed with."""
        self._is_watched = False
        self._games = games
        self._database = games.database
        self._claim = claim
        """The row's id, and its revision when this copy last read or wrote it."""
        self._entries_saved = entries_saved
        self._is_new = is_new
        """Whether the game began here, and has never been saved."""
        self._unrank_if_spoiled(run.status)

    @property
    def outcome(self) -> Outcome | None:
        return spec_of(self.run.setup.game).seats.outcome_for(self.seat, self.run.status)

    def save(self, *, trust_state: bool = True) -> None:
        """Suspend the game or, if it is over, score it. After a crash, trust only the log."""
        self.prepare_save(trust_state)()

    def prepare_save(self, trust_state: bool) -> Callable[[], None]:
        """Return what saves the game as it is now. Another thread may call that as play goes on."""
        run = self.run
        snapshot = Snapshot.of(run.state) if trust_state and not run.over else None
        return partial(self._save, _Moment(run.status, run.tick, len(run.log), snapshot))

    def _save(self, moment: _Moment) -> None:
        with self._database.transaction(player_lock(self._games.profile)):
            self._games.spoiled.add_if_aided(self.run.setup, moment.status)
            if self._is_new:
                self._spoil_if_tried_before()
            self._unrank_if_spoiled(moment.status)
            if self._is_new:
                self._games.first_tries.begin(self.run.setup, self.uid)
            row, claim = self._claimed_row(), None
            if self._is_watched:
                announce(self._database, game_topic(self.uid))
            if moment.status.outcome is not None:
                self._finish(row)
            else:
                claim = self._write(row, moment)
        self._claim, self._entries_saved, self._is_new = claim, moment.entries, False

    def tell_spectators(self, is_watched: bool) -> None:
        """Announce each save from now on, and any that a new spectator has missed, or cease to."""
        self._is_watched = is_watched
        if is_watched:
            self._database.worker.run(partial(announce, self._database, game_topic(self.uid)))

    def discard(self) -> None:
        with self._database.transaction(player_lock(self._games.profile)):
            self._games.delete(self._claimed_row(), self.run.setup, self.uid)

    def _spoil_if_tried_before(self) -> None:
        daily = daily_of(self.run.setup) if self.run.game.info.daily_has_one_try else None
        if daily and self._games.first_tries.at(daily):
            self._games.spoiled.add(daily, Unranked.SECOND_TRY)

    def _unrank_if_spoiled(self, status: Status) -> None:
        """Every try is begun, resumed and ended in a slot, so none escapes this."""
        if status.unranked:
            return
        if not self.run.setup.unranked:
            self.run.setup = self._games.spoiled.applied_to(self.run.setup)
        # Another connection may export a game while this one plays it.
        may_be_known = self.run.game.info.has_secrets and not self.run.setup.unranked
        if may_be_known and self._games.is_exported(self.uid):
            self.run.setup = replace(self.run.setup, unranked=Unranked.EXPORTED)

    def _claimed_row(self) -> int | None:
        """Find this game's row, unless another copy has saved it. Writing it holds it."""
        query = "UPDATE suspended SET uid = uid WHERE id = ? AND revision = ?"
        is_ours = self._claim and self._database.change(query, *self._claim)
        return self._claim[0] if self._claim and is_ours else None

    def _finish(self, row: int | None) -> None:
        games = self._games
        self._database.execute("DELETE FROM suspended WHERE id = ?", row)
        replay = enter_score(games.scores, self.run, self.uid, self.outcome or "lost")
        games.first_tries.finish(self.run, self.uid)
        is_imported = self.run.setup.unranked == Unranked.IMPORTED
        games.replays.note_daily(self.uid, daily_of(self.run.setup))
        games.replays.add(replay, zlib.compress(recording_of(self.run)), is_imported)

    def _write(self, row: int | None, moment: _Moment) -> tuple[int, int]:
        run, execute = self.run, self._database.execute
        saved = self._entries_saved if row else None
        if row is None:
            row = self._database.insert(
                "INSERT INTO suspended (profile, uid, setup, untouched_since) VALUES (?, ?, ?, ?)",
                *(self._games.profile, self.uid, msgspec.json.encode(run.setup), time.time()),
            )
        if saved is None:
            execute("DELETE FROM suspended_log WHERE suspended = ?", row)
        if unsaved := run.log[saved : moment.entries]:
            execute(ADD_TO_LOG, row, encode_entries(unsaved))
        status, snapshot = moment.status, moment.snapshot or (None, None)
        touched = "untouched_since = NULL," * any(isinstance(it, Move) for it in unsaved)
        execute(
            f"""UPDATE suspended SET score = ?, progress = ?, tick = ?, digest = ?, state = ?,
                    {touched} revision = {NEXT_REVISION}
                WHERE id = ?""",
            *(status.score, status.progress, moment.tick, *snapshot, self._games.profile, row),
        )
        ((revision,),) = execute("SELECT revision FROM suspended WHERE id = ?", row)
        return row, revision
