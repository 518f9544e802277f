"""A remote player's name, keys and spectators."""

from collections.abc import Sequence
from functools import partial

from saves.accounts import CODE_SECONDS
from tui.screens.choice import Choice, Confirm, Note
from tui.screens.prompt import NamePrompt
from tui.together.remote import Remote
from tui.widgets.menu import Item, cycling

GUEST = (
    "You are a guest, so nothing is saved or ranked. A public key is an account: "
    "run ssh-keygen once, and connect again."
)


class Account(Choice):
    def __init__(self, remote: Remote) -> None:
        super().__init__("Account", GUEST if remote.is_guest else "")
        self.remote = remote

    def items(self) -> Sequence[Item]:
        visit, remote = self.visit, self.remote
        allow = partial(self.arcade.change_setting, "spectators")
        items = [
            Item("Name", lambda: self.app.push_screen(NamePrompt()), visit.profile.name),
            cycling(
                "Spectators", {True: "Welcome", False: "Refused"}, visit.settings.spectators, allow
            ),
        ]
        if not remote.is_guest:
            items.append(Item("Add a key", self._add_key, after_gap=True))
        for key in remote.accounts.keys_of(visit.profile.id):
            label = "This key" if key == remote.key else "Remove"
            items.append(Item(label, partial(self._ask_to_remove, key), key[:24] + "…"))
        return [*items, Item("Back", self.back, after_gap=True)]

    def _add_key(self) -> None:
        code = self.remote.accounts.code_for_another_key(self.visit.profile.id)
        when = f"Within {CODE_SECONDS // 60} minutes, where the other key is, run:"
        words = f"{when}\n\n  ssh HOST link {code}"
        self.app.push_screen(Note("Add a key", words))

    def _ask_to_remove(self, key: str) -> None:
        if key == self.remote.key:
            self.tell("Connect with another key to remove this one.")
        else:
            remove = partial(self.remote.accounts.remove_key, self.visit.profile.id, key)
            self.app.push_screen(Confirm("Remove this key?", key, "Remove", remove))
