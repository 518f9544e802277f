"""Dialogs that are a menu, perhaps under a few words."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content

from tui.screens.base import Controls, Dialog
from tui.widgets.caption import Caption
from tui.widgets.menu import Item, Menu


class Choice(Dialog):
    def __init__(self, heading: str, words: str | Content = "") -> None:
        super().__init__(heading)
        self.words = words
        self.menu = Menu(self.items)

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        if self.words:
            yield Caption(self.words, classes="words")
        yield self.menu

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def on_screen_resume(self) -> None:
        self.menu.restyle()


class Confirm(Choice):
    """Asks before something that cannot be undone. The safe answer comes first."""

    def __init__(self, heading: str, words: str, verb: str, proceed: Callable[[], object]) -> None:
        super().__init__(heading, words)
        self.verb = verb
        self.proceed = proceed

    def items(self) -> Sequence[Item]:
        return [Item("Cancel", self.back), Item(self.verb, self._confirmed)]

    def _confirmed(self) -> None:
        self.back()
        self.proceed()


class Note(Choice):
    def items(self) -> Sequence[Item]:
        return [Item("Back", self.back)]
