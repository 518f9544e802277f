"""Which machine has each player. A row of `presence` is a machine's for as long as it renews it."""

import time
from collections.abc import Collection

from saves.accounts import Accounts
from saves.addresses import network_of
from saves.changes import announce, machine_topic
from saves.database import Database, player_lock
from saves.presence import LEASE_SECONDS, end_presence


class Leases:
    def __init__(self, database: Database, machine: str = "") -> None:
        """A store that is not shared has one machine, which needs no name."""
        self._database, self._machine = database, machine

    def take(self, profile: int, address: str) -> str:
        """Take a player. Return any live machine that has them, which is told to let go."""
        with self._database.transaction(player_lock(profile)):
            previous = self._other_holder(profile)
            Accounts(self._database).arrive(profile, address, self._machine, previous)
            if previous:
                announce(self._database, machine_topic(previous))
        return previous if previous and self._database.is_listening(previous) else ""

    def _other_holder(self, profile: int) -> str:
        query = "SELECT machine FROM presence WHERE profile = ? AND machine != ? AND seen > ?"
        rows = self._database.execute(query, profile, self._machine, _oldest())
        return rows[0][0] if rows else ""

    def is_handed_over(self, profile: int) -> bool:
        query = "SELECT 1 FROM presence WHERE profile = ? AND previous != ''"
        return not self._database.execute(query, profile)

    def release(self, profile: int) -> None:
        """Let a player go. A guest is deleted."""
        sql, awaited = self._database.execute, "profile = ? AND previous = ? AND previous != ''"
        Accounts(self._database).leave(profile, self._machine)
        for (heir,) in sql(f"SELECT machine FROM presence WHERE {awaited}", profile, self._machine):
            sql(f"UPDATE presence SET previous = '' WHERE {awaited}", profile, self._machine)
            announce(self._database, machine_topic(heir))

    def renew(self, profiles: Collection[int]) -> dict[int, bool]:
        """Keep these players. Of each that is no longer ours, tell whether another has them."""
        if not profiles:
            return {}
        among = f"profile IN ({', '.join('?' * len(profiles))})"
        query = f"UPDATE presence SET seen = ?, machine = ? WHERE machine IN (?, '') AND {among}"
        machine = self._machine
        if self._database.change(query, time.time(), machine, machine, *profiles) == len(profiles):
            return {}
        query = f"SELECT profile, machine FROM presence WHERE {among}"
        holders = dict(self._database.execute(query, *profiles))
        return {it: it in holders for it in profiles if holders.get(it) != machine}

    def clear_expired(self) -> None:
        """Clear away the players of any machine that has gone silent, and delete its guests."""
        query = "SELECT profile FROM presence WHERE seen < ?"
        for (profile,) in self._database.execute(query, oldest := _oldest()):
            end_presence(self._database, profile, "seen < ?", oldest)
        Accounts(self._database).delete_absent_guests()

    def count_elsewhere(self, address: str, but: int | None) -> int:
        """Count the other players whom other machines have from an address."""
        query = """SELECT count(*) FROM presence
                   WHERE network = ? AND machine NOT IN (?, '') AND seen > ? AND profile != ?"""
        values = network_of(address), self._machine, _oldest(), but or 0
        return int(self._database.execute(query, *values)[0][0])


def _oldest() -> float:
    return time.time() - LEASE_SECONDS
