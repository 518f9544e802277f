"""Talk at a table."""

import time

from textual.app import ComposeResult
from textual.content import Content

from saves.tables import Table
from tui.screens.base import ArcadeScreen, Controls
from tui.screens.prompt import Prompt
from tui.server.limits import Limits
from tui.widgets.caption import Caption
from tui.widgets.footer import Hint

LINES = 8
READING_SECONDS = 1.8


class Inbox:
    """What is said from now on, handed out one message at a time so that each can be read."""

    def __init__(self, table: Table, seat: int | None) -> None:
        self._table, self._group = table, _group_of(seat)
        self._last_heard = max((it.id for it in table.heard_by(self._group)), default=0)
        self._quiet_until = 0.0

    def pass_on(self, screen: ArcadeScreen) -> None:
        unheard = (it for it in self._table.heard_by(self._group) if it.id > self._last_heard)
        if time.monotonic() >= self._quiet_until and (message := next(unheard, None)):
            self._last_heard, self._quiet_until = message.id, time.monotonic() + READING_SECONDS
            screen.tell(f"{message.name}: {message.text}", good=True)


def _group_of(seat: int | None) -> int | None:
    return None if seat is None else seat % 2


class Chat(Prompt):
    def __init__(self, table: Table, seat: int | None, limits: Limits) -> None:
        """Before the start seats can change, so there is no seat and no group."""
        super().__init__("Chat", "", limits.chat_length, self._say)
        self.table, self.group, self.limits = table, _group_of(seat), limits
        self.has_groups = table.size > 2 and seat is not None
        self.to_group = False
        self.talk = Caption(self._talk, classes="talk")
        audience = [Hint("next", "Table or group")] * self.has_groups
        self.footer.show_hints((Hint("select", "Send"), *audience, Hint("back", "Close")))

    def body(self) -> ComposeResult:
        yield self.talk
        yield self.field

    def on_mount(self) -> None:
        self.set_interval(0.5, self.talk.refresh)

    def controls(self) -> Controls:
        return super().controls() | {"next": self._switch}

    def _switch(self) -> None:
        self.to_group = self.has_groups and not self.to_group
        self.talk.refresh()

    def _say(self, text: str) -> None:
        if text.strip():
            group = self.group if self.to_group else None
            self.table.say(self.visit.profile.id, text.strip(), group, self.limits.chat_messages)

    def _talk(self) -> Content:
        said = [
            Content.assemble((f"{it.name}{' (group)' * bool(it.is_for_group)}: ", "$mint"), it.text)
            for it in self.table.heard_by(self.group)[-LINES:]
        ]
        lines = [line for each in said for line in each.wrap(self.talk.size.width or 60)][-LINES:]
        whom = "your group alone" if self.to_group else "the table"
        audience = f"To {whom}, in up to {self.limits.chat_length} characters:"
        return Content("\n").join(
            [*[Content()] * (LINES + 1 - len(lines)), *lines, Content.styled(audience, "$muted")]
        )
