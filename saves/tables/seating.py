"""Who sits at a table: joining it, being invited, leaving, and what its owner may do."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from saves.blocks import Blocks
from saves.changes import LOBBY, announce, player_topic, table_topic
from saves.database import Database, Refused
from saves.presence import LEASE_SECONDS
from saves.tables.messages import leave_message
from saves.tables.status import AWAY_SECONDS, Seat, TableStatus, Terms

MOST_TABLES, MOST_WAITING_TABLES = 20, 5


class Seating:
    """The seats of one table."""

    def __init__(self, database: Database, code: str, size: int, terms: Terms) -> None:
        self._database = database
        self.code, self.size, self.terms = code, size, terms

    def status(self) -> TableStatus:
        rows = self._database.execute(
            """SELECT seat, profile, name, seen, state, bot_turns, guest,
                   EXISTS (SELECT 1 FROM presence
                           WHERE presence.profile = seats.profile AND presence.seen > ?),
                   started, turn_began, unrated, people, to_act, outcome, rematch, due
               FROM tables JOIN seats USING (code) JOIN profiles ON profiles.id = profile
               WHERE code = ? ORDER BY arrival, seat""",
            *(time.time() - LEASE_SECONDS, self.code),
        )
        if not rows:
            return TableStatus({})
        seats = {it[0]: Seat._make((*it[1:6], bool(it[6]), bool(it[7]))) for it in rows}
        return TableStatus._make((seats, bool(rows[0][8]), *rows[0][9:]))

    @contextmanager
    def held(self) -> Iterator[TableStatus]:
        """Open a transaction in which nobody else changes the table. Writing its row holds it."""
        with self._database.transaction():
            if not self._database.change("UPDATE tables SET size = size WHERE code = ?", self.code):
                raise Refused("That table has closed.")
            yield self.status()

    def sit(self, profile: int, wanted: int = 0) -> int:
        """Seat a player: in their own seat again or, before the start, in a free one."""
        with self.held() as status:
            seat = status.seat_of(profile)
            if seat is None:
                free = sorted(set(range(self.size)) - set(status.seats))
                if status.started or not free or (status.seats and self.terms.is_by_invitation):
                    raise Refused("That table is full, or has begun.")
                seat = wanted if wanted in free else free[0]
                self._reserve(profile, seat)
            elif status.seats[seat].state != "invited":
                self.report_in(profile)
                if not status.started:
                    self.set_due(time.time())
                    self.announce(status)
                return seat
            self._admit(profile, status)
            return seat

    def invite(self, profile: int, seat: int) -> None:
        with self.held() as status:
            if self.keeps_out(profile, status):
                raise Refused("That player does not take your challenges.")
            self._reserve(profile, seat)
            self.announce(self.status())

    def keeps_out(self, profile: int, status: TableStatus) -> bool:
        """Tell whether there is a block between a player and anyone at the table."""
        blocks = Blocks(self._database)
        return any(blocks.between(profile, it.profile) for it in status.seats.values())

    def change_seat(self, profile: int, seat: int) -> None:
        with self.held() as status:
            if not (status.started or seat in status.seats or self.terms.starts_itself):
                query = "UPDATE seats SET seat = ? WHERE code = ? AND profile = ?"
                self._database.execute(query, seat, self.code, profile)
                self.announce(status)

    def report_in(self, profile: int) -> None:
        self._set_seen(profile, time.time())

    def step_away(self, profile: int) -> None:
        """Keep a player's seat while they do something else, so no game starts without them."""
        self._set_seen(profile, time.time() - AWAY_SECONDS - 1)

    def leave(self, profile: int, message: str = "") -> None:
        """Give up a seat or an invitation before the start. `message` tells the player why."""
        with self.held() as status:
            if status.started or (seat := status.seat_of(profile)) is None:
                return
            query = "DELETE FROM seats WHERE code = ? AND profile = ?"
            self._database.execute(query, self.code, profile)
            if message:
                leave_message(self._database, profile, message)
            if self.terms.is_by_invitation:
                leaver = status.seats[seat]
                verb = "declines" if leaver.state == "invited" else "has called off"
                self.cancel(f"{leaver.name} {verb} the {self.terms.kind}.")
            elif len(status.seats) == 1:
                self.cancel()
            self.announce(status)

    def free_seat(self, owner: int, profile: int) -> None:
        with self.held() as status:
            self._require_owner(owner, status, "free a seat")
            if status.started:
                raise Refused("The game has begun.")
            self.leave(profile, f"The owner of table {self.code} has freed your seat.")

    def cancel(self, message: str = "") -> None:
        """Close a table that has not started, with a message for those who had sat down."""
        with self.held() as status:
            if not status.started:
                self._database.execute("DELETE FROM tables WHERE code = ?", self.code)
                for seat in status.seated.values() if message else ():
                    leave_message(self._database, seat.profile, message)
                self.announce(status)

    def set_due(self, due: float | None) -> None:
        """Say when the referee must next look at the table, if ever."""
        self._database.execute("UPDATE tables SET due = ? WHERE code = ?", due, self.code)

    def _reserve(self, profile: int, seat: int) -> None:
        query = """INSERT INTO seats (code, seat, profile, seen, state, arrival)
                   SELECT ?, ?, id, 0, 'invited',
                       (SELECT coalesce(max(arrival), 0) + 1 FROM seats WHERE code = ?)
                   FROM profiles WHERE id = ?"""
        if not self._database.change(query, self.code, seat, self.code, profile):
            raise Refused("That player has gone.")

    def _admit(self, profile: int, before: TableStatus) -> None:
        """Turn a seat that is kept for a player into theirs, if they may play here."""
        if self.keeps_out(profile, before):
            raise Refused("You cannot play with someone at that table.")
        query = """SELECT started FROM seats JOIN tables USING (code)
                   WHERE profile = ? AND closed = 0 AND state = 'seated' AND outcome IS NULL"""
        with self._database.transaction(f"seats of {profile}"):
            started = [it for (it,) in self._database.execute(query, profile)]
        if started.count(0) >= MOST_WAITING_TABLES:
            raise Refused(f"You are waiting at {MOST_WAITING_TABLES} tables already.")
        if len(started) >= MOST_TABLES:
            raise Refused(f"You are at {MOST_TABLES} tables already.")
        now = time.time()
        query = "UPDATE seats SET state = 'seated', seen = ? WHERE code = ? AND profile = ?"
        self._database.execute(query, now, self.code, profile)
        query = "UPDATE tables SET turn_began = ?, due = ? WHERE code = ?"
        self._database.execute(query, now, now, self.code)
        status = self.status()
        if self.terms.is_correspondence and any(it.is_guest for it in status.seats.values()):
            raise Refused("A game of days needs an account.")
        self.announce(status)

    def _set_seen(self, profile: int, seen: float) -> None:
        query = "UPDATE seats SET seen = ? WHERE code = ? AND profile = ?"
        self._database.execute(query, seen, self.code, profile)

    def _require_owner(self, profile: int, status: TableStatus, to: str) -> None:
        if not status.is_owned_by(profile):
            raise Refused(f"Only the table's owner can {to}.")

    def announce(self, status: TableStatus) -> None:
        """Tell the table's screens, its players wherever they are and, if it waits, the lobby."""
        topics = [player_topic(it.profile) for it in status.seats.values()]
        if not (status.started or self.terms.is_by_invitation):
            topics.append(LOBBY)
        announce(self._database, table_topic(self.code), *topics)
