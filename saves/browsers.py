"""Which browsers open which profile. A browser is known by the hash of its cookie.

A visitor is a guest in a browser. Their profile outlasts their connection for a while, and
becomes an account when they choose a name.
"""

import hashlib
import time
from typing import NamedTuple

from games import daily_of
from games.engine.daily import Daily
from saves.accounts import Accounts
from saves.addresses import network_of
from saves.database import Database, Refused
from saves.first_tries import FirstTry
from saves.names import checked_account_name
from saves.profile import Profile

KEPT_SECONDS = 10 * 60
RENEWING_SECONDS = 30
"""How often a server says that a visitor is still connected."""
AS_A_GUEST = "as a guest"
COLUMNS = "browsers.id, profile, label, seen, linked, guest = 1"


class Browser(NamedTuple):
    id: str
    profile: int
    label: str
    seen: float
    linked: float
    is_visitor: bool


def id_of(cookie: str) -> str:
    """A cookie is random and long, so a quick hash is enough."""
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()


class Browsers:
    def __init__(self, database: Database) -> None:
        self._database, self._accounts = database, Accounts(database)

    def find(self, browser: str) -> Browser | None:
        return next(iter(self._where("browsers.id = ?", browser)), None)

    def of(self, profile: int) -> list[Browser]:
        """List a player's browsers, the one used last first."""
        return self._where("profile = ? ORDER BY seen DESC", profile)

    def account_of(self, browser: str) -> int | None:
        found = self.find(browser)
        return found.profile if found and not found.is_visitor else None

    def visit(self, browser: str, label: str, address: str) -> int:
        """Return a browser's profile, which is a new guest's if it has none."""
        with self._database.transaction(f"browser {browser}"):
            self.renew(browser)
            if found := self.find(browser):
                return found.profile
            profile = self._accounts.admit_guest(address)
            self._add(browser, profile, label)
            self.renew(browser)
            return profile

    def renew(self, browser: str) -> None:
        now = time.time()
        with self._database.transaction():
            self._database.execute("UPDATE browsers SET seen = ? WHERE id = ?", now, browser)
            self._database.execute(
                """UPDATE profiles SET kept_until = ?
                   WHERE guest = 1 AND id = (SELECT profile FROM browsers WHERE id = ?)""",
                *(now + KEPT_SECONDS + RENEWING_SECONDS, browser),
            )

    def keep(self, profile: int, name: str, address: str, most_a_day: int) -> None:
        """Make a visitor's profile an account, or raise BadName or Refused."""
        name, own = checked_account_name(name), Profile(self._database, profile)
        with self._database.transaction():
            query = "UPDATE profiles SET guest = 0 WHERE id = ? AND guest = 1"
            if not self._database.change(query, profile):
                raise Refused("This visit has ended. Load the page again.")
            self._accounts.count_sign_up(network_of(address), most_a_day)
            own.rename(name)
            for daily in _dailies_played(own):  # A try that they have rehearsed is no first try.
                own.first_tries.merge(
                    FirstTry(**daily._asdict(), begun=int(time.time()), unplaced=AS_A_GUEST)
                )

    def sign_up(self, browser: str, label: str, name: str, address: str, most_a_day: int) -> None:
        """Make an account for a browser that has not been let in as a guest."""
        with self._database.transaction():
            profile = self.visit(browser, label, address)
            self.keep(profile, name, address, most_a_day)
            self._accounts.leave(profile)

    def link(self, browser: str, label: str, code: str, formerly: str | None) -> None:
        """Sign a browser in to a code's account. `formerly` is what it was known by until now."""
        with self._database.transaction():
            profile = self._accounts.redeem(code)
            if formerly and (old := self.find(formerly)):
                if not old.is_visitor and old.profile != profile:
                    self._accounts.abandon(old.profile, "browser")
                self.sign_out(old.profile, formerly)
            self._add(browser, profile, label, linked=time.time())

    def sign_out(self, profile: int, browser: str) -> None:
        query = "DELETE FROM browsers WHERE profile = ? AND id = ?"
        self._database.execute(query, profile, browser)

    def _add(self, browser: str, profile: int, label: str, linked: float = 0) -> None:
        row = browser, profile, label, time.time(), linked
        self._database.execute("INSERT INTO browsers VALUES (?, ?, ?, ?, ?)", *row)

    def _where(self, condition: str, *values: object) -> list[Browser]:
        query = f"""SELECT {COLUMNS} FROM browsers JOIN profiles ON profiles.id = profile
                    WHERE {condition}"""
        return [
            Browser._make((*it[:-1], bool(it[-1]))) for it in self._database.execute(query, *values)
        ]


def _dailies_played(profile: Profile) -> set[Daily]:
    finished = (profile.replays.recording_of(it.uid) for it in profile.replays.all() if it.daily)
    setups = [it.setup for it in profile.suspended.all()] + [it.setup for it in finished if it]
    return set(filter(None, map(daily_of, setups)))
