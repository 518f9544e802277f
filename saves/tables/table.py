"""The game at a table: its start, its log, its clock and its end."""

import time
from collections import Counter

from games import open_run, spec_of
from games.engine.game import GIVE_UP, Action, IllegalAction
from games.engine.log import Entry, Move, Setup
from games.engine.run import AnyRun
from saves.changes import announce, player_topic, table_topic
from saves.chat import ChatLog
from saves.database import Database, Refused, player_lock
from saves.recordings import MOST_TURN_ACTIONS
from saves.tables.ending import enter_result, why_unrated
from saves.tables.seating import Seating
from saves.tables.status import SeatState, TableStatus, Terms

MOST_MARKS = 1000
"""Each seat's own allowance of actions that nobody else sees, such as notebook marks."""
BOTS_HEAD_START = 5
"""In correspondence, the seconds for which a screen may play a bot before the server does."""


class Table(Seating):
    """One shared table in the store."""

    def __init__(
        self, database: Database, code: str, uid: str, setup: Setup, size: int, terms: Terms
    ) -> None:
        super().__init__(database, code, size, terms)
        self.uid, self.setup = uid, setup
        self.chat = ChatLog(database, code)
        self._seats = spec_of(setup.game).seats
        self._run: AnyRun | None = None
        self._moves: list[Entry] = []
        self._marks: Counter[int] = Counter()
        self._handed_out = 0

    def start(self, owner: int) -> None:
        with self.held() as status:
            self._require_owner(owner, status, "start it")
            self.report_in(owner)
            if awaited := self.awaited(status := self.status()):
                raise Refused(f"{awaited[0]} is not at the table.")
            self._begin(status)

    def start_if_ready(self) -> None:
        """Start a quick match, a challenge or a rematch, if all its players are there."""
        if self._is_ready(self.status()):
            with self.held() as status:
                if self._is_ready(status):
                    self._begin(status)

    def awaited(self, status: TableStatus) -> list[str]:
        """Name those without whom the game cannot start."""
        is_live = not self.terms.is_correspondence
        seats = status.seats.values()
        return [it.name for it in seats if it.state == "invited" or (is_live and it.is_away)]

    def take_up(self, profile: int) -> int:
        """Bring a player back to a game that has started, and return their seat."""
        self.run()
        with self.held() as status:
            if (seat := status.seat_of(profile)) is None:
                raise Refused("You have no seat at that table.")
            if all(it.is_away for it in status.seats.values()) and not self.terms.is_correspondence:
                # Nobody has been waiting, as after a restart, so no clock has run out.
                now = time.time()
                self._database.execute("UPDATE seats SET seen = ? WHERE code = ?", now, self.code)
                query = "UPDATE tables SET turn_began = ? WHERE code = ?"
                self._database.execute(query, now, self.code)
            self.report_in(profile)
            self.catch_up()
            return seat

    def catch_up(self) -> None:
        """Note whose turn it is at a table of 0.1.0, which kept only the log."""
        with self.held() as status:
            if status.started and status.to_act is None and not status.outcome:
                self._begin_turn()

    def put_away(self, profile: int) -> None:
        """Take a game off a player's list, once their part in it is over."""
        query = "UPDATE seats SET closed = 1 WHERE code = ? AND profile = ? AND closed = 0"
        with self._database.transaction():
            if self._database.change(query, self.code, profile):
                announce(self._database, player_topic(profile))

    def run(self) -> AnyRun:
        """Return the game as the log has it now. It is not for showing, since it runs ahead."""
        run = self._run = self._run or open_run(self.setup)
        query = (
            "SELECT tick, seat, action FROM table_log WHERE code = ? AND tick >= ? ORDER BY tick"
        )
        for move in (Move(*row) for row in self._database.execute(query, self.code, run.tick)):
            self._moves.append(move)
            if not run.follow(move):
                self._marks[move.seat] += 1
        return run

    def news(self) -> tuple[list[Entry], int]:
        tick = self.run().tick
        fresh, self._handed_out = self._moves[self._handed_out :], len(self._moves)
        return fresh, tick

    def act(self, profile: int, action: Action) -> None:
        """Play an action for whichever seat is this player's, and no other."""
        with self.held() as status:
            if (seat := status.seat_of(profile)) is None or seat not in status.seated:
                raise IllegalAction("you have no seat at this table")
            if not status.started:
                raise IllegalAction("the game has not begun")
            if action in self._seats.solo_actions:
                raise IllegalAction(f"there is no {action} at a shared table")
            if action == GIVE_UP:
                self.forfeit(seat, "gave up")
            else:
                self._append(seat, action)

    def act_for_bot(self, tick: int, action: Action) -> None:
        """Play a bot's action. Whoever works it out finds the same one, and the first counts."""
        with self.held():
            run = self.run()
            if run.tick == tick and (seat := run.status.to_act) is not None:
                self._append(seat, action, by_bot=True)

    def forfeit(self, seat: int, how: SeatState) -> None:
        """Put a person out of the game. A bot plays on for them if a teammate remains."""
        with self.held() as status:
            if self.run().over:
                raise IllegalAction("the game is over")
            query = "UPDATE seats SET state = ? WHERE code = ? AND seat = ?"
            self._database.execute(query, how, self.code, seat)
            if self.teammates(seat, status):
                self.schedule(self.status())
                self.announce(status)
            else:
                self._append(seat, GIVE_UP)

    def teammates(self, seat: int, status: TableStatus) -> list[str]:
        """Name the other people who still play for a seat's team."""
        team_of, seated = self._seats.team_of, status.seated.items()
        return [it.name for at, it in seated if at != seat and team_of(at) == team_of(seat)]

    def seconds_left(self, status: TableStatus, turn_seconds: int, grace_seconds: int) -> float:
        """Return the time left to whoever is to act. The server's clock serves if it has none."""
        if not (mover := status.mover):
            return 0
        deadline = status.turn_began + (self.terms.turn_seconds or turn_seconds)
        if mover.is_away and not self.terms.is_correspondence:
            deadline = min(deadline, mover.seen + grace_seconds)
        return deadline - time.time()

    def _is_ready(self, status: TableStatus) -> bool:
        least = self.size if self.terms.kind == "quick" else 2
        is_waiting = self.terms.starts_itself and not status.started
        return is_waiting and len(status.seats) >= least and not self.awaited(status)

    def _begin(self, status: TableStatus) -> None:
        if not status.started:
            self._database.execute(
                "UPDATE tables SET started = 1, unrated = ?, people = ? WHERE code = ?",
                why_unrated(self.terms, self.size, status),
                sum(1 << seat for seat in status.seats),
                self.code,
            )
            self.set_due(time.time())
            self.announce(status)
            self._begin_turn()

    def _append(self, seat: int, action: Action, by_bot: bool = False) -> None:
        run = self.run()
        if run.tick >= MOST_TURN_ACTIONS - 1 and action != GIVE_UP:
            # Only a table of 0.1.0 can be this long, and it ends against whoever made it so.
            seat, action = max(range(self.size), key=self._marks.__getitem__), GIVE_UP
        trial = run.copy()
        is_seen, before, after = trial.act(action, seat), run.status, trial.status
        if not is_seen and before == after and self._marks[seat] >= MOST_MARKS:
            raise IllegalAction(f"you have made all of your {MOST_MARKS:,} marks")
        self._database.execute(
            "INSERT INTO table_log VALUES (?, ?, ?, ?)", self.code, run.tick, seat, action
        )
        if (before.to_act, before.progress) == (after.to_act, after.progress):
            announce(self._database, table_topic(self.code))
            return
        if by_bot and not trial.over:
            query = "UPDATE seats SET bot_turns = bot_turns + 1 WHERE code = ? AND seat = ?"
            self._database.execute(query, self.code, seat)
        trial.log = [*run.log, *trial.log]
        self._begin_turn(trial)

    def _begin_turn(self, run: AnyRun | None = None) -> None:
        """Start the next seat's clock or, if the game is over, enter its result.

        An action that is not yet committed comes in a copy, since it may yet be rolled back.
        """
        run = run or self.run()
        self._database.execute(
            "UPDATE tables SET turn_began = ?, to_act = ?, outcome = ? WHERE code = ?",
            *(time.time(), run.status.to_act, run.status.outcome, self.code),
        )
        self.schedule(status := self.status())
        if run.over:
            locks = (player_lock(it.profile) for it in status.seats.values())
            with self._database.transaction(*locks):
                enter_result(self._database, self.uid, run, status)
        self.announce(status)

    def schedule(self, status: TableStatus) -> None:
        """Set the referee's next look at a game. At a rated game of minutes it sets its own."""
        if status.outcome or not (self.terms.is_correspondence or status.is_rated):
            self.set_due(None)
        elif status.mover and self.terms.is_correspondence:
            self.set_due(status.turn_began + (self.terms.turn_seconds or 0))
        elif self.terms.is_correspondence:
            self.set_due(time.time() + BOTS_HEAD_START)
