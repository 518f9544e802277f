"""A table's seats, until its game starts."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from games import spec_of
from saves.blocks import Blocks
from saves.database import Refused, StoreError
from saves.ratings import Ratings
from saves.tables import Table
from saves.tables.status import Seat, TableStatus
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.online.chat import Chat, Inbox
from tui.online.table_services import HEARTBEAT_SECONDS, TableServices
from tui.online.table_words import rating_words, record_words, terms_words, title_of
from tui.screens.base import BACK_HINT, HELP_HINT, MENU_HINTS
from tui.screens.copying import copy_text
from tui.screens.dialogs import Confirm
from tui.screens.links import Link
from tui.screens.listing import Listing

LOOKING_AWAY_SECONDS = 5
"""After so long a wait, the player may be in another window, and news rings the bell."""


class Waiting(Listing):
    HINTS = (*MENU_HINTS, Hint("chat", "Chat"), HELP_HINT, BACK_HINT)

    def __init__(
        self, services: TableServices, table: Table, status: TableStatus, inbox: Inbox
    ) -> None:
        kind, self.status = table.terms.kind, status
        heading = {"open": f"Table {table.code}", "quick": "Quick match"}.get(kind, kind.title())
        footnote = "You can play something else meanwhile. A notice and the bell will call you."
        if kind == "open":
            footnote = (
                f"Friends can join with the code {table.code}. Choose a free seat to move there."
            )
        super().__init__(heading, "Tables", title_of(table), footnote=footnote)
        self.services, self.table, self.player = services, table, services.profile.id
        self.link = Link("table", table.code)
        self._address = self.context.address_of(self.link)
        setup = self.arcade.ui_of(table.setup.game).table
        assert setup
        self.setup = setup
        self._inbox = inbox
        self._came = time.monotonic()

    def note(self) -> str:
        return terms_words(self.table, self.status, self.services.limits.turn_seconds).rstrip(".")

    def controls(self) -> Controls:
        chat = partial(Chat, self.services, self.table, None, self._inbox)
        return {"chat": lambda: self.app.push_screen(chat())} | super().controls()

    def on_mount(self) -> None:
        self.endings.append(self.services.attend(self.table, self._follow))
        self.poll_every(HEARTBEAT_SECONDS, self._report_in)

    def on_unmount(self) -> None:
        with suppress(StoreError):
            if not self.status.started:
                worker = self.context.profile.database.worker
                worker.run(partial(self.table.step_away, self.player))

    def back(self) -> None:
        self.services.go_to_lobby()

    def _report_in(self) -> None:
        if self in self.app.screen_stack:
            self.context.profile.database.worker.run(
                partial(self.table.report_in, self.player), key=self.table
            )
            self._follow()

    def _follow(self) -> None:
        if self in self.app.screen_stack:
            self.fetch(self._read, self._take, key=self._read)

    def _read(self) -> TableStatus:
        self.table.start_if_ready()
        self._inbox.fetch()
        return self.table.status()

    def _take(self, status: TableStatus) -> None:
        before, self.status = self.status, status
        is_news = self.status.started or len(self.status.seated) > len(before.seated)
        if is_news and time.monotonic() - self._came > LOOKING_AWAY_SECONDS:
            self.services.ring()
        if self.status.seat_of(self.player) is None:
            self.services.go_to_lobby()
        elif self.status.started:
            self.services.open_table(self.table)
        else:
            self.menu.restyle()
            self.refresh_note()
            if notice := self._inbox.next_notice():
                self.tell(notice, good=True)

    def items(self) -> Sequence[Item]:
        is_open, seats = self.table.terms.kind == "open", self._seat_items()
        about = "You keep your seat meanwhile."
        elsewhere = Item("Play something else", self.arcade.go_home, about=about)
        leave = Item("Leave" if is_open else "Cancel", self._leave, about="You give up your seat.")
        if is_open:
            items = [
                self._start_item(),
                *self._inviting_items(),
                *seats,
                elsewhere._replace(after_gap=True),
                leave,
            ]
        else:
            elsewhere = elsewhere._replace(about=f"{self._awaited_words()}\n{about}")
            items = [elsewhere, leave, *seats]
        return [it._replace(subject=self.table.setup.game) for it in items]

    def _inviting_items(self) -> list[Item]:
        words = f"Whoever opens it takes a seat:\n\n{self._address}"
        copy = partial(copy_text, self, self._address, words)
        return [Item("Invite by link", copy, about=self._address)] if self._address else []

    def _awaited_words(self) -> str:
        own = self.services.profile.name
        if awaited := [it for it in self.table.awaited(self.status) if it != own]:
            return f"{awaited[0]} has been called."
        return "Looking for an opponent…"

    def _start_item(self) -> Item:
        if self.status.is_owned_by(self.player):
            return Item("Start", self._start, about="The table is yours, so you start the game.")
        owner = self.status.owner.name if self.status.owner else "The owner"
        return Item("Start", self._start, f"up to {owner}", f"{owner} starts the game.")

    def _seat_items(self) -> list[Item]:
        """List the seats. Where sides have several, each side has a heading."""
        team_of = spec_of(self.table.setup.game).seats.team_of
        teams = [
            list(it) for _, it in groupby(sorted(range(self.table.size), key=team_of), team_of)
        ]
        own = self.status.seat_of(self.player)
        items: list[Item] = []
        for team in teams:
            first, *others = map(self._seat_item, team)
            if others:
                first = first._replace(heading="Your group" if own in team else "Their group")
            items += [first._replace(after_gap=bool(others) or not items), *others]
        return items

    def _seat_item(self, at: int) -> Item:
        name, is_open = self.setup.seat_name(at), self.table.terms.kind == "open"
        if seat := self.status.seats.get(at):
            ratings = Ratings(self.context.profile.database).of(seat.profile)
            rating = rating_words(ratings, self.table.setup.game)
            free_it = partial(self._offer_to_free, seat)
            return Item(name, free_it, self._who(seat, rating), self._about(seat, rating))
        free = "free, or a bot" if self.setup.bots_fill_seats else "free"
        if not is_open:
            free = "looking…" if self.table.terms.kind == "quick" else "a bot"
        return Item(name, partial(self._move_to, at), free, self.setup.about_seats)

    def _who(self, seat: Seat, rating: str) -> str:
        if seat.state == "invited":
            return f"{seat.name} (invited)"
        if seat.is_away and seat.profile != self.player:
            return f"{seat.name} ({'called' if self.table.terms.starts_itself else 'away'})"
        return seat.name if seat.is_guest else f"{seat.name} {rating}"

    def _about(self, seat: Seat, rating: str) -> str:
        if seat.profile == self.player:
            return self.setup.about_seats
        records = Ratings(self.context.profile.database).head_to_head(self.player, seat.profile)
        lines = [
            f"{seat.name} is a guest." if seat.is_guest else f"{seat.name} is rated {rating}",
            record_words(records, self.table.setup.game),
            "Choose their seat to free it." if self._may_free(seat) else "",
        ]
        return "\n".join(filter(None, lines))

    def _may_free(self, seat: Seat) -> bool:
        is_own_table = self.table.terms.kind == "open" and self.status.is_owned_by(self.player)
        return is_own_table and seat.profile != self.player

    def _offer_to_free(self, seat: Seat) -> None:
        if self._may_free(seat):
            self.app.push_screen(FreeSeat(seat, partial(self._free, seat)))

    def _free(self, seat: Seat, blocks: bool) -> None:
        def free() -> None:
            if blocks:
                Blocks(self.context.profile.database).put(self.player, seat.profile, "blocked")
            self.table.free_seat(self.player, seat.profile)

        self._change(free)

    def _move_to(self, seat: int) -> None:
        self._change(partial(self.table.change_seat, self.player, seat))

    def _start(self) -> None:
        def start() -> None:
            if not self.setup.bots_fill_seats and len(self.table.status().seats) < self.table.size:
                raise Refused(f"{title_of(self.table)} needs a second player.")
            self.table.start(self.player)

        self._change(start)

    def _leave(self) -> None:
        self._change(partial(self.table.leave, self.player))

    def _change(self, work: Callable[[], None]) -> None:
        """Change the table and show what comes of it, with no bell since the player is here."""
        self._came = time.monotonic()
        self.wait_for(work, lambda _: self.wait_for(self._read, self._take))


class FreeSeat(Confirm):
    def __init__(self, seat: Seat, free: Callable[[bool], object]) -> None:
        """`free` is told whether to block the player too."""
        words = f"{seat.name} leaves the table, and may join again unless you block them."
        super().__init__("Free this seat?", words, "Free the seat", partial(free, False))
        self._free = free

    def items(self) -> Sequence[Item]:
        return [*super().items(), Item("Free it and block", self._block)]

    def _block(self) -> None:
        self.back()
        self.arcade.attempt(partial(self._free, True))
