"""Bans, each of an account with its keys, of one key, or of a network.

A player's ban also bars newcomers, who are guests and keys with no account, at that player's
addresses. Other accounts there are left alone, since a home or a school shares its address.
"""

import time
from collections.abc import Sequence
from typing import NamedTuple

from saves.addresses import ADDRESS_SECONDS, LOOPBACK, Network, network_text, parse_network
from saves.database import Database
from saves.operator_log import when

COLUMNS = "id, coalesce((SELECT name FROM profiles WHERE id = bans.profile), who), reason, ends"
STANDS = "(ends IS NULL OR ends > ?)"
WITH_KEY = "id IN (SELECT ban FROM banned_keys WHERE fingerprint = ?)"


class Ban(NamedTuple):
    id: int
    who: str
    reason: str
    ends: float | None

    @property
    def terms(self) -> str:
        length = f"until {when(self.ends)}" if self.ends else "for good"
        return f"{length}: {self.reason}" if self.reason else length


class Bans:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        who: str,
        reason: str = "",
        ends: float | None = None,
        *,
        profile: int | None = None,
        keys: Sequence[str] = (),
        network: Network | None = None,
        bars_newcomers: bool = True,
    ) -> Ban:
        with self._database.transaction():
            sql = self._database.execute
            sql("DELETE FROM bans WHERE profile = ?", profile)  # One that has ended may remain.
            ban = self._database.insert(
                """INSERT INTO bans (profile, who, reason, ends, bars_newcomers)
                   VALUES (?, ?, ?, ?, ?)""",
                *(profile, who, reason, ends, int(bars_newcomers)),
            )
            for key in keys:
                sql("INSERT INTO banned_keys VALUES (?, ?)", key, ban)
            if network:
                sql("INSERT INTO banned_networks VALUES (?, ?, NULL)", network_text(network), ban)
            return Ban(ban, who, reason, ends)

    def bar_newcomers(self, ban: Ban, address: str) -> None:
        """Extend a player's ban to the newcomers at an address that the player has used."""
        if address not in LOOPBACK and (network := parse_network(address)):
            self._database.execute(
                """INSERT INTO banned_networks SELECT ?, id, ? FROM bans
                   WHERE id = ? AND bars_newcomers = 1 ON CONFLICT (network, ban)
                   DO UPDATE SET newcomers_until = excluded.newcomers_until""",
                *(network_text(network), time.time() + ADDRESS_SECONDS, ban.id),
            )

    def lift(self, ban: Ban) -> None:
        self._database.execute("DELETE FROM bans WHERE id = ?", ban.id)

    def on_player(self, profile: int | None, key: str | None) -> list[Ban]:
        return self._where("profile = ?", profile) or self._where(WITH_KEY, key)

    def on_address(self, address: str) -> list[Ban]:
        return self._on_networks(address, "newcomers_until IS NULL")

    def on_newcomers(self, address: str) -> list[Ban]:
        return self._on_networks(address, "newcomers_until > ?", time.time())

    def without_account(self, who: str) -> list[Ban]:
        """Find the bans of a network, a key or a removed account, by the words that list them."""
        return [it for it in self._where("profile IS NULL") if it.who.casefold() == who.casefold()]

    def all(self) -> list[Ban]:
        return sorted(self._where("1 = 1"))

    def keys(self) -> set[str]:
        """List every key that is shut out."""
        query = f"""SELECT fingerprint FROM banned_keys JOIN bans ON id = ban WHERE {STANDS}
                    UNION SELECT fingerprint FROM keys JOIN bans USING (profile) WHERE {STANDS}"""
        return {key for (key,) in self._database.execute(query, time.time(), time.time())}

    def newcomers_barred_by(self, ban: Ban) -> list[str]:
        query = """SELECT network FROM banned_networks WHERE ban = ? AND newcomers_until > ?
                   ORDER BY network"""
        return [network for (network,) in self._database.execute(query, ban.id, time.time())]

    def prune(self) -> None:
        self._database.execute("DELETE FROM bans WHERE ends < ?", time.time())
        self._database.execute("DELETE FROM banned_networks WHERE newcomers_until < ?", time.time())

    def _on_networks(self, address: str, condition: str, *values: object) -> list[Ban]:
        """Look up each network that holds the address, which an index can do."""
        if not (own := parse_network(address)):
            return []
        around = [network_text(own.supernet(wider)) for wider in range(own.prefixlen + 1)]
        among = f"network IN ({', '.join('?' * len(around))})"
        bans = f"SELECT ban FROM banned_networks WHERE {among} AND {condition}"
        return self._where(f"id IN ({bans})", *around, *values)

    def _where(self, condition: str, *values: object) -> list[Ban]:
        """List the bans that stand, the one that ends last first."""
        query = f"SELECT {COLUMNS} FROM bans WHERE {condition} AND {STANDS}"
        bans = map(Ban._make, self._database.execute(query, *values, time.time()))
        return sorted(bans, key=lambda it: it.ends or float("inf"), reverse=True)
