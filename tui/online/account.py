"""A remote player's name, keys, spectators and blocks, and deleting it all."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from saves.accounts import CODE_SECONDS, Accounts
from saves.blocks import Blocks
from saves.deleting import delete_own_account
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, cycling
from tui.online.blocking import BlockList
from tui.screens.base import Dialog
from tui.screens.dialogs import Confirm, MenuDialog, Note
from tui.screens.prompt import NamePrompt

GUEST = (
    "You are a guest, so nothing is saved or ranked. A public key is an account: "
    "run ssh-keygen once, and connect again."
)
MOVING = """To take your profile with you, run this on your own machine:

  {ssh} export > profile.toml

An unfinished game that holds secrets is then unranked.

To bring one here, from glyphcade profile export:

  {ssh} import < profile.toml

Its scores and games are unranked here, and your name stays."""


class Account(MenuDialog):
    def __init__(
        self, accounts: Accounts, key: str | None, is_guest: bool, ssh_command: str
    ) -> None:
        super().__init__("Account", GUEST if is_guest else "")
        self.accounts, self.key, self.is_guest = accounts, key, is_guest
        self.ssh_command = ssh_command

    def items(self) -> Sequence[Item]:
        context = self.context
        allow = partial(self.arcade.change_setting, "spectators")
        blocks = len(Blocks(self.accounts.database).of(context.profile.id))
        items = [
            Item("Name", lambda: self.app.push_screen(NamePrompt()), context.profile.name),
            cycling(
                "Spectators",
                {True: "Welcome", False: "Refused"},
                context.settings.spectators,
                allow,
            ),
            Item("Muted and blocked", lambda: self.app.push_screen(BlockList()), str(blocks)),
        ]
        if not self.is_guest:
            items.append(Item("Add a key", self._add_key, after_gap=True))
        for key in self.accounts.keys_of(context.profile.id):
            label = "This key" if key == self.key else "Remove"
            items.append(Item(label, partial(self._ask_to_remove, key), key[:24] + "…"))
        if not self.is_guest:
            items.append(Item("Export or import", self._explain_moving, after_gap=True))
            items.append(Item("Delete this account", self._ask_to_delete))
        return [*items, Item("Back", self.back, after_gap=True)]

    def _add_key(self) -> None:
        code = self.accounts.code_for_another_key(self.context.profile.id)
        when = f"Within {CODE_SECONDS // 60} minutes, where the other key is, run:"
        words = f"{when}\n\n  {self.ssh_command} link {code}"
        self.app.push_screen(Note("Add a key", words))

    def _explain_moving(self) -> None:
        self.app.push_screen(Note("Export or import", MOVING.format(ssh=self.ssh_command)))

    def _ask_to_remove(self, key: str) -> None:
        if key == self.key:
            self.tell("Connect with another key to remove this one.")
        else:
            remove = partial(self.accounts.remove_key, self.context.profile.id, key)
            self.app.push_screen(Confirm("Remove this key?", key, "Remove", remove))

    def _ask_to_delete(self) -> None:
        words = (
            f"This deletes {printable(self.context.profile.name)} for good: the name, keys, "
            "scores, ratings, replays and saved games. Any game at a table is given up. "
            "Nobody can undo it."
        )
        self.app.push_screen(Confirm("Delete this account?", words, "Delete it", self._ask_again))

    def _ask_again(self) -> None:
        self.app.push_screen(Confirm("Are you sure?", "", "Delete it for good", self._delete))

    def _delete(self) -> None:
        delete_own_account(self.accounts.database, self.context.profile.id)
        self.app.push_screen(Deleted())


class Deleted(Dialog):
    """Holds the screen until the server, which learns of it from the store, ends the session."""

    HINTS = (Hint("quit", "Quit"),)

    def __init__(self) -> None:
        super().__init__("Goodbye")

    def body(self) -> ComposeResult:
        yield Caption("Your account has been deleted.")

    def controls(self) -> Controls:
        return {"quit": self.app.exit}
