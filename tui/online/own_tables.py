"""A player's own tables, each with what it wants of them."""

import time
from collections.abc import Callable
from enum import IntEnum
from functools import partial

from games import spec_of
from saves.tables import Table, Tables
from saves.tables.status import TableStatus
from tui.kit.widgets.menu import Item
from tui.online.table_words import names_words, terms_words, time_left_words, title_of


class Need(IntEnum):
    """What a table wants of a player, the most pressing first."""

    RETURN = 0
    """A game of minutes is under way."""
    COME = 1
    """Others wait for them to start."""
    ANSWER = 2
    MOVE = 3
    SEE_RESULT = 4
    NOTHING = 5


class OwnTable:
    def __init__(self, table: Table, status: TableStatus, seat: int) -> None:
        self.table, self.status, self.seat = table, status, seat
        team_of = spec_of(table.setup.game).seats.team_of
        others = sorted(set(status.seats) - {seat}, key=lambda at: team_of(at) == team_of(seat))
        self.others = names_words([status.seats[at].name for at in others])
        self.host = status.owner.name if status.owner else self.others
        self.need = self._need()

    def _need(self) -> Need:
        status, terms, own = self.status, self.table.terms, self.status.seats[self.seat]
        if status.outcome:
            return Need.SEE_RESULT
        if status.started and not terms.is_correspondence:
            return Need.RETURN
        if status.started:
            return Need.MOVE if status.to_act == self.seat else Need.NOTHING
        if own.state == "invited":
            return Need.ANSWER
        is_wanted = status.is_owned_by(own.profile) or not terms.is_correspondence
        all_are_in = len(status.seated) == len(status.seats) > 1
        return Need.COME if is_wanted and all_are_in else Need.NOTHING

    @property
    def is_urgent(self) -> bool:
        """Whether someone is waiting at their screen, or a clock of minutes is running."""
        terms, status = self.table.terms, self.status
        if terms.is_correspondence or self.need > Need.ANSWER:
            return False
        if status.started:
            return status.is_rated or any(not it.is_away for it in status.seated.values())
        return terms.starts_itself or len(status.seats) == self.table.size

    @property
    def occasion(self) -> tuple[object, ...]:
        """What differs from one call to this table to the next, so that each rings once."""
        status = self.status
        is_news = status.to_act == self.seat if self.need == Need.RETURN else True
        turn = status.turn_began if self.need == Need.MOVE else None
        return self.table.uid, self.need, is_news, turn, len(status.seats)

    @property
    def call(self) -> str:
        title = title_of(self.table)
        if self.need == Need.ANSWER:
            is_rematch = self.table.terms.kind == "rematch"
            wish = "wants a rematch" if is_rematch else f"challenges you to {title}"
            return f"{self.host} {wish}"
        if self.need == Need.COME:
            return f"{self.others} is ready for {title}"
        if self.need == Need.SEE_RESULT:
            return f"Your game of {title} is over"
        if self.status.to_act == self.seat:
            return f"Your move in {title}"
        return f"Your game of {title} goes on"

    def item(self, open_table: Callable[[Table], object], usual_seconds: int) -> Item:
        label, value = self._label(), "" if self.need == Need.RETURN else self.others
        alone = "Nobody else is at it now." if self.status.started else "Nobody has come yet."
        lines = [
            f"With {self.others}." if self.others else alone,
            terms_words(self.table, self.status, usual_seconds),
        ]
        terms, status = self.table.terms, self.status
        if status.mover and terms.is_correspondence:
            left = status.turn_began + (terms.turn_seconds or 0) - time.time()
            who = "You have" if self.need == Need.MOVE else f"{status.mover.name} has"
            lines.append(f"{who} {time_left_words(left)} left.")
        choose, about = partial(open_table, self.table), "\n".join(lines)
        return Item(label, choose, value, about, subject=self.table.setup.game)

    def _label(self) -> str:
        if self.need == Need.NOTHING and not self.status.started:
            return "Waiting for" if self.others else f"Waiting: {title_of(self.table)}"
        return {
            Need.RETURN: "Return to your table",
            Need.COME: "Ready to play",
            Need.ANSWER: f"{self.table.terms.kind.title()} from",
            Need.MOVE: "Your move",
            Need.SEE_RESULT: "Game over",
            Need.NOTHING: "Their move",
        }[self.need]


def own_tables(tables: Tables, profile: int) -> list[OwnTable]:
    found = []
    for table in tables.of(profile):
        status = table.status()
        if (seat := status.seat_of(profile)) is not None:
            own = OwnTable(table, status, seat)
            is_out = status.seats[seat].has_left and not status.outcome
            is_unwelcome = own.need == Need.ANSWER and table.keeps_out(profile, status)
            if not (is_out or is_unwelcome):
                found.append(own)
    return sorted(found, key=lambda it: (not it.is_urgent, it.need))
