"""What time does to a table: stand-ins, forfeits, and seats that nobody comes to."""

import time
from contextlib import suppress

from games import spec_of
from games.engine.bots import bot_of, take_turn
from games.engine.game import BadOption
from games.engine.run import Drift
from saves.changes import LOBBY, announce
from saves.database import Database, Refused
from saves.tables.directory import Tables
from saves.tables.matchmaking import Matchmaking
from saves.tables.status import AWAY_SECONDS, MOST_BOT_TURNS, Seat, TableStatus
from saves.tables.table import Table

WAITING_CHECK_SECONDS = 10
CHALLENGE_SECONDS = 5 * 60
ROUND_SECONDS = 0.25
"""After so long the rest waits for the next round, since logins write through the same thread."""


def call_time(table: Table, turn_seconds: int, grace_seconds: int) -> bool:
    """Apply the clock to whoever is to act, and tell whether a bot is now to play for them."""
    with table.held() as status:
        seat, mover = status.to_act, status.mover
        if seat is None or table.seconds_left(status, turn_seconds, grace_seconds) > 0:
            return False
        if mover and table.terms.is_correspondence:
            return False  # The server's referee allows for the time that it was down.
        if mover and status.is_rated and mover.bot_turns >= MOST_BOT_TURNS:
            table.forfeit(seat, "timed out")
        else:
            _end_if_deserted(table, status)
    return not table.run().over


def _end_if_deserted(table: Table, status: TableStatus) -> None:
    """End a rated or a long game against a team whose last account has been deleted."""
    if status.outcome or not (status.is_rated or table.terms.is_correspondence):
        return
    for seat in status.vanished:
        if not table.teammates(seat, status):
            table.forfeit(seat, "timed out")
            return


def _let_others_run() -> None:
    """Hand over Python's lock, so that a bot's thinking does not delay the players' keys."""
    time.sleep(0)


class Referee:
    """A server's rounds of the tables, for all that must happen though no player is connected."""

    def __init__(self, grace_seconds: int, absence_seconds: int) -> None:
        self._grace, self._absence = grace_seconds, absence_seconds
        self._began = time.time()
        """Nobody is blamed for being away before this, when there may have been no server."""
        self._round_ends = 0.0

    def excuse_absence(self) -> None:
        """Hear that the store has failed, when nobody could have said that they were there."""
        self._began = time.time()

    def make_rounds(self, database: Database) -> None:
        self._round_ends = time.monotonic() + ROUND_SECONDS
        for table in Tables(database).due():
            try:
                with suppress(Refused):  # It has just closed.
                    self._look_at(database, table)
            except (Drift, BadOption):
                table.set_due(None)  # One table that cannot be played must not stop the rounds.
            if time.monotonic() > self._round_ends:
                return

    def _look_at(self, database: Database, table: Table) -> None:
        status = table.status()
        if not status.seats:
            table.set_due(None)
            announce(database, LOBBY)
        elif status.started:
            self._look_at_game(table, status)
        else:
            self._look_at_waiting(table)
            if table.terms.kind == "quick" and (owner := table.status().owner):
                Matchmaking(database, owner.profile).pair(table)

    def _look_at_game(self, table: Table, status: TableStatus) -> None:
        if status.vanished or status.to_act is None:
            table.run()  # Playing the log through must not hold up others' writes.
            with table.held() as status:
                table.catch_up()
                _end_if_deserted(table, status)
                table.announce(status)
            status = table.status()
        if status.outcome or not (status.is_rated or table.terms.is_correspondence):
            table.set_due(None)
        elif table.terms.is_correspondence:
            self._look_at_correspondence(table, status)
        else:
            self._end_if_abandoned(table, status)

    def _look_at_waiting(self, table: Table) -> None:
        with table.held() as status:
            terms, seats, now = table.terms, status.seats.values(), time.time()
            if status.started:
                return
            table.set_due(None if terms.is_correspondence else now + WAITING_CHECK_SECONDS)
            # Nobody is left to announce that they have dropped, or been deleted.
            if not (status.due and all(it.is_connected for it in seats)):
                table.announce(status)
            if terms.is_by_invitation and len(seats) < 2:
                table.cancel(f"The {terms.kind} has lapsed.")
            elif not terms.is_correspondence:
                self._free_seats(table, status, waited=now - status.turn_began)

    def _free_seats(self, table: Table, status: TableStatus, waited: float) -> None:
        kind, seats = table.terms.kind, status.seats.values()
        gone = [it for it in seats if self._has_gone(it)]
        if table.terms.is_by_invitation:
            if gone or waited > CHALLENGE_SECONDS:
                table.cancel(f"The {kind} has lapsed.")
            return
        if kind == "open" and len(gone) == len(seats):
            del gone[:1]  # The table waits for its owner, who may have handed out its code.
            table.set_due(None)
        is_late = kind == "quick" and len(seats) > 1 and waited > self._grace
        for seat in seats:
            if seat in gone:
                table.leave(seat.profile)
            elif is_late and seat.is_away:
                table.leave(seat.profile, "You missed your quick match.")

    def _has_waited(self) -> bool:
        """Tell whether those whose time ran out with the server down have had time to return."""
        return time.time() > self._began + self._absence

    def _has_gone(self, seat: Seat) -> bool:
        return not seat.is_connected and time.time() > max(seat.seen, self._began) + self._grace

    def _look_at_correspondence(self, table: Table, status: TableStatus) -> None:
        if table.seconds_left(status, 0, 0) <= 0 and status.mover and not self._has_waited():
            return
        table.run()
        with table.held() as status:
            is_late = status.mover and table.seconds_left(status, 0, 0) <= 0
            if is_late and status.to_act is not None and self._has_waited():
                table.forfeit(status.to_act, "timed out")
            elif status.mover and not is_late:
                table.schedule(status)
        bot = bot_of(spec_of(table.setup.game), table.setup)
        while True:
            run = table.run().copy()  # A move that comes after this makes the bot's void.
            if not call_time(table, 0, 0) or (seat := run.status.to_act) is None:
                return
            table.act_for_bot(run.tick, take_turn(bot, run, seat, _let_others_run))
            if time.monotonic() > self._round_ends:
                return

    def _end_if_abandoned(self, table: Table, status: TableStatus) -> None:
        """Put players out in the order in which they left, the one to move first of equals."""
        if (end := self._abandoned_at(status)) > time.time():
            table.set_due(end)
            return
        table.run()
        with table.held() as status:
            if self._abandoned_at(status) > time.time():
                return
            left_at = dict.fromkeys(range(table.size), 0.0)
            for at, seat in status.seated.items():
                left_at[at] = seat.seen - AWAY_SECONDS * (at == status.to_act)
            for at in sorted(left_at, key=left_at.__getitem__):
                has_left = at in status.seats and status.seats[at].has_left
                if not (has_left or table.status().outcome):
                    table.forfeit(at, "timed out")

    def _abandoned_at(self, status: TableStatus) -> float:
        return max([self._began, *(it.seen for it in status.seated.values())]) + self._absence
