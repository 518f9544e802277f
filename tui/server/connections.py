"""Counting connections from their first byte, and deciding which of them there is room for."""

import sys
from collections import Counter
from collections.abc import Mapping
from typing import Protocol

from saves.addresses import LOOPBACK, network_of
from tui.online.limits import Limits

POLITE_REFUSALS = 2
"""How many connections past its limit an address may hold, to be told why. More are cut off."""
FULL = "The arcade is full. Please try again in a while."
TOO_MANY = "There are too many connections from your address."


class Caller(Protocol):
    address: str

    def cut_off(self, reason: str) -> None: ...


class Connections:
    """Only those who have logged in fill the arcade, so silent sockets keep nobody out."""

    def __init__(self, limits: Mapping[str, int]) -> None:
        """`limits` are those that the operator has changed."""
        self.limits, self._limits_given = Limits(**limits), limits
        self.logged_in: set[Caller] = set()
        self.logging_in: dict[Caller, str] = {}
        """Each one's network, the earliest first."""
        self._from: Counter[str] = Counter()

    def add(self, caller: Caller) -> str | None:
        """Count a new connection, and return why it must be turned away, if it must."""
        network = self.logging_in[caller] = network_of(caller.address)
        self._from[network] += 1
        excess = self._from[network] - self.limit_for(caller.address, "connections_per_address")
        if excess > POLITE_REFUSALS:
            self._drop(caller, TOO_MANY)
        elif len(self.logging_in) > self.limits.logins:
            ((busiest, _),) = Counter(self.logging_in.values()).most_common(1)
            oldest = next(it for it, its in self.logging_in.items() if its == busiest)
            self._drop(oldest, "Too many were waiting to log in.")
        return TOO_MANY if excess > 0 else None

    @property
    def is_full(self) -> bool:
        return len(self.logged_in) >= self.limits.connections

    def log_in(self, caller: Caller) -> None:
        if self.logging_in.pop(caller, None) is not None:
            self.logged_in.add(caller)

    def remove(self, caller: Caller) -> None:
        if self.logging_in.pop(caller, None) is not None or caller in self.logged_in:
            self.logged_in.discard(caller)
            self._from -= Counter([network_of(caller.address)])

    def count_from(self, address: str) -> int:
        return self._from[network_of(address)]

    def limit_for(self, address: str, name: str) -> int:
        """Look up a limit. Loopback may be a proxy for many, so it has only those asked for."""
        is_exempt = address in LOOPBACK and name not in self._limits_given
        return sys.maxsize if is_exempt else int(getattr(self.limits, name))

    def _drop(self, caller: Caller, reason: str) -> None:
        self.remove(caller)
        caller.cut_off(reason)
