"""Who may come in and stay, and which profile they get. It is the same by any door."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from saves.accounts import Accounts, key_lock
from saves.addresses import network_of
from saves.bans import Ban, Bans
from saves.browsers import Browsers
from saves.database import Database, Refused, StoreError
from saves.kicks import reason_for_kick
from saves.leases import Leases
from saves.operator_log import OperatorLog, when
from saves.replays import Replays
from tui.server.connections import TOO_MANY, Connections
from tui.server.store import StoreThreads

NO_GUESTS = "This arcade takes no guests."
DELETED = "This account has been deleted."
SIGNED_OUT = "This browser has been signed out."


class Identity(NamedTuple):
    """Who has connected, as far as their door has made sure of it."""

    address: str
    name: str
    """What they would be called, if they are new."""
    key: str | None = None
    """The fingerprint that signed in."""
    account: int | None = None
    """The profile that they have proved to be theirs by other means than a key."""
    browser: str | None = None
    """The hash of their cookie. A browser's `name` is its make."""

    @property
    def is_guest(self) -> bool:
        return self.key is None and self.account is None


class Ticket(NamedTuple):
    """A player who has been admitted."""

    who: Identity
    profile: int
    checked: int
    """The length of the operator's log when they were last found welcome."""


class NoGuests(Refused):
    """A door may add how to get an account there."""


class Admission:
    """Applies the bans, the kicks, the rule on guests and the limit on new accounts."""

    def __init__(self, store: StoreThreads, connections: Connections, takes_guests: bool) -> None:
        self.store, self.connections, self.limits = store, connections, connections.limits
        self.takes_guests = takes_guests

    async def refuse_unwelcome(self, who: Identity) -> None:
        """Raise Refused, with words for them, unless they may use the arcade."""
        words, own_ban = await self.store.read(lambda database: _refusal(database, who))
        if own_ban:
            with suppress(StoreError):  # Or from a new address they could come back as a guest.
                await self.store.write(lambda it: Bans(it).bar_newcomers(own_ban, who.address))
        if words:
            raise Refused(words)
        if who.is_guest and not self.takes_guests:
            raise NoGuests(NO_GUESTS)

    async def admit(self, who: Identity) -> Ticket:
        """Find their account, or make one for a new key or a profile for a guest."""
        checked = await self.store.read(lambda database: OperatorLog(database).length())
        await self.refuse_unwelcome(who)
        if self.store.is_shared:
            await self._refuse_too_many(who)
        return Ticket(who, await self._profile_for(who), checked)

    async def existing_account(self, who: Identity) -> int | None:
        return await self.store.read(lambda database: account_of(database, who))

    async def reasons_to_leave(self, tickets: Sequence[Ticket]) -> list[str | None]:
        """For each of these players, give their last words if they may stay no longer."""
        return await self.store.read(lambda store: [_dismissal(store, it) for it in tickets])

    async def _refuse_too_many(self, who: Identity) -> None:
        """Count an address's players on the other machines along with its connections here."""
        elsewhere = await self.store.read(
            lambda database: Leases(database, self.store.machine).count_elsewhere(
                who.address, but=account_of(database, who)
            )
        )
        most = self.connections.limit_for(who.address, "connections_per_address")
        if elsewhere and elsewhere + self.connections.count_from(who.address) > most:
            raise Refused(TOO_MANY)

    async def _profile_for(self, who: Identity) -> int:
        store, most = self.store, self.connections.limit_for(who.address, "accounts_per_address")
        if browser := who.browser:
            return await store.write(lambda it: Browsers(it).visit(browser, who.name, who.address))
        if who.is_guest:
            return await store.write(lambda database: Accounts(database).admit_guest(who.address))

        def sign_up(database: Database) -> int:
            with database.transaction(key_lock(str(who.key))):  # Another may have just done so.
                return account_of(database, who) or Accounts(database).sign_up(
                    who.key, who.name, network_of(who.address), most
                )

        return await self.existing_account(who) or await store.write(sign_up)

    async def link(self, key: str, code: str) -> str:
        return await self.store.write(lambda database: Accounts(database).link(key, code))

    async def own_recording(self, key: str | None, uid: str) -> str:
        """Read one of the replays of a key's account, for its player to keep as a file."""

        def read(database: Database) -> str:
            profile = Accounts(database).profile_of(key) if key else None
            replays = Replays(database, profile) if profile else None
            if not (replays and replays.has(uid)):
                raise Refused("You have no replay with that code.")
            return replays.text_of(uid) or ""

        return await self.store.read(read)


def account_of(database: Database, who: Identity) -> int | None:
    if who.browser:  # A visitor may have chosen a name since they came in.
        return Browsers(database).account_of(who.browser)
    return Accounts(database).profile_of(who.key) if who.key else who.account


def _refusal(database: Database, who: Identity) -> tuple[str | None, Ban | None]:
    """Say why someone is shut out, and by which ban if it is of them and not of their address."""
    bans, account = Bans(database), account_of(database, who)
    if who.account and not Accounts(database).player(who.account):
        return DELETED, None
    own = next(iter(bans.on_player(account, who.key)), None)
    if ban := own or next(iter(bans.on_address(who.address)), None):
        whom = "You are" if own else "Your address is"
        return f"{whom} not welcome here{_until(ban)}.{_reason(ban.reason)}", own
    if not account and (barring := bans.on_newcomers(who.address)):
        # The reason is another's business.
        whom = "Guests and new accounts from your address are"
        return f"{whom} not welcome here{_until(barring[0]) or ' for now'}.", None
    return None, None


def _dismissal(database: Database, ticket: Ticket) -> str | None:
    who = ticket.who
    if not Accounts(database).player(ticket.profile):
        # One who came in a browser may since have chosen a name.
        return DELETED if who.browser or not who.is_guest else "The operator has disconnected you."
    if words := _refusal(database, who)[0]:
        return words
    if who.key and account_of(database, who) != ticket.profile:
        return "This key no longer opens that account."
    if who.browser and not Browsers(database).find(who.browser):
        return SIGNED_OUT
    if (reason := reason_for_kick(database, ticket.profile, ticket.checked)) is not None:
        return f"The operator has disconnected you.{_reason(reason)}"
    return None


def _until(ban: Ban) -> str:
    return f" until {when(ban.ends)}" if ban.ends else ""


def _reason(reason: str) -> str:
    return f" Reason: {reason}{'' if reason[-1] in '.!?' else '.'}" if reason else ""
