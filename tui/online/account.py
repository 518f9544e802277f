"""A remote player's name, keys, browsers, spectators and blocks, and deleting it all."""

import datetime
from collections.abc import Sequence
from functools import partial
from typing import Protocol

from textual.app import ComposeResult
from textual.screen import Screen

from saves.accounts import CODE_SECONDS, Accounts
from saves.blocks import Blocks
from saves.browsers import KEPT_SECONDS, Browser, Browsers
from saves.deleting import delete_own_account
from saves.profile import Profile
from saves.settings import LONGEST_NAME
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, cycling
from tui.online.blocking import BlockList
from tui.online.visit import Visit
from tui.screens.base import Dialog
from tui.screens.dialogs import Confirm, FetchedDialog, Note
from tui.screens.prompt import StorePrompt

GUEST = (
    "You are a guest, so nothing is saved or ranked. A public key is an account: "
    "run ssh-keygen once, and connect again."
)
VISITOR = (
    f"You are a guest, so nothing is ranked, and all is forgotten {KEPT_SECONDS // 60} minutes "
    "after you leave. Choose a name, and this browser keeps an account."
)
LAST_WAY_IN = (
    "Nothing else opens this account, so it will be lost for good. "
    "To keep it, add a key or another browser first."
)
MOVING = """To take your profile with you, run this on your own machine:

  {ssh} export > profile.toml

An unfinished game that holds secrets is then unranked, and ends any streak of wins.

To bring one here, from glyphcade profile export:

  {ssh} import < profile.toml

Its scores and games are unranked here, and your name stays."""


class AccountServices(Protocol):
    profile: Profile
    key: str | None
    visit: Visit | None
    ssh_command: str
    web_door: str
    """Where browsers come in, if they do."""

    @property
    def is_guest(self) -> bool: ...

    def keep_account(self, name: str) -> None: ...

    def name_prompt(self) -> Screen[None]: ...


class KeepAccount(StorePrompt[None]):
    def __init__(self, services: AccountServices) -> None:
        words = (
            f"If you have an account already, sign in at {services.web_door}/link\n\n"
            "This browser will keep your account, and your next games will be ranked. "
            "A daily that you have already played here will not count as a first try.\n\n"
            "Type a name, and press Enter:"
        )
        super().__init__("Choose a name", words, LONGEST_NAME, services.keep_account, self._welcome)

    def _welcome(self, _: None) -> None:
        self.back()
        self.arcade.announce(f"Welcome, {self.context.profile.name}.")


class Account(FetchedDialog):
    def __init__(self, services: AccountServices) -> None:
        super().__init__("Account")
        self.services, self.key, self.ssh_command = services, services.key, services.ssh_command
        self.accounts = Accounts(services.profile.database)
        self.browsers = Browsers(services.profile.database)

    @property
    def is_guest(self) -> bool:
        return self.services.is_guest

    def body(self) -> ComposeResult:
        if self.is_guest:
            yield Caption(VISITOR if self.services.visit else GUEST, classes="words")
        yield self.menu

    def on_screen_resume(self) -> None:
        if not self.is_guest:
            self.query(Caption).remove()

    def items(self) -> Sequence[Item]:
        context = self.context
        allow = partial(self.arcade.change_setting, "spectators")
        blocks = len(Blocks(self.accounts.database).of(context.profile.id))
        items = [
            Item(
                "Name",
                lambda: self.app.push_screen(self.services.name_prompt()),
                context.profile.name,
            ),
            cycling(
                "Spectators",
                {True: "Welcome", False: "Refused"},
                context.settings.spectators,
                allow,
            ),
            Item("Muted and blocked", lambda: self.app.push_screen(BlockList()), str(blocks)),
        ]
        visit = self.services.visit
        if not self.is_guest and (not visit or visit.gives_codes):
            label = "Add a key or a browser" if self.services.web_door else "Add a key"
            items.append(Item(label, self._add_key, after_gap=True))
        keys = self.accounts.keys_of(context.profile.id)
        for key in keys:
            label = "This key" if key == self.key else "Remove"
            items.append(Item(label, partial(self._ask_to_remove, key), key[:24] + "…"))
        if not self.is_guest:
            browsers = self.browsers.of(context.profile.id)
            is_last = len(keys) + len(browsers) == 1
            items += (self._browser_item(it, is_last) for it in browsers)
            explain = partial(self._explain_moving, has_key=bool(keys))
            items.append(Item("Export or import", explain, after_gap=True))
            items.append(Item("Delete this account", self._ask_to_delete))
        return [*items, Item("Back", self.back, after_gap=True)]

    def _add_key(self) -> None:
        make_code = partial(self.accounts.code_for_another_key, self.context.profile.id)
        self.wait_for(make_code, self._show_code)

    def _show_code(self, code: str) -> None:
        when = f"Within {CODE_SECONDS // 60} minutes, where the other key is, run:"
        words = f"{when}\n\n  {self.ssh_command} link {code}"
        if site := self.services.web_door:
            words += f"\n\nOr in the other browser, give {code} at:\n\n  {site}/link"
        self.app.push_screen(Note("Add a key or a browser" if site else "Add a key", words))

    def _is_in_use(self, browser: Browser) -> bool:
        return bool(self.services.visit and self.services.visit.browser == browser.id)

    def _browser_item(self, browser: Browser, is_last: bool) -> Item:
        day = datetime.date.fromtimestamp(browser.seen)
        which = (
            "this browser" if self._is_in_use(browser) else f"{browser.label}, {day.day} {day:%b}"
        )
        return Item("Sign out", partial(self._ask_to_sign_out, browser, is_last), which)

    def _ask_to_sign_out(self, browser: Browser, is_last: bool) -> None:
        words = f"{browser.label} will need a link code to open this account again."
        if is_last:
            words = LAST_WAY_IN
        sign_out = partial(self._sign_out, browser)
        self.app.push_screen(Confirm("Sign this browser out?", words, "Sign out", sign_out))

    def _sign_out(self, browser: Browser) -> None:
        sign_out = partial(self.browsers.sign_out, browser.profile, browser.id)
        self.wait_for(sign_out, lambda _: self.app.exit() if self._is_in_use(browser) else None)

    def _explain_moving(self, has_key: bool) -> None:
        words = MOVING.format(ssh=self.ssh_command)
        if not has_key:
            words = f"Files move over SSH, so first add a key. {words}"
        self.app.push_screen(Note("Export or import", words))

    def _ask_to_remove(self, key: str) -> None:
        if key == self.key:
            self.tell("Connect with another key to remove this one.")
        else:
            remove = partial(self.accounts.remove_key, self.context.profile.id, key)
            proceed = partial(self.wait_for, remove)
            self.app.push_screen(Confirm("Remove this key?", key, "Remove", proceed))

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
        delete = partial(delete_own_account, self.accounts.database, self.context.profile.id)
        self.wait_for(delete, lambda _: self.app.push_screen(Deleted()))


class Deleted(Dialog):
    """Holds the screen until the server, which learns of it from the store, ends the session."""

    HINTS = (Hint("quit", "Quit"),)

    def __init__(self) -> None:
        super().__init__("Goodbye")

    def body(self) -> ComposeResult:
        yield Caption("Your account has been deleted.")

    def controls(self) -> Controls:
        return {"quit": self.app.exit}
