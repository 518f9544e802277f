"""Talk at a table."""

import time

from textual.app import ComposeResult
from textual.content import Content

from games import spec_of
from saves.tables import Table
from tui.kit.keys import Controls
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.online.limits import Limits
from tui.screens.prompt import Prompt

LINES = 8
READING_SECONDS = 1.8


class Inbox:
    """Hands out new chat messages one at a time, so that each can be read."""

    def __init__(self, table: Table, seat: int | None, listener: int) -> None:
        self._table, self._team, self._listener = table, _team_of(table, seat), listener
        self._last_heard = max((it.id for it in table.chat.heard_by(self._team)), default=0)
        self._quiet_until = 0.0

    def next_notice(self) -> str | None:
        heard = self._table.chat.heard_by(self._team, self._listener)
        unheard = (it for it in heard if it.id > self._last_heard)
        if time.monotonic() >= self._quiet_until and (message := next(unheard, None)):
            self._last_heard, self._quiet_until = message.id, time.monotonic() + READING_SECONDS
            return f"{message.name}: {message.text}"
        return None


def _team_of(table: Table, seat: int | None) -> int | None:
    return None if seat is None else spec_of(table.setup.game).seats.team_of(seat)


class Chat(Prompt):
    def __init__(self, table: Table, seat: int | None, limits: Limits) -> None:
        """Open the chat. Before the start seats can change, so there is no seat and no team."""
        super().__init__("Chat", "", limits.chat_length, self._say)
        self.table, self.team, self.limits = table, _team_of(table, seat), limits
        self.has_teams = table.size > 2 and seat is not None
        self.to_team = False
        self.talk = Caption(self._talk, classes="talk")
        audience = [Hint("next", "Table or group")] if self.has_teams else []
        self.footer.show_hints((Hint("select", "Send"), *audience, Hint("back", "Close")))

    def body(self) -> ComposeResult:
        yield self.talk
        yield self.field

    def on_mount(self) -> None:
        self.set_interval(0.5, self.talk.refresh)

    def controls(self) -> Controls:
        return super().controls() | {"next": self._switch}

    def _switch(self) -> None:
        self.to_team = self.has_teams and not self.to_team
        self.talk.refresh()

    def _say(self, text: str) -> None:
        if text.strip():
            team = self.team if self.to_team else None
            self.table.chat.say(
                self.context.profile.id, text.strip(), team, self.limits.chat_messages
            )

    def _talk(self) -> Content:
        said = [
            Content.assemble(
                (f"{it.name}{' (group)' if it.is_for_team else ''}: ", "$mint"), it.text
            )
            for it in self.table.chat.heard_by(self.team, self.context.profile.id)[-LINES:]
        ]
        lines = [line for each in said for line in each.wrap(self.talk.size.width or 60)][-LINES:]
        whom = "your group alone" if self.to_team else "the table"
        audience = f"To {whom}, in up to {self.limits.chat_length} characters:"
        return Content("\n").join(
            [*[Content()] * (LINES + 1 - len(lines)), *lines, Content.styled(audience, "$muted")]
        )
