"""The extra services that a player has when they come through a server."""

import datetime

from textual.screen import Screen

from saves.accounts import Accounts
from saves.database import Refused
from saves.presence import Presence
from saves.profile import Profile
from saves.tables import Table, Tables
from tui.online.account import Account
from tui.online.leaderboards import Leaderboards
from tui.online.limits import Limits
from tui.online.lobby import Lobby, match_at
from tui.online.watching import WatchList
from tui.screens.match import Match


class OnlineServices:
    """One player's account, tables and spectators. It is the shared screens' `Online`."""

    def __init__(
        self,
        profile: Profile,
        key: str | None,
        limits: Limits,
        *,
        has_account: bool = False,
        ssh_command: str = "ssh HOST",
    ) -> None:
        """Serve a player. `key` is the fingerprint that signed in, which an account may lack."""
        self._has_account = has_account or key is not None
        self.profile, self.key, self.limits = profile, key, limits
        self.ssh_command = ssh_command
        self.presence = Presence(profile.database, profile.id)
        self.tables = Tables(profile.database)

    @property
    def is_guest(self) -> bool:
        return not self._has_account

    def check_quota(self) -> None:
        self.profile.keep_within(self.limits.stored_bytes)

    def count_waiting_tables(self) -> int:
        return len(self.tables.listed())

    def game_at_table(self) -> str | None:
        table = self._started_table()
        return table.setup.game if table else None

    def return_to_table(self) -> Match:
        if not (table := self._started_table()):
            raise Refused("That table has closed.")
        return match_at(table, self.profile, self.limits)

    def lobby(self) -> Screen[None]:
        return Lobby(self.limits)

    def watch_list(self) -> Screen[None]:
        return WatchList(self.presence, self.tables)

    def leaderboards(self, game_id: str, day: datetime.date | None) -> Screen[None]:
        return Leaderboards(game_id, day)

    def account(self) -> Screen[None]:
        return Account(Accounts(self.profile.database), self.key, self.is_guest, self.ssh_command)

    def _started_table(self) -> Table | None:
        return next((it for it in self.tables.of(self.profile.id) if it.status().started), None)
