"""Who may connect, and which profile they get. It is the same by any door."""

import ipaddress
import sys
from collections import Counter
from collections.abc import Mapping

from saves.accounts import Accounts
from saves.database import Refused
from saves.replays import Replays
from tui.online.limits import Limits

LOOPBACK = ("127.0.0.1", "::1")
BANNED = "This key is not welcome here."


class Admission:
    """Counts the open connections, and applies the limits and bans to each new one."""

    def __init__(self, accounts: Accounts, limits: Mapping[str, int]) -> None:
        """`limits` are those that the operator has changed."""
        self.accounts = accounts
        self.limits, self._limits_given = Limits(**limits), limits
        self._open: Counter[str] = Counter()

    @property
    def is_flooded(self) -> bool:
        """Whether there are too many connections even to refuse them politely."""
        return self._open.total() > 2 * self.limits.connections

    def connect(self, address: str) -> str | None:
        """Count a new connection, and return why it must be turned away, if it must."""
        network, refusal = network_of(address), None
        if self._open.total() >= self.limits.connections:
            refusal = "The arcade is full. Please try again in a while."
        elif self._open[network] >= self._limit_for(address, "connections_per_address"):
            refusal = "There are too many connections from your address."
        self._open[network] += 1
        return refusal

    def disconnect(self, address: str) -> None:
        self._open -= Counter([network_of(address)])

    def refuse_banned(self, key: str | None) -> None:
        if key in self.accounts.banned():
            raise Refused(BANNED)

    def profile_for(self, key: str | None, name: str, address: str) -> int:
        """Find a key's account or make it one. With no key, make a guest's."""
        if key is None:
            return self.accounts.admit_guest()
        most = self._limit_for(address, "accounts_per_address")
        known = self.accounts.profile_of(key)
        return known or self.accounts.sign_up(key, name, network_of(address), most)

    def own_recording(self, key: str | None, uid: str) -> str:
        """Read one of the replays of a key's account, for its player to keep as a file."""
        profile = self.accounts.profile_of(key) if key else None
        replays = Replays(self.accounts.database, profile) if profile else None
        if not (replays and any(it.uid == uid for it in replays.all())):
            raise Refused("You have no replay with that code.")
        return replays.text_of(uid) or ""

    def _limit_for(self, address: str, name: str) -> int:
        """Look up a limit. Loopback may be a proxy for many, so it has only those asked for."""
        is_exempt = address in LOOPBACK and name not in self._limits_given
        return sys.maxsize if is_exempt else int(getattr(self.limits, name))


def network_of(address: str) -> str:
    """Return what counts as one address: an IPv6 subscriber has a whole /64 to choose from."""
    if ":" not in address or "." in address:
        return address
    return str(ipaddress.ip_network(f"{address.partition('%')[0]}/64", strict=False))
