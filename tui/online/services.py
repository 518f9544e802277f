"""The extra services that a player has when they come through a server."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import call
from socket import socket
from typing import cast

from textual.app import App
from textual.screen import Screen

from saves.accounts import Accounts, Player
from saves.browsers import Browsers
from saves.changes import LOBBY, player_topic, table_topic
from saves.database import Refused, StoreError
from saves.presence import Presence
from saves.profile import Profile
from saves.tables import Table, Tables
from saves.tables.matchmaking import Matchmaking
from saves.tables.status import TableStatus
from saves.workshop.rooms import Allowance, Workshop
from tui.kit.background import CpuAllowance
from tui.kit.terminal.internals import is_running
from tui.kit.widgets.menu import Item
from tui.online.account import Account, KeepAccount
from tui.online.calls import Calls
from tui.online.chat import Inbox
from tui.online.invitation import Invitation, Offer, read_offer
from tui.online.leaderboards import Leaderboards
from tui.online.limits import Limits
from tui.online.lobby import Lobby
from tui.online.own_tables import Need, own_tables
from tui.online.subscriptions import PROMPT_SECONDS, NotifiedSubscriptions, Subscriptions
from tui.online.table_forms import Challenge, QuickMatch
from tui.online.table_match import TableMatch
from tui.online.table_services import Opening
from tui.online.visit import Visit
from tui.online.waiting import Waiting
from tui.online.watching import WatchList
from tui.screens.base import ArcadeScreen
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
        if self.is_guest and self.visit:
            return KeepAccount(self)
        return NamePrompt(partial(Accounts(self.profile.database).rename, self.profile))

    def check_quota(self) -> None:
        self.profile.keep_within(self.limits.stored_bytes)

    def count_waiting_tables(self) -> int:
        return self.tables.count_listed(self.profile.id)

    def pressing_tables(self) -> list[Item]:
        return [
            it.item(self.open_table, self.limits.turn_seconds)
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

        def leave() -> None:
            unfollow()
            if is_running(self._app):
                with suppress(StoreError):
                    self._calls.stop_attending(table)

        return leave

    def answer_call(self) -> None:
        if not (table := self._calls.table):
            raise Refused("No table is waiting for you.")
        screen = self._app.screen
        if self.profile.database.worker.is_background and isinstance(screen, ArcadeScreen):
            screen.pause()  # No game may run on while its keys wait.
        self.open_table(table)

    def open_table(self, table: Table) -> None:
        self.go_to_table(lambda: table)

    def go_to_table(self, find: Callable[[], Table]) -> None:
        """Have the worker find or make a table at which the player has a seat, and then show it."""
        self.arcade.wait_for(lambda: self.opening_of(find()), call)

    def opening_of(self, table: Table) -> Opening:
        """Read one of the player's tables as it stands: its invitation, its seats or its game."""
        status = table.status()
        if (seat := status.seat_of(self.profile.id)) is None:
            raise Refused("That table has closed.")
        if status.seats[seat].state == "invited":
            return partial(self._invite, read_offer(self, table, status))
        if not status.started:
            status = self.matchmaking.join(table).status()
        if not status.started:
            inbox = Inbox(table, None, self.profile.id)
            return partial(self._wait_at, table, status, inbox)
        if not (fresh := self.tables.with_uid(table.uid)):  # A match reads the log from its start.
            raise Refused("That table has closed.")
        return partial(self._play, fresh, TableMatch(self, fresh))

    def _invite(self, offer: Offer) -> None:
        if not isinstance(self._app.screen, Invitation):
            self.arcade.interrupt(Invitation(self, offer))

    def _wait_at(self, table: Table, status: TableStatus, inbox: Inbox) -> None:
        self._prepare_for(table)
        self.arcade.go(Waiting(self, table, status, inbox))

    def _play(self, table: Table, match: TableMatch) -> None:
        self._prepare_for(table)
        self.arcade.play_match(match)

    def _prepare_for(self, table: Table) -> None:
        """Save any game, and make no call to a table while its screen is opening."""
        self.arcade.save_game()
        self._calls.attend(table)

    def ring(self) -> None:
        self._app.bell()

    def go_to_lobby(self) -> None:
        self.arcade.go(self.lobby())

    def lobby(self) -> Screen[None]:
        return Lobby(self)

    def quick_match(self) -> Screen[None]:
        return QuickMatch(self)

    def challenge(self, opponent: Player, game: str | None) -> Screen[None]:
        return Challenge(self, opponent, game)

    def watch_list(self) -> Screen[None]:
        return WatchList(self.presence, self.tables)

    def leaderboards(self, game_id: str, day: datetime.date | None) -> Screen[None]:
        return Leaderboards(game_id, day)

    def account(self) -> Screen[None]:
        return Account(self)
