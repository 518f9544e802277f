"""A turn-based game's own screen, at a shared table."""

import asyncio
from collections import deque
from functools import partial
from typing import Any

from games.engine.game import Action, IllegalAction
from games.engine.log import Move
from games.engine.run import Run
from saves.suspended import Slot
from saves.tables import Table
from tui.cabinet import cabinet_of
from tui.espionage.play import Play as EspionagePlay
from tui.once_a_pawn.play import Play as ChessPlay
from tui.screens.base import Controls, Page
from tui.screens.turns import TurnScreen
from tui.thinker import Thinker
from tui.together.chat import Chat, Inbox
from tui.together.remote import Remote
from tui.visit import Visit
from tui.widgets.masthead import Masthead
from tui.widgets.menu import Item

POLL_SECONDS = 0.2
POLLS_A_REPORT = 5


class TableSlot(Slot):
    """The table keeps the game. Only its recording goes to each player, at the end."""

    def save(self, *, trust_state: bool = True) -> None:
        if self.run.over:
            super().save()


def seated_screen(visit: Visit, remote: Remote, table: Table) -> Page:
    seat, run = table.sit(visit.profile.id), Run(table.run().game, table.setup)
    for entry in table.news()[0]:
        run.follow(entry)
    visit.slot = TableSlot(visit.profile.suspended, run, table.uid)
    visit.slot.seat = seat
    screens = {"once-a-pawn": SeatedAtChess, "espionage": SeatedAmongSpies}
    return screens[table.setup.game](remote, table, visit.slot)


class Seated(TurnScreen[Any]):
    """It sends actions to the table, and shows only those that come back from it."""

    PAUSE_HEADING = "The clock runs on"

    def __init__(self, remote: Remote, table: Table, slot: Slot) -> None:
        self.remote, self.table, self.seat = remote, table, slot.seat
        self.names = {at: it.name for at, it in table.sitting().seats.items()}
        self._arrived: deque[Move] = deque()
        self._polls = 0
        self._inbox = Inbox(table, slot.seat)
        self._stand_in: Thinker[Action] | None = None
        self._clock_words = ""
        super().__init__(cabinet_of(table.setup.game), slot)

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, lambda: self.attempt(self._poll))

    def is_bot(self, seat: int) -> bool:
        return False

    def controls(self) -> Controls:
        return {"chat": self._chat} | super().controls()

    def extra_pause_items(self) -> list[Item]:
        return [Item("Chat", self._chat), *super().extra_pause_items()]

    def _chat(self) -> None:
        self.app.push_screen(Chat(self.table, self.seat, self.remote.limits))

    def note(self) -> str:
        if self.run.over:
            return super().note()
        chat = f"{self.visit.keymap.label('chat')} Chat"
        return " · ".join(filter(None, (self._clock_words, self.audience_words(), chat)))

    def ways_on(self) -> list[Item]:
        from tui.together.lobby import Lobby

        return [
            Item("Chat", self._chat),
            Item("Tables", lambda: self.arcade.go(Lobby(self.remote))),
        ]

    def play(self, action: Action, seat: int) -> bool:
        try:
            self.table.act(self.visit.profile.id, action)
        except IllegalAction as refusal:
            self.refuse(str(refusal))
            return False
        self._fetch()
        while self._arrived:
            self._show_next()
        return True

    @property
    def wants_ticks(self) -> bool:
        return super().wants_ticks or (self.in_front and bool(self._arrived))

    def tick(self) -> None:
        if self._arrived and not self.is_animating():
            self._show_next()
        else:
            super().tick()

    def save_progress(self) -> None:
        if self.run.over:
            self.table.leave(self.visit.profile.id)
            self.query_one(Masthead).refresh()

    def _show_next(self) -> None:
        move = self._arrived.popleft()
        super().play(move.action, move.seat)

    def _fetch(self) -> None:
        self._arrived += (entry for entry in self.table.news()[0] if isinstance(entry, Move))

    def _poll(self) -> None:
        if self.run.over:
            return
        self._polls += 1
        self._fetch()
        if self._arrived:
            self.changed()
        limits, now = self.remote.limits, self.table.run()
        left, seat = (
            self.table.seconds_left(limits.turn_seconds, limits.grace_seconds),
            now.status.to_act,
        )
        is_shown = not (self.in_front and (self._arrived or self.is_animating()))
        if seat is not None and left <= 0 and is_shown and not self._stand_in:
            self._stand_in = Thinker(self.bot_thought(now.copy(), seat))
            self._stand_in.answer.add_done_callback(partial(self._bring_bots_action, now.tick))
        if self._polls % POLLS_A_REPORT == 1:
            self.table.report_in(self.visit.profile.id)
            self._show_clock(seat, left)
            self._inbox.pass_on(self)

    def _bring_bots_action(self, tick: int, answer: "asyncio.Future[Action]") -> None:
        self._stand_in = None
        if self.is_attached:
            self.attempt(lambda: self.table.act_for_bot(tick, answer.result()))

    def _show_clock(self, seat: int | None, left: float) -> None:
        player = self.table.sitting().seats.get(seat or 0)
        who = "You" if seat == self.seat else player.name if player else "A bot"
        who += " is away" * bool(player and player.is_away and seat != self.seat)
        clock = (
            f" {int(left) // 60}:{int(left) % 60:02}"
            if left > 0
            else " (a bot plays)" * bool(player)
        )
        self._clock_words = f"{who}{clock}"
        self.query_one(Masthead).refresh()


class SeatedAtChess(Seated, ChessPlay):
    pass


class SeatedAmongSpies(Seated, EspionagePlay):
    pass
