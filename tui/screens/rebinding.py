"""Changing which keys do what."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult

from games import GAME_IDS, game_info
from tui.keys import CONTROLS, Clash, is_bare_modifier, is_key_name, key_label, plain_key
from tui.screens.base import Controls, Dialog
from tui.screens.choice import Choice
from tui.widgets.caption import Caption
from tui.widgets.footer import Hint
from tui.widgets.menu import Item


def _heading(control: str) -> str:
    first, *others = CONTROLS[control].games
    if others:
        return "Everywhere" if len(others) == len(GAME_IDS) else "In several games"
    return game_info(first).title if first in GAME_IDS else first.title()


class KeyList(Choice):
    def __init__(self) -> None:
        super().__init__("Keys")

    def items(self) -> Sequence[Item]:
        labels, items = self.visit.keymap.labels, []
        for heading in dict.fromkeys(map(_heading, CONTROLS)):
            first, *rest = (
                Item(each.label, partial(self._edit, name), labels(name))
                for name, each in CONTROLS.items()
                if _heading(name) == heading
            )
            items += [first._replace(after_gap=True, heading=heading), *rest]
        return [
            *items,
            Item("Reset all", partial(self.arcade.change_setting, "keys", {}), after_gap=True),
            Item("Back", self.back),
        ]

    def _edit(self, control: str) -> None:
        self.app.push_screen(ControlKeys(control))


class ControlKeys(Choice):
    def __init__(self, control: str) -> None:
        super().__init__(f"Keys for {CONTROLS[control].label}")
        self.control = control

    @property
    def keys(self) -> tuple[str, ...]:
        return self.visit.keymap.keys[self.control]

    def items(self) -> Sequence[Item]:
        return [
            Item("Add a key", lambda: self.app.push_screen(KeyPrompt(self.heading, self._add))),
            *(Item("Remove", partial(self._remove, key), key_label(key)) for key in self.keys),
            Item("Reset", partial(self._bind, CONTROLS[self.control].keys), after_gap=True),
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
            self.arcade.change_setting("keys", self.visit.keymap.with_keys(self.control, keys))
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
        if self.visit.keymap.control_for(key, self.controls()):
            super().take_key(event)
        elif is_key_name(key) and not is_bare_modifier(key):
            self.back()
            self.bind_key(key)
