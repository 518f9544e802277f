"""Dialogs that are a menu, perhaps under a few words."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from tui.kit.keys import Controls
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu, cycling
from tui.screens.base import BACK_HINT, MENU_HINTS, Dialog
from tui.screens.fetched_menu import FetchedMenu


class MenuDialog(Dialog):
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


class FetchedDialog(MenuDialog):
    """One whose `items` read the store, and so are listed by its worker."""

    def __init__(self, heading: str, words: str | Content = "") -> None:
        super().__init__(heading, words)
        self.menu = FetchedMenu(self, self.items)


class Confirm(MenuDialog):
    """Asks before something that cannot be undone. The safe answer comes first."""

    CANCEL = "Cancel"

    def __init__(self, heading: str, words: str, verb: str, proceed: Callable[[], object]) -> None:
        super().__init__(heading, words)
        self.verb = verb
        self.proceed = proceed

    def items(self) -> Sequence[Item]:
        return [Item(self.CANCEL, self.back), Item(self.verb, self._confirmed)]

    @property
    def _is_first_screen(self) -> bool:
        """Whether a command opened the arcade on this question, so that to cancel is to quit."""
        return self.app.screen_stack[1] is self

    def back(self) -> None:
        if self._is_first_screen:
            self.app.exit()
        else:
            super().back()

    def _confirmed(self) -> None:
        if not self._is_first_screen:
            self.back()
        self.arcade.attempt(self.proceed)


class Note(MenuDialog):
    def items(self) -> Sequence[Item]:
        return [Item("Back", self.back)]


class Form(MenuDialog):
    """A menu of things to settle before starting."""

    HINTS = (*MENU_HINTS, Hint("left right", "Change"), BACK_HINT)
    START = "Start"

    def __init__(self, heading: str, chosen: Mapping[str, Any]) -> None:
        super().__init__(heading)
        self.chosen = dict(chosen)

    def rows(self) -> Sequence[Item]:
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def row(self, label: str, name: str, values: Mapping[Any, str]) -> Item:
        return cycling(label, values, self.chosen[name], partial(self.change, name))

    def change(self, name: str, value: object) -> None:
        self.chosen[name] = value
        self.arcade.restyle()

    def items(self) -> Sequence[Item]:
        first, *others = self.rows()
        rows = first._replace(after_gap=True), *others
        return [Item(self.START, self.start), *rows, Item("Back", self.back, after_gap=True)]
