"""A remote player's name, keys and spectators."""

from collections.abc import Sequence
from functools import partial

from saves.accounts import CODE_SECONDS, Accounts
from tui.kit.widgets.menu import Item, cycling
from tui.screens.dialogs import Confirm, MenuDialog, Note
from tui.screens.prompt import NamePrompt

GUEST = (
    "You are a guest, so nothing is saved or ranked. A public key is an account: "
    "run ssh-keygen once, and connect again."
)


class Account(MenuDialog):
    def __init__(self, accounts: Accounts, key: str | None) -> None:
        super().__init__("Account", GUEST if key is None else "")
        self.accounts, self.key = accounts, key

    def items(self) -> Sequence[Item]:
        context = self.context
        allow = partial(self.arcade.change_setting, "spectators")
        items = [
            Item("Name", lambda: self.app.push_screen(NamePrompt()), context.profile.name),
            cycling(
                "Spectators",
                {True: "Welcome", False: "Refused"},
                context.settings.spectators,
                allow,
            ),
        ]
        if self.key:
            items.append(Item("Add a key", self._add_key, after_gap=True))
        for key in self.accounts.keys_of(context.profile.id):
            label = "This key" if key == self.key else "Remove"
            items.append(Item(label, partial(self._ask_to_remove, key), key[:24] + "…"))
        return [*items, Item("Back", self.back, after_gap=True)]

    def _add_key(self) -> None:
        code = self.accounts.code_for_another_key(self.context.profile.id)
        when = f"Within {CODE_SECONDS // 60} minutes, where the other key is, run:"
        words = f"{when}\n\n  ssh HOST link {code}"
        self.app.push_screen(Note("Add a key", words))

    def _ask_to_remove(self, key: str) -> None:
        if key == self.key:
            self.tell("Connect with another key to remove this one.")
        else:
            remove = partial(self.accounts.remove_key, self.context.profile.id, key)
            self.app.push_screen(Confirm("Remove this key?", key, "Remove", remove))
