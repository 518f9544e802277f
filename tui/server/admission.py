"""Who may come in, and which profile they get. It is the same by any door."""

from contextlib import suppress

from saves.accounts import Accounts
from saves.database import Database, Refused, StoreError
from saves.presence import Presence
from saves.replays import Replays
from tui.server.connections import Connections, network_of
from tui.server.store import StoreThreads

BANNED = "This key is not welcome here."


class Admission:
    """Applies the bans and the limit on new accounts."""

    def __init__(self, store: StoreThreads, connections: Connections) -> None:
        self._store, self.connections, self.limits = store, connections, connections.limits

    async def banned(self) -> set[str]:
        return await self._store.read(lambda database: Accounts(database).banned())

    async def refuse_banned(self, key: str | None) -> None:
        if key in await self.banned():
            raise Refused(BANNED)

    async def profile_for(self, key: str | None, name: str, address: str) -> int:
        """Find a key's account or make it one. With no key, make a guest's."""
        store, most = self._store, self.connections.limit_for(address, "accounts_per_address")
        if key is None:
            return await store.write(lambda database: Accounts(database).admit_guest(address))

        def sign_up(database: Database) -> int:
            accounts = Accounts(database)  # Another connection may have just done so.
            return accounts.profile_of(key) or accounts.sign_up(
                key, name, network_of(address), most
            )

        known = await store.read(lambda database: Accounts(database).profile_of(key))
        return known or await store.write(sign_up)

    async def arrive(self, profile: int, address: str) -> None:
        """List a player as present. They may play though that fails, as it does on a full disk."""
        with suppress(StoreError):
            await self._store.write(lambda database: Presence(database, profile).arrive(address))

    async def leave(self, profile: int) -> None:
        with suppress(StoreError):  # Their presence runs out by itself.
            await self._store.write(lambda database: Accounts(database).leave(profile))

    async def link(self, key: str, code: str) -> str:
        return await self._store.write(lambda database: Accounts(database).link(key, code))

    async def own_recording(self, key: str | None, uid: str) -> str:
        """Read one of the replays of a key's account, for its player to keep as a file."""

        def read(database: Database) -> str:
            profile = Accounts(database).profile_of(key) if key else None
            replays = Replays(database, profile) if profile else None
            if not (replays and replays.has(uid)):
                raise Refused("You have no replay with that code.")
            return replays.text_of(uid) or ""

        return await self._store.read(read)
