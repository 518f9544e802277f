"""Calling a player to a table from whatever else they are doing: a notice, and the bell."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from saves.profile import Profile
from saves.tables import Table, Tables
from saves.tables.messages import take_message
from tui.online.own_tables import Need, OwnTable, own_tables
from tui.screens.host import Host

NOTICE_SECONDS = 15
"""How long a call shows, unless someone is waiting for the answer."""


class Calls:
    def __init__(self, arcade: Host, profile: Profile, ring: Callable[[], None]) -> None:
        self._arcade, self._profile, self._ring = arcade, profile, ring
        self._own: list[OwnTable] = []
        self._shown_until: dict[object, float] = {}
        """By the occasion of each call that has been made."""
        self._attended: Table | None = None

    @property
    def table(self) -> Table | None:
        """The table that answering leads to."""
        calling = self._showing() or self._calling()
        return calling[0].table if calling else None

    @property
    def is_seeking(self) -> bool:
        return any(it.table.terms.kind == "quick" and not it.status.started for it in self._own)

    def attend(self, table: Table) -> None:
        """Make no call to a table while its screen is open."""
        self._attended = table
        self._show()

    def stop_attending(self, table: Table) -> None:
        if self._attended is table:
            self._attended = None
            self.refresh(just_left=table.uid)

    def refresh(self, just_left: str | None = None) -> None:
        read, take = partial(self._read, self._attended), partial(self._take, just_left)
        self._profile.database.worker.run(read, take, key=(self, just_left))

    def _read(self, attended: Table | None) -> tuple[list[OwnTable], str | None]:
        database, profile = self._profile.database, self._profile.id
        own = own_tables(Tables(database), profile)
        # Word of a table that has closed waits until its screen has closed too.
        is_closing = attended and attended.uid not in [it.table.uid for it in own]
        return own, None if is_closing else take_message(database, profile)

    def _take(self, just_left: str | None, news: tuple[list[OwnTable], str | None]) -> None:
        self._own, message = news
        known = self._shown_until
        self._shown_until = {it.occasion: known.get(it.occasion, 0) for it in self._own}
        fresh = [
            it for it in self._calling() if it.occasion not in known and it.table.uid != just_left
        ]
        for it in fresh:
            self._shown_until[it.occasion] = time.monotonic() + NOTICE_SECONDS
        if fresh:
            asyncio.get_running_loop().call_later(NOTICE_SECONDS + 0.1, self._show)
        self._show()
        if message:
            self._arcade.announce(message)
        if message or fresh:
            self._ring()

    def _calling(self) -> list[OwnTable]:
        attended = self._attended and self._attended.uid
        return [it for it in self._own if it.need != Need.NOTHING and it.table.uid != attended]

    def _showing(self) -> list[OwnTable]:
        now = time.monotonic()
        return [
            it for it in self._calling() if it.is_urgent or self._shown_until[it.occasion] > now
        ]

    def _show(self) -> None:
        showing = self._showing()
        self._arcade.show_call(showing[0].call if showing else "")
