"""Players' addresses: what counts as one, and which each player has lately used."""

import time
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import TypeAlias

from saves.database import Database

Network: TypeAlias = IPv4Network | IPv6Network
LOOPBACK = ("127.0.0.1", "::1")
"""Those who come from here may be many, behind a proxy."""
MOST_ADDRESSES = 5
ADDRESS_SECONDS = 30 * 24 * 60 * 60
"""How long an address is taken to be a player's. After that it may well be someone else's."""


def network_of(address: str) -> str:
    """Return what counts as one address: an IPv6 subscriber has a whole /64 to choose from."""
    if ":" not in address or "." in address:
        return address
    return str(ip_network(f"{address.partition('%')[0]}/64", strict=False))


def parse_network(text: str) -> Network | None:
    """Read a network, or an address as the network that counts as one."""
    text = text.lower().removeprefix("::ffff:") if "." in text else text
    with suppress(ValueError):
        return ip_network(text if "/" in text else network_of(text), strict=False)
    return None


def network_text(network: Network) -> str:
    return str(network).removesuffix("/32") if network.version == 4 else str(network)


def is_within(address: str, network: Network) -> bool:
    own = parse_network(address)
    return own is not None and own.overlaps(network)


class Addresses:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, profile: int, address: str) -> None:
        with self._database.transaction():
            query = """INSERT INTO addresses SELECT id, ?, ? FROM profiles WHERE id = ?
                       ON CONFLICT (profile, address) DO UPDATE SET seen = excluded.seen"""
            self._database.execute(query, address, time.time(), profile)
            for old in self.of(profile)[MOST_ADDRESSES:]:
                query = "DELETE FROM addresses WHERE profile = ? AND address = ?"
                self._database.execute(query, profile, old)

    def of(self, profile: int) -> list[str]:
        """List a player's addresses, the latest first."""
        query = "SELECT address FROM addresses WHERE profile = ? ORDER BY seen DESC"
        return [address for (address,) in self._database.execute(query, profile)]

    def players_in(self, *networks: Network) -> list[int]:
        """Find everyone who has lately used these networks. It reads them all, for the operator."""
        rows = self._database.execute("SELECT profile, address FROM addresses")
        return sorted({at for at, address in rows for it in networks if is_within(address, it)})

    def prune(self) -> None:
        query = """DELETE FROM addresses WHERE seen < ?
                   AND profile NOT IN (SELECT profile FROM presence)"""
        self._database.execute(query, time.time() - ADDRESS_SECONDS)
