"""A match at a shared table."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from games import open_run, spec_of
from games.engine.game import GIVE_UP, Action, Event, IllegalAction
from games.engine.log import Move
from games.engine.run import AnyRun
from saves.profile import Profile
from saves.suspended import SaveSlot
from saves.tables import Table
from saves.tables.referee import call_time
from saves.tables.status import MOST_BOT_TURNS, TableStatus
from saves.worker import Result
from tui.kit.background import BackgroundTask
from tui.kit.keys import Controls, Keymap
from tui.kit.look.glyphs import sentence
from tui.kit.widgets.menu import Item
from tui.online.chat import Chat, Inbox
from tui.online.table_forms import shared_game
from tui.online.table_services import HEARTBEAT_SECONDS, TableServices, refusal_of
from tui.online.table_words import names_words, result_lines, time_left_words
from tui.screens.match import Match, MatchScreen, ask_bot

CLOCK_SECONDS = 0.25
LONG_WAIT_SECONDS = 20
"""A turn that comes after so long rings the bell, since the player may be in another window."""


class _TableSlot(SaveSlot):
    """A slot that saves nothing, since the table keeps the game and hands out its replay."""

    def __init__(self, table: Table, profile: Profile) -> None:
        seat = table.take_up(profile.id)
        super().__init__(profile.suspended, open_run(table.setup, table.news()[0]), table.uid)
        self.seat, self._table = seat, table

    def prepare_save(self, trust_state: bool) -> Callable[[], None]:
        return self._put_away if self.run.over else lambda: None

    def _put_away(self) -> None:
        if self._table.status().outcome:  # The action that ended it here may have been refused.
            self._table.put_away(self._games.profile)


class TableMatch(Match):
    """Sends the player's actions to the table, and plays those that come back from it.

    With a distant store, the player's own is shown before it has come back. If the table has by
    then gone another way, its screen is opened afresh. It is made by the store's worker.
    """

    PAUSE_HEADING = "The clock runs on"
    _screen: MatchScreen

    def __init__(self, services: TableServices, table: Table) -> None:
        super().__init__(_TableSlot(table, services.profile))
        self.seat = self._seat = self.slot.seat
        self._services, self._table, self._player = services, table, services.profile.id
        self._status = table.status()
        self._loser = self.run.given_up_by
        self._note_names()
        setup = services.arcade.ui_of(table.setup.game).table
        assert setup
        self._setup, self.refused_controls = setup, setup.solo_controls
        self._clock = services.limits.turn_seconds, services.limits.grace_seconds
        self._inbox = Inbox(table, self.seat, self._player)
        self._worker = services.profile.database.worker
        self._read: deque[Move] = deque()
        """What the worker has read of the log, beside the latest status that it has read."""
        self._latest = self._status
        self._arrived: deque[Move] = deque()
        self._unconfirmed: deque[Move] = deque()
        self._unread = 0
        self._early_actions = 0
        """How many were sent unplayed, and have yet to be read back."""
        self._is_astray = self._has_stopped = False
        self._bot_task: BackgroundTask[Action] | None = None
        self._reported = self._last_turn = time.monotonic()
        self._clock_words = self._describe_turn()
        self._stop_attending: Callable[[], None] = lambda: None

    def start(self, screen: MatchScreen) -> None:
        self._screen = screen
        self._stop_attending = self._services.attend(self._table, self._follow)
        screen.poll_every(CLOCK_SECONDS, self._watch_clock)
        if not self.run.over:
            screen.tell(self._describe_sides(), good=True)

    def stop(self) -> None:
        self._has_stopped = True
        self._stop_attending()
        if self._bot_task:
            self._bot_task.future.cancel()

    def play(self, action: Action, seat: int) -> Iterator[Sequence[Event]]:
        if action in spec_of(self.run.setup.game).seats.solo_actions:
            raise IllegalAction(f"there is no {action} at a shared table")
        if action == GIVE_UP and self._table.teammates(self._seat, self._status):
            self._worker.run(partial(self._table.act, self._player, action))
            self._leave()
        elif self._worker.is_background:
            yield from self._play_ahead(action)
        else:
            self._table.act(self._player, action)
            self._last_turn = time.monotonic()
            self._read_table()
            self._take_news()
            while self._arrived:
                yield self.play_ready_action()
            self._leave_if_out()

    def _play_ahead(self, action: Action) -> Iterator[Sequence[Event]]:
        while self._arrived:
            yield self.play_ready_action()
        move = Move(self.run.tick, self._seat, action)
        try:
            happened = None if self._early_actions else self.run.act(action, self._seat)
        except IllegalAction:
            if self.run.status.to_act in (self._seat, None):
                raise
            happened = None
        if happened is None:  # Their turn may have come at the table, though word of it has not.
            self._early_actions += 1
            act = partial(self._table.act, self._player, action)
            self._ask(partial(refusal_of, act), self._hear_of_early_action)
            return
        self._unconfirmed.append(move)
        self._last_turn = time.monotonic()
        self._ask(partial(self._send, move), self._hear_of_own_action)
        yield happened

    def _send(self, move: Move) -> str | None:
        """Return why the table refuses an action, if it does."""
        if self._is_astray:
            return None
        if refusal := refusal_of(partial(self._table.act, self._player, move.action)):
            self._is_astray = True
        return refusal

    def _hear_of_early_action(self, refusal: str | None) -> None:
        def catch_up(_: None) -> None:
            self._early_actions -= 1
            self._show_news(None)

        self._ask(self._read_with_chat, catch_up)
        if refusal:
            self._screen.tell(sentence(refusal.rstrip(".")))

    def _hear_of_own_action(self, refusal: str | None) -> None:
        self._follow()
        if refusal:
            self._services.arcade.announce(f"That came too late: {refusal.rstrip('.')}.")

    def _ask(
        self, work: Callable[[], Result], done: Callable[[Result], object], key: Hashable = None
    ) -> None:
        self._worker.run(work, lambda result: self._has_stopped or done(result), key)

    @property
    def has_ready_action(self) -> bool:
        return bool(self._arrived)

    def play_ready_action(self) -> Sequence[Event]:
        happened = self.run.follow(self._arrived.popleft())
        if self.run.over:
            self._screen.refresh_note()
        return happened

    def note(self, audience: str, keymap: Keymap) -> str | None:
        rated = "Rated" if self._status.is_rated and not audience else ""
        unread = f" ({self._inbox.unread})" if self._inbox.unread else ""
        notes = self._clock_words, rated, audience, f"{keymap.label('chat')} Chat{unread}"
        return " · ".join(filter(None, notes[-1:] if self.run.over else notes))

    def controls(self) -> Controls:
        return {"chat": self._chat}

    def pause_items(self) -> list[Item]:
        return [Item("Chat", self._chat)]

    def cost_of_giving_up(self, usual: str) -> str:
        if self._table.teammates(self._seat, self._status):
            usual = "A bot takes your seat for good, and your group plays on."
        return f"{usual} It is a rated loss for you." if self._status.is_rated else usual

    def standing(self) -> str:
        return "\n".join(result_lines(self._services.profile.database, self._table, self._player))

    def next_steps(self) -> list[Item]:
        all_remain = len(self._status.seats) == self._status.people.bit_count()
        return [
            *([Item("Rematch", self._rematch)] if all_remain else []),
            Item("Chat", self._chat),
        ]

    def way_out(self) -> Item:
        return Item("Tables", self._services.go_to_lobby)

    def _rematch(self) -> None:
        services, old = self._services, self._table.setup
        setup = shared_game(services.arcade.context, old.game, old.options)
        services.go_to_table(partial(services.matchmaking.rematch, self._table, setup))

    def _chat(self) -> None:
        place = self._screen.spare_region
        self._screen.open_beside(Chat(self._services, self._table, self.seat, self._inbox, place))

    def _read_table(self) -> None:
        """Read the log before the seats, so that the end never comes without its cause."""
        self._read += (entry for entry in self._table.news()[0] if isinstance(entry, Move))
        status = self._table.status()
        self._loser = self._table.run().given_up_by if status.outcome else None
        self._latest = status

    def _take_news(self) -> None:
        before, self._status = self._status, self._latest
        while self._read and not self._is_astray:
            if not self._unconfirmed:
                self._arrived.append(self._read.popleft())
            elif self._unconfirmed.popleft() != self._read.popleft():
                self._is_astray = True
        self._note_names()
        self._note_turn()
        self._tell_of_seats(before)
        self._tell_of_turn(before)

    def _tell_of_turn(self, before: TableStatus) -> None:
        """Call a player who may be in another window, or behind a dialog that hides the board."""
        has_come = self._status.to_act == self._seat != before.to_act
        if has_come and time.monotonic() - self._last_turn > LONG_WAIT_SECONDS:
            self._services.ring()
        if self._screen.in_front:
            if has_come and not self._inbox.is_showing:
                self._screen.tell("Your move.", good=True)
        elif has_come:
            self._services.arcade.announce("It is your move.")
        elif self._status.outcome and not before.outcome and self._loser != self._seat:
            self._services.arcade.announce("The game is over.")

    def _note_names(self) -> None:
        seats = self._status.seats
        self.names = {**self.names, **{at: it.name for at, it in seats.items()}}
        loser = self._loser if self._status.outcome else None
        if loser is not None and loser not in seats:
            self.forfeit = f"{self.names.get(loser, 'The other player')} has left the arcade."
        elif loser is not None and seats[loser].state == "timed out":
            self.forfeit = f"{seats[loser].name} ran out of time."

    def _tell_of_seats(self, before: TableStatus) -> None:
        status, arcade = self._status, self._services.arcade
        for at, seat in status.seats.items():
            if status.outcome or not (was := before.seats.get(at)):
                continue
            if seat.has_left and not was.has_left and at != self._seat:
                arcade.announce(f"{seat.name} has left, and a bot plays on.")
            elif seat.bot_turns > was.bot_turns and status.is_rated and not seat.has_left:
                count = f"{seat.bot_turns} of {MOST_BOT_TURNS}, then it is a loss"
                arcade.announce(f"A bot played for {seat.name}: {count}.")

    def _follow(self) -> None:
        self._ask(self._read_with_chat, self._show_news, key=self)

    def _read_with_chat(self) -> None:
        self._read_table()
        self._inbox.fetch()

    def _show_news(self, _: None) -> None:
        self._take_news()
        if self._is_astray:
            self._services.open_table(self._table)
            self._has_stopped = True
            return
        if self._arrived:
            self._screen.changed()
        self._pass_on_chat()
        self._leave_if_out()

    def _leave_if_out(self) -> None:
        seat = self._status.seats.get(self._seat)
        if seat and seat.has_left and not self._status.outcome:
            self._leave()

    def _leave(self) -> None:
        self._has_stopped = True
        self._stop_attending()
        self._services.go_to_lobby()
        self._services.arcade.announce("You are out of that game, and a bot plays on.")

    def _pass_on_chat(self) -> None:
        if notice := self._inbox.next_notice():
            self._services.arcade.tell(notice, good=True)
        if self._unread != (unread := self._inbox.unread):
            self._unread = unread
            self._screen.refresh_note()

    def _watch_clock(self) -> None:
        self._pass_on_chat()
        if self._status.outcome:
            return
        if time.monotonic() - self._reported >= HEARTBEAT_SECONDS:
            self._reported = time.monotonic()
            self._ask(self._report_in, self._take_heartbeats, key=self._report_in)
        self._note_turn()
        is_overdue = self._table.seconds_left(self._status, *self._clock) <= 0
        is_referees = self._status.mover and self._table.terms.is_correspondence
        is_busy = self._screen.is_behind or self._bot_task or self._unconfirmed
        if is_overdue and not (is_referees or is_busy):
            self._ask(self._call_time, self._stand_in, key=self._call_time)

    def _note_turn(self) -> None:
        if (words := self._describe_turn()) != self._clock_words:
            self._clock_words = words
            self._screen.refresh_note()

    def _report_in(self) -> TableStatus:
        self._table.report_in(self._player)
        return self._table.status()

    def _take_heartbeats(self, status: TableStatus) -> None:
        """Others' heartbeats are not announced."""
        self._status = self._status.with_heartbeats(status)

    def _call_time(self) -> AnyRun | None:
        # Read first, so that a move which comes meanwhile makes the bot's action void.
        run = self._table.run().copy()
        return run if call_time(self._table, *self._clock) else None

    def _stand_in(self, run: AnyRun | None) -> None:
        if run and not self._bot_task and (seat := run.status.to_act) is not None:
            self._bot_task = ask_bot(run, seat)
            self._bot_task.future.add_done_callback(partial(self._send_bots_action, run.tick))

    def _send_bots_action(self, tick: int, future: "asyncio.Future[Action]") -> None:
        self._bot_task = None
        if not future.cancelled():
            act = partial(self._table.act_for_bot, tick, future.result())
            self._screen.attempt(partial(self._worker.run, act))

    def _describe_sides(self) -> str:
        team_of = spec_of(self.run.setup.game).seats.team_of
        others = [name for at, name in self.names.items() if team_of(at) != team_of(self._seat)]
        return (
            f"You are {self._setup.seat_name(self._seat)}, against {names_words(others) or 'bots'}."
        )

    def _describe_turn(self) -> str:
        status, is_live = self._status, not self._table.terms.is_correspondence
        others = (it for at, it in status.seated.items() if at != self._seat)
        away = [it.name for it in others if is_live and it.is_away]
        if mover := status.mover:
            who = "You" if status.to_act == self._seat else mover.name
            if status.to_act != self._seat and who in away:
                away.remove(who)
                who += " is away"
            left = self._table.seconds_left(status, *self._clock)
            who += " (a bot plays)" if left <= 0 and is_live else f" {time_left_words(left)}"
        else:
            who = "A bot"
        return f"{who} · {names_words(away)} away" if away else who
