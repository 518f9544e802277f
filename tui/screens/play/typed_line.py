"""The line in the footer on which a move is typed."""

from collections.abc import Callable

from textual import events

from tui.kit.look.glyphs import printable
from tui.kit.widgets.footer import Footer

LONGEST_LINE = 30


class TypedLine:
    """Gathers keys into a line while it is open, and submits the line at Enter."""

    def __init__(self, footer: Footer, example: str, submit: Callable[[str], None]) -> None:
        self._footer, self._example, self._submit = footer, example, submit
        self.text: str | None = None
        """The text so far, or `None` while the line is closed."""

    def open(self) -> None:
        self._show("")

    def close(self) -> None:
        self._show(None)

    def paste(self, text: str) -> None:
        if self.text is not None:
            self._show(self.text + printable(text.strip()[:LONGEST_LINE]))

    def take_key(self, event: events.Key) -> bool:
        """Edit the line, and return whether the key was one that edits."""
        line = self.text or ""
        if event.is_printable and event.character:
            self._show(line + event.character)
        elif event.key == "backspace" and line:
            self._show(line[:-1])
        elif event.key in ("enter", "escape", "backspace"):
            self.close()
            if event.key == "enter" and line.strip():
                self._submit(line.strip())
        else:
            return False
        return True

    def _show(self, text: str | None) -> None:
        self.text = text and text[:LONGEST_LINE]
        self._footer.prompt(self.text, self._example)
