"""Talk at a table."""

import time
from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region

from games import spec_of
from saves.chat import Message
from saves.tables import Table
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.online.blocking import MuteOrReport
from tui.online.table_services import TableServices, refusal_of
from tui.screens.base import BACK_HINT
from tui.screens.prompt import Prompt

INDENT = "  "
READING_SECONDS = 1.8


class Inbox:
    """Hands out new chat messages one at a time, so that each can be read."""

    def __init__(self, table: Table, seat: int | None, listener: int) -> None:
        self._table, self._team, self._listener = table, _team_of(table, seat), listener
        self._last_heard = max((it.id for it in table.chat.heard_by(self._team)), default=0)
        self.heard: list[Message] = []
        self._last_read, self._quiet_until = self._last_heard, 0.0

    @property
    def unread(self) -> int:
        """How many messages have come from others since the chat was last open."""
        return sum(it.id > self._last_read and it.profile != self._listener for it in self.heard)

    @property
    def is_showing(self) -> bool:
        """Whether a message has only just been handed out."""
        return time.monotonic() < self._quiet_until

    def take_as_read(self, heard: list[Message]) -> None:
        self.heard = heard  # So it passes on nothing from a player who is now muted.
        self._last_read = max([self._last_read, *(it.id for it in heard)])

    def fetch(self) -> None:
        self.heard = self._table.chat.heard_by(self._team, self._listener)

    def next_notice(self) -> str | None:
        unheard = (it for it in self.heard if it.id > self._last_heard)
        if not self.is_showing and (message := next(unheard, None)):
            self._last_heard, self._quiet_until = message.id, time.monotonic() + READING_SECONDS
            return f"{message.name}: {message.text}"
        return None


def _team_of(table: Table, seat: int | None) -> int | None:
    return None if seat is None else spec_of(table.setup.game).seats.team_of(seat)


class Talk(Caption):
    """The latest messages. One of another player's can be picked, by keys or by a click."""

    def __init__(
        self,
        listener: int,
        heard: Callable[[], list[Message]],
        on_open: Callable[[Message], object],
    ) -> None:
        super().__init__(self._lines, classes="talk")
        self.picked: Message | None = None
        self._listener, self._heard, self._on_open = listener, heard, on_open
        self._rows: list[Message | None] = []

    def step(self, steps: int) -> None:
        """Pick an earlier or a later message, and past the last none."""
        choices = [*(it for it in self._heard() if self._is_anothers(it)), None]
        at = choices.index(self.picked if self.picked in choices else None)
        self.picked = choices[min(max(at + steps, 0), len(choices) - 1)]

    def on_click(self, event: events.Click) -> None:
        message = self._rows[event.y] if event.y < len(self._rows) else None
        if message and self.in_front and self._is_anothers(message):
            self.arcade.attempt(partial(self._on_open, message))

    def _is_anothers(self, message: Message) -> bool:
        return message.profile != self._listener

    def _lines(self) -> Content:
        heard, most = self._heard(), self.size.height
        first = heard.index(self.picked) if self.picked in heard else len(heard)
        shown = heard[min(first, max(len(heard) - most, 0)) :][:most]
        rows = [(it, line) for it in shown for line in self._wrapped(it)]
        top = next((at for at, (it, _) in enumerate(rows) if it == self.picked), len(rows))
        rows = rows[min(top, max(len(rows) - most, 0)) :][:most]
        blank = most - len(rows)
        self._rows = [*[None] * blank, *(message for message, _ in rows)]
        return Content("\n").join([*[Content()] * blank, *(line for _, line in rows)])

    def _wrapped(self, message: Message) -> list[Content]:
        """Indent all but the first line, so that no part can pass for another's message."""
        who = f"{printable(message.name)}{' (group)' if message.is_for_team else ''}: "
        whole = Content.assemble((who, "$mint"), message.text)
        first, *rest = whole.wrap((self.size.width or 60) - len(INDENT))
        lines = [first, *(Content(INDENT) + line for line in rest)]
        return [it.stylize("$night on $gold") for it in lines] if message == self.picked else lines


class Chat(Prompt):
    def __init__(
        self,
        services: TableServices,
        table: Table,
        seat: int | None,
        inbox: Inbox,
        place: Callable[[], Region] | None = None,
    ) -> None:
        """Open the chat. Before the start seats can change, so there is no seat and no team.

        In a game, `place` finds the part of the window that it may cover.
        """
        limits = services.limits
        super().__init__("Chat", "", limits.chat_length, self._say)
        self.table, self.team, self.limits = table, _team_of(table, seat), limits
        self._follow_table = services.follow_table
        self.has_teams = table.size > 2 and seat is not None
        self.to_team = False
        self._inbox, self._place = inbox, place
        self.set_class(place is not None, "-beside")
        self.talk = Talk(self.context.profile.id, lambda: inbox.heard, self._open)
        self.audience = Caption(self._audience)

    def body(self) -> ComposeResult:
        yield self.talk
        yield self.audience
        yield self.field

    def on_mount(self) -> None:
        self._take_place()
        self._show()
        self.attempt(self._listen)
        self.endings.append(self._follow_table(self.table, self._listen))

    def on_resize(self) -> None:
        self.call_after_refresh(self._take_place)  # By then the game is drawn at the new size.

    def _take_place(self) -> None:
        if self._place:
            region, box = self._place(), self.query_one(".box").styles
            box.offset, (box.width, box.height) = region.offset, region.size

    def on_screen_resume(self) -> None:
        self.attempt(self._listen)  # Someone may have been muted.

    def controls(self) -> Controls:
        controls = dict(super().controls(), next=self._switch)
        controls |= {"up": partial(self._step, -1), "down": partial(self._step, +1)}
        if picked := self.talk.picked:
            controls |= {"select": partial(self._open, picked), "back": self._unpick}
        return controls

    def take_key(self, event: events.Key) -> None:
        self.tell("")
        if event.is_printable:
            self._unpick()
        super().take_key(event)

    def _listen(self) -> None:
        read = partial(self.table.chat.heard_by, self.team, self.context.profile.id)
        self.fetch(read, self._hear, key=self)

    def _hear(self, heard: list[Message]) -> None:
        self._inbox.take_as_read(heard)
        self.talk.refresh()

    def _step(self, steps: int) -> None:
        self.talk.step(steps)
        self._show()
        if steps < 0 and not self.talk.picked:
            self.tell("Nobody else has spoken.")

    def _unpick(self) -> None:
        if self.talk.picked:
            self.talk.picked = None
            self._show()

    def _open(self, message: Message) -> None:
        self._unpick()
        read = partial(self.table.chat.subject_of, message, self.team)
        self.wait_for(read, lambda subject: self.app.push_screen(MuteOrReport(subject)))

    def _switch(self) -> None:
        self.to_team = self.has_teams and not self.to_team
        self.audience.refresh()

    def _say(self, text: str) -> None:
        if text := " ".join(text.split()):
            team = self.team if self.to_team else None
            profile, most = self.context.profile, self.limits.chat_messages
            say = partial(self.table.chat.say, profile.id, text, team, most)
            if (worker := profile.database.worker).is_background:
                worker.run(partial(refusal_of, say), self._tell_late)
            else:
                say()

    def _tell_late(self, refusal: str | None) -> None:
        """This has closed by now, and others' messages must not hide the words."""
        if refusal:
            self.arcade.announce(f"Not sent. {refusal}")

    def _show(self) -> None:
        audience = [Hint("next", "Table or group")] if self.has_teams else []
        typing = Hint("select", "Send"), *audience, Hint("up", "Mute or report")
        picking = Hint("up down", "Choose"), Hint("select", "Mute or report"), BACK_HINT
        self.footer.show_hints(picking if self.talk.picked else (*typing, Hint("back", "Close")))
        self.talk.refresh()

    def _audience(self) -> Content:
        whom = "your group alone" if self.to_team else "the table"
        limit = "" if self._place else f", in up to {self.limits.chat_length} characters"
        return Content.styled(f"To {whom}{limit}:", "$muted")
