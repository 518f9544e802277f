"""The extra services that a player has when they come through a server."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from socket import socket
from typing import cast

from textual.app import App
from textual.screen import Screen

from saves.accounts import Accounts
from saves.browsers import Browsers
from saves.changes import LOBBY, player_topic, table_topic
from saves.database import Refused, StoreError
from saves.presence import Presence
from saves.profile import Profile
from saves.tables import Table, Tables
from saves.tables.matchmaking import Matchmaking
from saves.workshop.rooms import Allowance, Workshop
from tui.kit.background import CpuAllowance
from tui.kit.terminal.internals import is_running
from tui.kit.widgets.menu import Item
from tui.online.account import Account, KeepAccount
from tui.online.calls import Calls
from tui.online.leaderboards import Leaderboards
from tui.online.limits import Limits
from tui.online.lobby import Lobby
from tui.online.own_tables import Need, own_tables
from tui.online.subscriptions import PROMPT_SECONDS, NotifiedSubscriptions, Subscriptions
from tui.online.table_forms import Challenge, Invitation, QuickMatch
from tui.online.table_match import TableMatch
from tui.online.visit import Visit
from tui.online.waiting import Waiting
from tui.online.watching import WatchList
from tui.screens.host import Host
from tui.screens.links import Link
from tui.screens.prompt import NamePrompt


class OnlineServices:
    """One player's account, tables and spectators. It is the shared screens' `Online`."""

    arcade: Host
    _app: App[None]
    _calls: Calls

    def __init__(
        self,
        profile: Profile,
        key: str | None,
        limits: Limits,
        *,
        has_account: bool = False,
        ssh_command: str = "ssh HOST",
        public_url: str = "",
        visit: Visit | None = None,
        topics: socket | None = None,
        web_door: str = "",
    ) -> None:
        """Serve a player. `key` is the fingerprint that signed in, which an account may lack.

        Notifications come through `topics`, if the store sends any.
        """
        self._has_account = has_account or key is not None
        self.profile, self.key, self.limits = profile, key, limits
        self.ssh_command, self.visit = ssh_command, visit
        self.site = visit.site if visit else public_url
        self.solver_allowance = CpuAllowance(limits.solver_percent / 100)
        self.web_door = self.site or web_door
        self.presence = Presence(profile.database, profile.id)
        self.tables = Tables(profile.database)
        self.matchmaking = Matchmaking(profile.database, profile.id)
        allowance = Allowance(limits.rooms, limits.rooms_a_day, limits.proof_cpu_seconds)
        self.workshop = Workshop(profile.database, profile.id, allowance)
        self.subscriptions = (
            NotifiedSubscriptions(topics, self._is_running)
            if topics
            else Subscriptions(profile.database, self._is_running)
        )

    def _is_running(self) -> bool:
        return is_running(self._app)

    def start(self, app: App[None]) -> None:
        self._app, self.arcade = app, cast(Host, app)
        self._calls = Calls(self.arcade, self.profile, self.ring)
        self.subscriptions.follow(player_topic(self.profile.id), self._calls.refresh)

    def stop(self) -> None:
        if self._calls.is_seeking:
            with suppress(StoreError):
                self.profile.database.worker.run(self.matchmaking.stop_seeking)

    @property
    def is_guest(self) -> bool:
        return not self._has_account

    @property
    def is_in_browser(self) -> bool:
        return self.visit is not None

    def address_of(self, link: Link) -> str:
        return self.site and self.site + link.path

    def keep_account(self, name: str) -> None:
        """Make a visitor's profile an account with this name."""
        assert self.visit
        Browsers(self.profile.database).keep(
            self.profile.id, name, self.visit.address, self.visit.accounts_a_day
        )
        self._has_account = True
        self.profile.rename(name)  # This process may keep a copy of the name.

    def name_prompt(self) -> Screen[None]:
        return KeepAccount(self) if self.is_guest and self.visit else NamePrompt()

    def check_quota(self) -> None:
        self.profile.keep_within(self.limits.stored_bytes)

    def count_waiting_tables(self) -> int:
        return self.tables.count_listed(self.profile.id)

    def pressing_tables(self) -> list[tuple[str, Item]]:
        return [
            (it.table.setup.game, it.item(self.open_table, self.limits.turn_seconds))
            for it in own_tables(self.tables, self.profile.id)
            if it.need != Need.NOTHING
        ]

    def is_seeking(self) -> bool:
        return self._calls.is_seeking

    def follow(
        self, topic: str, on_change: Callable[[], object], seconds: float
    ) -> Callable[[], None]:
        return self.subscriptions.follow(topic, on_change, seconds)

    def follow_tables(self, on_change: Callable[[], object]) -> Callable[[], None]:
        topics = LOBBY, player_topic(self.profile.id)
        endings = [self.subscriptions.follow(topic, on_change) for topic in topics]

        def unfollow() -> None:
            for end in endings:
                end()

        return unfollow

    def follow_table(self, table: Table, on_change: Callable[[], object]) -> Callable[[], None]:
        return self.subscriptions.follow(table_topic(table.code), on_change, PROMPT_SECONDS)

    def attend(self, table: Table, on_change: Callable[[], object]) -> Callable[[], None]:
        """Follow a table whose screen is open. Return what to call when that closes."""
        unfollow = self.follow_table(table, on_change)
        self._calls.attend(table)

        def leave() -> None:
            unfollow()
            if is_running(self._app):
                with suppress(StoreError):
                    self._calls.stop_attending(table)

        return leave

    def answer_call(self) -> None:
        if not (table := self._calls.table):
            raise Refused("No table is waiting for you.")
        self.open_table(table)

    def open_table(self, table: Table) -> None:
        """Show one of the player's tables as it stands: its invitation, its seats or its game."""
        status = table.status()
        if (seat := status.seat_of(self.profile.id)) is None:
            raise Refused("That table has closed.")
        if status.seats[seat].state == "invited":
            if not isinstance(self._app.screen, Invitation):
                self.arcade.interrupt(Invitation(self, table, partial(self._join, table)))
        else:
            self._join(table)

    def _join(self, table: Table) -> None:
        if not table.status().started:
            self.matchmaking.join(table)
        self.arcade.save_game()
        if not table.status().started:
            self.arcade.go(Waiting(self, table))
        elif fresh := self.tables.with_uid(table.uid):  # Each match reads the log from its start.
            self.arcade.play_match(TableMatch(self, fresh))

    def ring(self) -> None:
        self._app.bell()

    def go_to_lobby(self) -> None:
        self.arcade.go(self.lobby())

    def lobby(self) -> Screen[None]:
        return Lobby(self)

    def quick_match(self) -> Screen[None]:
        return QuickMatch(self)

    def challenge(self, profile: int, game: str | None) -> Screen[None]:
        if not (opponent := Accounts(self.profile.database).player(profile)):
            raise Refused("That player has gone.")
        return Challenge(self, opponent, game)

    def watch_list(self) -> Screen[None]:
        return WatchList(self.presence, self.tables)

    def leaderboards(self, game_id: str, day: datetime.date | None) -> Screen[None]:
        return Leaderboards(game_id, day)

    def account(self) -> Screen[None]:
        return Account(self)
