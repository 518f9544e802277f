"""This machine's hold on its players, so that an account is played on only one at a time."""

import asyncio
from contextlib import suppress

from saves.accounts import Accounts
from saves.changes import machine_topic
from saves.database import Database
from saves.leases import Leases
from tui.server.process import SECONDS_TO_SAVE
from tui.server.store import StoreThreads


class PlayerLeases:
    def __init__(self, store: StoreThreads) -> None:
        self._store = store
        self._addresses: dict[int, str] = {}
        """Those of the players who have been taken."""
        self._wanted: set[int] = set()
        """Those, and any who are being taken. One may leave before that is done."""

    async def take(self, profile: int, address: str) -> None:
        """List a player as ours, and wait for any machine that had them to save their game."""
        store = self._store
        self._wanted.add(profile)
        with store.notifications.following(machine_topic(store.machine)) as changed:
            try:
                previous = await store.write(lambda it: self._on(it).take(profile, address))
            finally:
                if profile in self._wanted:
                    self._addresses[profile] = address
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_TO_SAVE + 1):
                    while previous and await changed.wait():
                        changed.clear()
                        if await store.read(lambda it: self._on(it).is_handed_over(profile)):
                            return

    async def release(self, profile: int) -> None:
        self._wanted.discard(profile)
        self._addresses.pop(profile, None)
        await self._store.write(lambda it: self._on(it).release(profile))

    async def renew(self) -> dict[int, bool]:
        """Of each player who is ours no longer, tell whether another machine has them.

        If none has, their profile has been deleted.
        """
        addresses = dict(self._addresses)

        def renew(database: Database) -> dict[int, bool]:
            lost = (leases := self._on(database)).renew(addresses)
            for profile, is_elsewhere in list(lost.items()):
                if not is_elsewhere and Accounts(database).player(profile):
                    leases.take(profile, addresses[profile])  # It ran out while we were cut off.
                    del lost[profile]
            return lost

        lost = await self._store.write(renew)
        return {it: lost[it] for it in lost.keys() & self._addresses}

    async def clear_expired(self) -> None:
        await self._store.write(lambda it: self._on(it).clear_expired())

    def _on(self, database: Database) -> Leases:
        return Leases(database, self._store.machine)
