"""One SSH connection: who it is, and whether they may come in.

asyncssh refuses whatever is not allowed here, which covers forwarding of every kind and SFTP.
"""

import asyncio
import ipaddress
import time
from typing import TYPE_CHECKING

import asyncssh

from saves.database import Refused
from tui.look.glyphs import printable
from tui.server.session import Session

if TYPE_CHECKING:
    from tui.server.house import House

LINGER_SECONDS = 2


class Gate(asyncssh.SSHServer):
    def __init__(self, house: "House") -> None:
        self.house = house
        self.key: str | None = None
        self.session: Session | None = None
        self._offered: str | None = None
        self._name = ""
        self._began = time.monotonic()
        self._outcome = "did not log in"

    def connection_made(self, connection: asyncssh.SSHServerConnection) -> None:
        self.connection = connection
        self.address: str = (connection.get_extra_info("peername") or ("",))[0]
        self._crowded = self.house.why_too_crowded(self.address)
        self.house.gates.add(self)
        self._deadline = asyncio.get_running_loop().call_later(
            self.house.limits.login_seconds, self._time_out
        )
        if len(self.house.gates) > 2 * self.house.limits.connections:
            connection.abort()  # Even a polite refusal takes a key exchange.

    def connection_lost(self, error: Exception | None) -> None:
        self._deadline.cancel()
        self.house.gates.discard(self)
        self.house.has_garbage = True
        ending = self.session and self.session.farewell.rpartition("\x1b[?25h")[2]
        who, seconds = (
            f"{printable(self._name[:40])!r} {self.key or '-'}",
            time.monotonic() - self._began,
        )
        self.house.log(f"{self.address} {who} {seconds:.0f}s {ending or self._outcome}")

    def turn_away(self, reason: str) -> None:
        self._outcome = reason
        self.connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _time_out(self) -> None:
        if not (self.session and self.session.finished):
            self.turn_away("You took too long to log in.")

    def close_soon(self) -> None:
        """A client that has had its farewell closes by itself, unless it is up to no good."""
        self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(
            LINGER_SECONDS, self.connection.abort
        )

    def begin_auth(self, username: str) -> bool:
        self._name = username
        if self._crowded:
            self.turn_away(self._crowded)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """asyncssh asks this again just before it checks a signature."""
        self._offered = key.get_fingerprint()
        return self.house.is_authorized(key)

    def kbdint_auth_supported(self) -> bool:
        """Guests come in this way, which clients try after their keys. If one was offered and
        then not proved, as when its passphrase is mistyped, there is no guest."""
        return self._offered is None and self.house.takes_guests

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return self.kbdint_auth_supported()

    def auth_completed(self) -> None:
        self.key, self._outcome = self._offered, "left"

    def session_requested(self) -> Session | bool:
        if self.session:
            return False
        self.session = Session(self)
        return self.session

    def refuse_banned(self) -> None:
        if self.key in self.house.accounts.banned():
            raise Refused("This key is not welcome here.")

    def profile(self) -> int:
        accounts = self.house.accounts
        if self.key is None:
            return accounts.admit_guest()
        most = self.house.limit_for(self.address, "accounts_per_address")
        return accounts.profile_of(self.key) or accounts.sign_up(
            self.key, self._name, network_of(self.address), most
        )

    def link(self, code: str) -> str:
        if self.key is None:
            raise Refused("There is no key to add. Make one with ssh-keygen.")
        return f"This key now opens the account of {self.house.accounts.link(self.key, code)}."


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    if ":" not in address or "." in address:
        return address
    return str(ipaddress.ip_network(f"{address.partition('%')[0]}/64", strict=False))
