"""A server's accounts: which public keys open which profile."""

import secrets
import time
from itertools import count
from typing import NamedTuple

from saves.database import Database, Refused
from saves.profile import LOCAL_PROFILE, Profile
from saves.settings import DEFAULT_NAME, LONGEST_NAME, BadName, checked_name

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_SECONDS = 600
DAY = 24 * 60 * 60


class Account(NamedTuple):
    name: str
    keys: list[str]
    banned: list[str]
    stored_bytes: int


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


class Accounts:
    """The accounts in the store. Keys are known by their SHA256 fingerprints."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def profile_of(self, key: str) -> int | None:
        rows = self.database.execute("SELECT profile FROM keys WHERE fingerprint = ?", key)
        return rows[0][0] if rows else None

    def sign_up(self, key: str, name: str, address: str, most_a_day: int) -> int:
        with self.database.transaction():
            query = "SELECT count(*) FROM sign_ups WHERE address = ? AND at > ?"
            if self.database.execute(query, address, time.time() - DAY)[0][0] >= most_a_day:
                raise Refused("Your address has made enough new accounts for today.")
            self.database.execute("DELETE FROM sign_ups WHERE at < ?", time.time() - DAY)
            self.database.execute("INSERT INTO sign_ups VALUES (?, ?)", address, time.time())
            profile = self._new_profile(name, is_guest=False)
            self.database.execute("INSERT INTO keys VALUES (?, ?)", key, profile)
            return profile

    def admit_guest(self) -> int:
        with self.database.transaction():
            return self._new_profile("Guest", is_guest=True)

    def leave(self, profile: int) -> None:
        self.database.execute("DELETE FROM presence WHERE profile = ?", profile)
        self.database.execute("DELETE FROM profiles WHERE id = ? AND guest", profile)

    def forget_presence(self) -> None:
        """Clear away whoever was here when the server last stopped."""
        self.database.execute("DELETE FROM presence")
        self.database.execute("DELETE FROM profiles WHERE guest")

    def keys_of(self, profile: int) -> list[str]:
        query = "SELECT fingerprint FROM keys WHERE profile = ? ORDER BY fingerprint"
        return [key for (key,) in self.database.execute(query, profile)]

    def remove_key(self, profile: int, key: str) -> None:
        with self.database.transaction():
            if len(self.keys_of(profile)) == 1:
                raise Refused("That is your only key.")
            self.database.execute(
                "DELETE FROM keys WHERE profile = ? AND fingerprint = ?", profile, key
            )

    def code_for_another_key(self, profile: int) -> str:
        row = profile, new_code(10), time.time() + CODE_SECONDS
        self.database.execute("INSERT OR REPLACE INTO key_codes VALUES (?, ?, ?)", *row)
        return row[1]

    def link(self, key: str, code: str) -> str:
        """Add a key to the code's account, and return its name.

        An account that the key made by mistake is deleted, if unused.
        """
        with self.database.transaction():
            query = "SELECT profile FROM key_codes WHERE code = ? AND expires > ?"
            if not (found := self.database.execute(query, code.upper(), time.time())):
                raise Refused("That code is wrong, used or out of date.")
            profile, old = found[0][0], self.profile_of(key)
            self.database.execute("DELETE FROM key_codes WHERE profile = ?", profile)
            if old not in (None, profile) and old and len(self.keys_of(old)) == 1:
                if Profile(self.database, old).stored_bytes():
                    raise Refused("This key is the only one of an account that has been played.")
                self.database.execute("DELETE FROM profiles WHERE id = ?", old)
            self.database.execute("INSERT OR REPLACE INTO keys VALUES (?, ?)", key, profile)
            return Profile(self.database, profile).name

    def banned(self) -> set[str]:
        return {key for (key,) in self.database.execute("SELECT fingerprint FROM bans")}

    def ban(self, key: str, is_banned: bool) -> None:
        statement = (
            "INSERT OR IGNORE INTO bans VALUES (?)"
            if is_banned
            else "DELETE FROM bans WHERE fingerprint = ?"
        )
        self.database.execute(statement, key)

    def all(self) -> list[Account]:
        query, banned = "SELECT id, name FROM profiles WHERE NOT guest AND id != ?", self.banned()
        return [
            Account(
                name,
                keys := self.keys_of(at),
                sorted(banned & {*keys}),
                Profile(self.database, at).stored_bytes(),
            )
            for at, name in self.database.execute(query, LOCAL_PROFILE)
        ]

    def _new_profile(self, wanted: str, is_guest: bool) -> int:
        try:
            wanted = checked_name(wanted[:LONGEST_NAME])
        except BadName:
            wanted = DEFAULT_NAME
        taken = {name.casefold() for (name,) in self.database.execute("SELECT name FROM profiles")}
        variants = (
            wanted[: LONGEST_NAME - len(f"-{n}")] + f"-{n}" if n > 1 else wanted for n in count(1)
        )
        name = next(name for name in variants if name.casefold() not in taken)
        query = "INSERT INTO profiles (name, guest) VALUES (?, ?)"
        return self.database.insert(query, name, is_guest)
