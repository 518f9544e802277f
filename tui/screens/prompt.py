"""Asking for a line of text, such as the player's name."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from saves.settings import LONGEST_NAME
from saves.worker import Result
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.screens.base import Dialog

EDITING_KEYS = {"backspace": "delete_left", "delete": "delete_right", "home": "home", "end": "end"}
EDITING_KEYS |= {"left": "cursor_left", "right": "cursor_right", "ctrl+u": "delete_left_all"}
FIXED_KEYS = {"enter": "select", "escape": "back"}
"""Keys that work even if their controls have been rebound to letters, which here only type."""


class NameField(Input):
    def replace(self, text: str, start: int, end: int) -> None:
        """Filter out control characters. All typing and pasting comes through here."""
        super().replace(printable(text), start, end)


class Prompt(Dialog):
    """One line to type. It closes once `accept` has taken that without refusing it."""

    AUTO_FOCUS = "Input"
    TAKES_TEXT = True
    HINTS = (Hint("select", "Done"), Hint("back", "Cancel"))

    def __init__(
        self, heading: str, words: str, longest: int, accept: Callable[[str], object]
    ) -> None:
        super().__init__(heading)
        self.words, self.accept = words, accept
        self.field = NameField(compact=True)
        self.field.max_length = longest
        self.field.cursor_blink = False

    def body(self) -> ComposeResult:
        yield Caption(self.words, classes="words")
        yield self.field

    def controls(self) -> Controls:
        return {"select": self._save, "back": self.back, "quit": self.app.exit}

    def take_key(self, event: events.Key) -> None:
        """Edit here and now, so that Enter can never overtake the letters typed before it."""
        if event.is_printable and event.character:
            self.field.replace(event.character, *self.field.selection)
        elif event.key in EDITING_KEYS:
            getattr(self.field, f"action_{EDITING_KEYS[event.key]}")()
        elif event.key in FIXED_KEYS:
            self.perform(FIXED_KEYS[event.key])
        else:
            super().take_key(event)

    def _save(self) -> None:
        self.accept(self.field.value)
        self.close()

    def close(self) -> None:
        if self.in_front:
            self.back()
        self.arcade.restyle()


class StorePrompt(Prompt, Generic[Result]):
    """One whose line is for the store. It closes once `done` has had the result of `work`."""

    def __init__(
        self,
        heading: str,
        words: str,
        longest: int,
        work: Callable[[str], Result],
        done: Callable[[Result], object] = lambda result: None,
    ) -> None:
        super().__init__(heading, words, longest, work)
        self._work, self._done = work, done

    def _save(self) -> None:
        self.wait_for(partial(self._work, self.field.value), self._finish)

    def _finish(self, result: Result) -> None:
        self._done(result)
        self.close()


class NamePrompt(StorePrompt[None]):
    def __init__(self, rename: Callable[[str], None] | None = None) -> None:
        """`rename` stands in for the profile's own, as on a server."""
        words = f"Type a new name, of up to {LONGEST_NAME} characters."
        super().__init__("Player name", words, LONGEST_NAME, self._take)
        self._rename = rename or self.context.profile.rename

    def _take(self, name: str) -> None:
        self._rename(name or self.context.profile.name)
