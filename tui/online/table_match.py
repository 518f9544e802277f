"""A match at a shared table."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from textual.screen import Screen

from games import open_run
from games.engine.game import Action, Event
from games.engine.log import Move
from saves.profile import Profile
from saves.suspended import SaveSlot
from saves.tables import Table
from tui.kit.background import BackgroundTask
from tui.kit.keys import Controls, Keymap
from tui.kit.widgets.menu import Item
from tui.online.chat import Chat, Inbox
from tui.online.limits import Limits
from tui.screens.match import Match, MatchScreen, ask_bot

POLL_SECONDS = 0.2
POLLS_A_REPORT = 5


class _TableSlot(SaveSlot):
    """A slot that saves only the final recording, since the table keeps the game in play."""

    def __init__(self, table: Table, profile: Profile) -> None:
        seat = table.sit(profile.id)
        super().__init__(profile.suspended, open_run(table.setup, table.news()[0]), table.uid)
        self.seat, self._leave = seat, partial(table.leave, profile.id)

    def save(self, *, trust_state: bool = True) -> None:
        if self.run.over:
            super().save()
            self._leave()


class TableMatch(Match):
    """Sends the player's actions to the table, and plays only those that come back from it."""

    PAUSE_HEADING = "The clock runs on"
    _screen: MatchScreen

    def __init__(
        self, table: Table, profile: Profile, limits: Limits, lobby: Callable[[], Screen[None]]
    ) -> None:
        super().__init__(_TableSlot(table, profile))
        self.seat = self.slot.seat
        self.names = {at: it.name for at, it in table.status().seats.items()}
        self._table, self._player, self._limits, self._lobby = table, profile.id, limits, lobby
        self._inbox = Inbox(table, self.seat, profile.id)
        self._arrived: deque[Move] = deque()
        self._bot_task: BackgroundTask[Action] | None = None
        self._polls = 0
        self._clock_words = ""

    def start(self, screen: MatchScreen) -> None:
        self._screen = screen
        screen.poll_every(POLL_SECONDS, self._poll)

    def stop(self) -> None:
        if self._bot_task:
            self._bot_task.future.cancel()

    def play(self, action: Action, seat: int) -> Iterator[Sequence[Event]]:
        self._table.act(self._player, action)
        self._fetch()
        while self._arrived:
            yield self.play_ready_action()

    @property
    def has_ready_action(self) -> bool:
        return bool(self._arrived)

    def play_ready_action(self) -> Sequence[Event]:
        happened = self.run.follow(self._arrived.popleft())
        if self.run.over:
            self._screen.refresh_note()
        return happened

    def note(self, audience: str, keymap: Keymap) -> str | None:
        notes = self._clock_words, audience, f"{keymap.label('chat')} Chat"
        return None if self.run.over else " · ".join(filter(None, notes))

    def controls(self) -> Controls:
        return {"chat": self._chat}

    def pause_items(self) -> list[Item]:
        return [Item("Chat", self._chat)]

    def next_steps(self) -> list[Item]:
        to_lobby = Item("Tables", lambda: self._screen.leave_for(self._lobby()))
        return [Item("Chat", self._chat), to_lobby]

    def _chat(self) -> None:
        self._screen.open(Chat(self._table, self.seat, self._limits))

    def _fetch(self) -> None:
        self._arrived += (entry for entry in self._table.news()[0] if isinstance(entry, Move))

    def _poll(self) -> None:
        if self.run.over:
            return
        self._polls += 1
        self._fetch()
        if self._arrived:
            self._screen.changed()
        now = self._table.run()
        left = self._table.seconds_left(self._limits.turn_seconds, self._limits.grace_seconds)
        seat = now.status.to_act
        if seat is not None and left <= 0 and not (self._screen.is_behind or self._bot_task):
            self._bot_task = ask_bot(now, seat)
            self._bot_task.future.add_done_callback(partial(self._send_bots_action, now.tick))
        if self._polls % POLLS_A_REPORT == 1:
            self._table.report_in(self._player)
            self._clock_words = self._describe_turn(seat, left)
            self._screen.refresh_note()
            if notice := self._inbox.next_notice():
                self._screen.tell(notice, good=True)

    def _send_bots_action(self, tick: int, future: "asyncio.Future[Action]") -> None:
        self._bot_task = None
        if not future.cancelled():
            self._screen.attempt(lambda: self._table.act_for_bot(tick, future.result()))

    def _describe_turn(self, seat: int | None, seconds_left: float) -> str:
        player = self._table.status().seats.get(seat or 0)
        if player is None:
            return "A bot"
        if seat == self.seat:
            who = "You"
        else:
            who = f"{player.name} is away" if player.is_away else player.name
        if seconds_left <= 0:
            return f"{who} (a bot plays)"
        minutes, seconds = divmod(int(seconds_left), 60)
        return f"{who} {minutes}:{seconds:02}"
