"""A server's accounts: which public keys open which profile."""

import secrets
import time
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from saves.addresses import Addresses
from saves.bans import Bans
from saves.database import Database, Refused, player_lock
from saves.names import checked_account_name, skeleton
from saves.operator_log import OperatorLog
from saves.presence import Presence, end_presence
from saves.profile import LOCAL_PROFILE, STORED_BYTES, Profile
from saves.room_figures import forget_player
from saves.settings import DEFAULT_NAME, LONGEST_NAME, BadName, checked_name

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_SECONDS = 600
RENAMES_A_DAY = 10
DAY = 24 * 60 * 60


class Account(NamedTuple):
    name: str
    keys: list[str]
    banned: list[str]
    stored_bytes: int


class Player(NamedTuple):
    profile: int
    name: str
    is_guest: bool


def key_lock(key: str) -> str:
    return f"key {key}"


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


class Accounts:
    """The accounts in the store. Keys are known by their SHA256 fingerprints."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def profile_of(self, key: str) -> int | None:
        rows = self.database.execute("SELECT profile FROM keys WHERE fingerprint = ?", key)
        return rows[0][0] if rows else None

    def player(self, profile: int | None) -> Player | None:
        return next(iter(self._players("id = ?", profile)), None)

    def named_like(self, name: str) -> list[Player]:
        """Find whose name looks like this one. Only names from 0.1.0 can make that several."""
        return self._players("skeleton = ?", skeleton(name))

    def _players(self, condition: str, value: object) -> list[Player]:
        query = f"SELECT id, name, guest FROM profiles WHERE {condition} AND id != ?"
        rows = self.database.execute(query, value, LOCAL_PROFILE)
        return [Player(profile, name, bool(guest)) for profile, name, guest in rows]

    def sign_up(self, key: str | None, name: str, address: str, most_a_day: int) -> int:
        with self.database.transaction():
            self.count_sign_up(address, most_a_day)
            profile = self._new_profile(name, is_guest=False)
            if key:
                self.database.execute("INSERT INTO keys VALUES (?, ?)", key, profile)
            return profile

    def count_sign_up(self, address: str, most_a_day: int) -> None:
        query = "SELECT count(*) FROM sign_ups WHERE address = ? AND at > ?"
        with self.database.transaction(f"address {address}"):
            if self.database.execute(query, address, time.time() - DAY)[0][0] >= most_a_day:
                raise Refused("Your address has made enough new accounts for today.")
            self.database.execute("INSERT INTO sign_ups VALUES (?, ?)", address, time.time())

    def rename(self, profile: Profile, name: str) -> None:
        """Change a name at its player's wish. An account's is logged, and so must be limited."""
        sql, old, now = self.database.execute, profile.name, time.time()
        if profile.is_guest or checked_name(name) == old:
            profile.rename(name)
            return
        with self.database.transaction(player_lock(profile.id)):
            sql("DELETE FROM renames WHERE profile = ? AND at < ?", profile.id, now - DAY)
            if len(sql("SELECT at FROM renames WHERE profile = ?", profile.id)) >= RENAMES_A_DAY:
                raise Refused(f"You can change your name {RENAMES_A_DAY} times in a day.")
            profile.rename(name)
            sql("INSERT INTO renames VALUES (?, ?)", profile.id, now)
            OperatorLog(self.database).add("a player", "rename", old, f"to {profile.name}")

    def admit_guest(self, address: str) -> int:
        """Make a guest's profile, which lasts as long as they are present."""
        with self.database.transaction():
            profile = self._new_profile("Guest", is_guest=True)
            self.arrive(profile, address)
            return profile

    def arrive(self, profile: int, address: str, machine: str = "", previous: str = "") -> None:
        with self.database.transaction():
            Presence(self.database, profile).arrive(address, machine, previous)
            Addresses(self.database).note(profile, address)

    def leave(self, profile: int, machine: str = "") -> None:
        end_presence(self.database, profile, "machine IN (?, '')", machine)
        self.delete_absent_guests(only=profile)

    def delete_absent_guests(self, only: int | None = None) -> None:
        absent = """profiles WHERE guest = 1 AND kept_until < ?
                    AND NOT EXISTS (SELECT 1 FROM presence WHERE profile = profiles.id)"""
        sql, one = self.database.execute, f"SELECT id FROM {absent} AND id = ?"
        now = time.time()
        for (profile,) in sql(one, now, only) if only else sql(f"SELECT id FROM {absent}", now):
            with self.database.transaction(player_lock(profile)):
                if sql(one, now, profile):  # A visitor may have just come back.
                    self.delete(profile)

    def delete(self, profile: int) -> None:
        """Delete an account's rows. For one that has been played, see `saves.deleting`."""
        with self.database.transaction():
            # The referee must see to any table at which it leaves a gap.
            own = "SELECT code FROM seats WHERE profile = ? AND closed = 0"
            self.database.execute(f"UPDATE tables SET due = 0 WHERE code IN ({own})", profile)
            forget_player(self.database, profile)
            self.database.execute("DELETE FROM profiles WHERE id = ?", profile)

    def keys_of(self, profile: int) -> list[str]:
        query = "SELECT fingerprint FROM keys WHERE profile = ? ORDER BY fingerprint"
        return [key for (key,) in self.database.execute(query, profile)]

    def count_ways_in(self, profile: int) -> int:
        """Count an account's keys and browsers."""
        query = """SELECT (SELECT count(*) FROM keys WHERE profile = ?)
                        + (SELECT count(*) FROM browsers WHERE profile = ?)"""
        return int(self.database.execute(query, profile, profile)[0][0])

    def remove_key(self, profile: int, key: str) -> None:
        with self.database.transaction(player_lock(profile)):
            if self.count_ways_in(profile) == 1:
                raise Refused("That is your only key.")
            self.database.execute(
                "DELETE FROM keys WHERE profile = ? AND fingerprint = ?", profile, key
            )

    def code_for_another_key(self, profile: int, seconds: int = CODE_SECONDS) -> str:
        row = profile, new_code(10), time.time() + seconds
        query = """INSERT INTO key_codes VALUES (?, ?, ?) ON CONFLICT (profile)
                   DO UPDATE SET code = excluded.code, expires = excluded.expires"""
        self.database.execute(query, *row)
        return row[1]

    def link(self, key: str, code: str) -> str:
        """Add a key to the code's account, and return its name."""
        with self.database.transaction():
            self.add_key(profile := self.redeem(code), key)
            return Profile(self.database, profile).name

    def redeem(self, code: str) -> int:
        """Use a link code up, however it was spaced, and return its account."""
        code = "".join(filter(str.isalnum, code)).upper()
        query = "SELECT profile FROM key_codes WHERE code = ? AND expires > ?"
        found = self.database.execute(query, code, time.time())
        if not (found and self.database.change("DELETE FROM key_codes WHERE code = ?", code)):
            raise Refused("That code is wrong, used or out of date.")
        return int(found[0][0])

    def abandon(self, profile: int, way_in: str) -> None:
        """Let a key or a browser leave an account. If it is the last, an unused one is deleted."""
        if self.count_ways_in(profile) == 1:
            if Profile(self.database, profile).stored_bytes():
                raise Refused(f"This {way_in} is the only one of an account that has been played.")
            name = Profile(self.database, profile).name
            self.delete(profile)
            OperatorLog(self.database).add(f"a new {way_in}", "delete its unused account", name)

    def add_key(self, profile: int, key: str) -> None:
        """Let a key open an account. One that the key made by mistake is deleted, if unused."""
        with self.database.transaction(key_lock(key)):
            old = self.profile_of(key)
            if old and old != profile:
                self.abandon(old, "key")
            query = """INSERT INTO keys VALUES (?, ?)
                       ON CONFLICT (fingerprint) DO UPDATE SET profile = excluded.profile"""
            self.database.execute(query, key, profile)

    def all(self) -> list[Account]:
        query = f"SELECT id, name, {STORED_BYTES} FROM profiles WHERE guest = 0 AND id != ?"
        banned = Bans(self.database).keys()
        return [
            Account(name, keys := self.keys_of(at), sorted(banned & {*keys}), stored)
            for at, name, stored in self.database.execute(f"{query} ORDER BY id", LOCAL_PROFILE)
        ]

    def _new_profile(self, wanted: str, is_guest: bool) -> int:
        query = """INSERT INTO profiles (name, folded_name, skeleton, guest) SELECT ?, ?, ?, ?
                   WHERE NOT EXISTS (SELECT 1 FROM profiles WHERE skeleton = ?)
                   ON CONFLICT DO NOTHING"""
        for name in _names_like(wanted, is_guest):
            look = skeleton(name)
            if self.database.change(query, name, name.casefold(), look, int(is_guest), look):
                break
        query = "SELECT id FROM profiles WHERE folded_name = ?"
        return int(self.database.execute(query, name.casefold())[0][0])


def _names_like(wanted: str, may_be_reserved: bool) -> Iterator[str]:
    """Yield a name and then numbered ones. Past nine they are random, since `root` is thousands."""
    try:
        wanted = checked_account_name(wanted[:LONGEST_NAME], may_be_reserved)
    except BadName:
        wanted = DEFAULT_NAME
    yield wanted
    for tries in count(2):
        ending = f"-{tries if tries < 10 else secrets.randbelow(10 ** (tries // 3))}"
        yield wanted[: LONGEST_NAME - len(ending)] + ending
