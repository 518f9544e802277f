"""Changing which keys do what."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult

from tui.kit.keys import (
    Clash,
    Control,
    Controls,
    is_bare_modifier,
    is_key_name,
    key_label,
    plain_key,
)
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import Dialog
from tui.screens.dialogs import MenuDialog


class KeyList(MenuDialog):
    def __init__(self) -> None:
        super().__init__("Keys")

    def items(self) -> Sequence[Item]:
        labels, items = self.arcade.keymap.labels, []
        for heading, controls in self.arcade.keymap.by_place().items():
            first, *rest = (
                Item(each.label, partial(self._edit, name, each), labels(name))
                for name, each in controls.items()
            )
            items += [first._replace(after_gap=True, heading=heading), *rest]
        return [
            *items,
            Item("Reset all", partial(self.arcade.change_setting, "keys", {}), after_gap=True),
            Item("Back", self.back),
        ]

    def _edit(self, name: str, control: Control) -> None:
        self.app.push_screen(ControlKeys(name, control))


class ControlKeys(MenuDialog):
    def __init__(self, name: str, control: Control) -> None:
        super().__init__(f"Keys for {control.label}")
        self.control, self.default_keys = name, control.keys

    @property
    def keys(self) -> tuple[str, ...]:
        return self.arcade.keymap.keys_of(self.control)

    def items(self) -> Sequence[Item]:
        return [
            Item("Add a key", lambda: self.app.push_screen(KeyPrompt(self.heading, self._add))),
            *(Item("Remove", partial(self._remove, key), key_label(key)) for key in self.keys),
            Item("Reset", partial(self._bind, self.default_keys), after_gap=True),
            Item("Back", self.back),
        ]

    def _add(self, key: str) -> None:
        self._bind([key, *self.keys])

    def _remove(self, key: str) -> None:
        if len(self.keys) == 1:
            self.tell("Add another key first: every control needs one.")
        else:
            self._bind([other for other in self.keys if other != key])

    def _bind(self, keys: Sequence[str]) -> None:
        try:
            self.arcade.change_setting("keys", self.arcade.keymap.with_keys(self.control, keys))
        except Clash as clash:
            self.tell(f"Not changed: {clash}.")


class KeyPrompt(Dialog):
    HINTS = (Hint("back", "Cancel"),)

    def __init__(self, heading: str, bind: Callable[[str], None]) -> None:
        super().__init__(heading)
        self.bind_key = bind

    def body(self) -> ComposeResult:
        yield Caption("Press the new key.")

    def controls(self) -> Controls:
        return {"back": self.back, "quit": self.app.exit}

    def take_key(self, event: events.Key) -> None:
        key = plain_key(event.key)
        if self.arcade.keymap.control_for(key, self.controls()):
            super().take_key(event)
        elif is_key_name(key) and not is_bare_modifier(key):
            self.back()
            self.bind_key(key)
