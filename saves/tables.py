"""Shared tables. The store is their one authority: an action counts once it is in the log."""

import os
import time
from typing import NamedTuple

import msgspec

from games import open_run, spec_of
from games.engine.game import GIVE_UP, Action, IllegalAction
from games.engine.log import Entry, Move, Setup
from games.engine.run import AnyRun
from saves.accounts import new_code
from saves.chat import ChatLog
from saves.database import Database, Refused
from saves.recordings import MOST_TURN_ACTIONS
from saves.suspended import known_setup

AWAY_SECONDS = 6
"""How long a silent seat takes to count as away. A seated screen reports in far more often."""
MOST_TABLES = 5


class Seat(NamedTuple):
    profile: int
    name: str
    seen: float

    @property
    def is_away(self) -> bool:
        return time.time() - self.seen > AWAY_SECONDS


class TableStatus(NamedTuple):
    """How a table stands, apart from its game."""

    seats: dict[int, Seat]
    started: bool
    turn_began: float


class Table:
    """One shared table in the store: its seats, its log, its clock and its chat."""

    def __init__(self, database: Database, code: str, uid: str, setup: Setup, size: int) -> None:
        self._database = database
        self.code, self.uid, self.setup, self.size = code, uid, setup, size
        self.chat = ChatLog(database, code)
        self._run: AnyRun | None = None
        self._moves: list[Entry] = []
        self._handed_out = 0

    def status(self) -> TableStatus:
        sql = self._database.execute
        rows = sql(
            """SELECT seat, profile, name, seen FROM seats JOIN profiles ON id = profile
               WHERE code = ?""",
            self.code,
        )
        clock = sql("SELECT started, turn_began FROM tables WHERE code = ?", self.code) or [(0, 0)]
        return TableStatus(
            {seat: Seat(*rest) for seat, *rest in rows}, bool(clock[0][0]), clock[0][1]
        )

    def sit(self, profile: int) -> int:
        """Seat a player: in their own seat again or, before the start, the first free one."""
        with self._database.transaction():
            seats, started, _ = self.status()
            if all(it.is_away for it in seats.values()):
                # Nobody has been waiting, as after a restart, so no clock has run out.
                self._database.execute(
                    "UPDATE seats SET seen = ? WHERE code = ?", time.time(), self.code
                )
                self._start_clock()
            seat = next((at for at, it in seats.items() if it.profile == profile), None)
            if seat is None:
                if started or len(seats) == self.size:
                    raise Refused("That table is full, or has begun.")
                seat = min(set(range(self.size)) - set(seats))
            query = """INSERT INTO seats VALUES (?, ?, ?, ?) ON CONFLICT (code, seat)
                       DO UPDATE SET seen = excluded.seen WHERE seats.profile = excluded.profile"""
            if not self._database.change(query, self.code, seat, profile, time.time()):
                raise Refused("Someone has just taken that seat.")
            return seat

    def change_seat(self, profile: int, seat: int) -> None:
        with self._database.transaction():
            seats, started, _ = self.status()
            if not started and seat not in seats:
                query = "UPDATE seats SET seat = ? WHERE code = ? AND profile = ?"
                self._database.execute(query, seat, self.code, profile)

    def report_in(self, profile: int) -> None:
        query = "UPDATE seats SET seen = ? WHERE code = ? AND profile = ?"
        self._database.execute(query, time.time(), self.code, profile)

    def leave(self, profile: int) -> None:
        self._database.execute(
            "DELETE FROM seats WHERE code = ? AND profile = ?", self.code, profile
        )

    def start(self) -> None:
        self._database.execute("UPDATE tables SET started = 1 WHERE code = ?", self.code)
        self._start_clock()

    def _start_clock(self) -> None:
        self._database.execute(
            "UPDATE tables SET turn_began = ? WHERE code = ?", time.time(), self.code
        )

    def run(self) -> AnyRun:
        """Return the game as the log has it now. It is not for showing, since it runs ahead."""
        self._run = self._run or open_run(self.setup)
        query = (
            "SELECT tick, seat, action FROM table_log WHERE code = ? AND tick >= ? ORDER BY tick"
        )
        for row in self._database.execute(query, self.code, self._run.tick):
            self._moves.append(Move(*row))
            self._run.follow(self._moves[-1])
        return self._run

    def news(self) -> tuple[list[Entry], int]:
        tick = self.run().tick
        fresh, self._handed_out = self._moves[self._handed_out :], len(self._moves)
        return fresh, tick

    def act(self, profile: int, action: Action) -> None:
        """Play an action for whichever seat is this player's, and no other."""
        with self._database.transaction():
            seats = self.status().seats
            seat = next((at for at, it in seats.items() if it.profile == profile), None)
            if seat is None:
                raise IllegalAction("you have no seat at this table")
            if action in spec_of(self.setup.game).seats.solo_actions:
                raise IllegalAction(f"there is no {action} at a shared table")
            self._append(seat, action)

    def seconds_left(self, turn_seconds: int, grace_seconds: int) -> float:
        """Return the time until a bot plays for whoever is to act."""
        seats, _, turn_began = self.status()
        seat = seats.get(self.run().status.to_act or 0)
        if seat is None:
            return 0
        now, deadline = time.time(), turn_began + turn_seconds
        return (min(deadline, seat.seen + grace_seconds) if seat.is_away else deadline) - now

    def act_for_bot(self, tick: int, action: Action) -> None:
        """Play a bot's action. Every seated screen works out the same one, and the first counts."""
        with self._database.transaction():
            run = self.run()
            if run.tick == tick and run.status.to_act is not None:
                self._append(run.status.to_act, action)

    def _append(self, seat: int, action: Action) -> None:
        run = self.run()
        if run.tick >= MOST_TURN_ACTIONS - 1:
            action = GIVE_UP
        trial = run.copy()
        trial.act(action, seat)
        self._database.execute(
            "INSERT INTO table_log VALUES (?, ?, ?, ?)", self.code, run.tick, seat, action
        )
        if trial.status.to_act != run.status.to_act:
            self._start_clock()


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, host: int, setup: Setup, size: int, is_listed: bool) -> Table:
        with self._database.transaction():
            if len(self.of(host)) >= MOST_TABLES:
                raise Refused(f"You are at {MOST_TABLES} tables already.")
            while self.with_code(code := new_code(5)):
                continue
            uid = os.urandom(8).hex()
            row = code, uid, msgspec.json.encode(setup), size, int(is_listed), time.time()
            self._database.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, 0, ?)", *row)
            table = Table(self._database, code, uid, setup, size)
            table.sit(host)
            return table

    def with_code(self, code: str) -> Table | None:
        return next(iter(self._where("code = ?", code.strip().upper())), None)

    def with_uid(self, uid: str) -> Table | None:
        return next(iter(self._where("uid = ?", uid)), None)

    def of(self, profile: int) -> list[Table]:
        return self._where("code IN (SELECT code FROM seats WHERE profile = ?)", profile)

    def listed(self) -> list[Table]:
        """List the public tables that someone is waiting at."""
        waiting = """started = 0 AND listed = 1
                     AND EXISTS (SELECT 1 FROM seats WHERE seats.code = tables.code AND seen > ?)"""
        return self._where(waiting, time.time() - AWAY_SECONDS)

    def _where(self, condition: str, value: object) -> list[Table]:
        rows = self._database.execute(
            f"SELECT code, uid, setup, size FROM tables WHERE {condition}", value
        )
        with self._database.reporting():
            return [
                Table(self._database, code, uid, setup, size)
                for code, uid, header, size in rows
                if (setup := known_setup(header))
            ]
