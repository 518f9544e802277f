"""Talk at a table."""

from textual.app import ComposeResult
from textual.content import Content

from saves.tables import Table
from tui.screens.base import Controls
from tui.screens.prompt import Prompt
from tui.server.limits import Limits
from tui.widgets.caption import Caption
from tui.widgets.footer import Hint

LINES = 8


class Chat(Prompt):
    def __init__(self, table: Table, seat: int, limits: Limits) -> None:
        super().__init__("Chat", "", limits.chat_length, self._say)
        self.table, self.group, self.limits = table, seat % 2, limits
        self.has_groups = table.size > 2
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
