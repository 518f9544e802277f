"""Finding a table, and waiting at it for the others."""

from collections.abc import Sequence
from functools import partial

import msgspec

from games import game_info
from games.engine.setups import SHARED_TABLE
from games.espionage.numbers import MOST_SPIES
from saves.database import Refused
from saves.tables import Table
from tui.screens.base import BACK_HINT, HELP_HINT, MENU_HINTS, Controls
from tui.screens.choice import Arranging
from tui.screens.listing import Listing, Row
from tui.screens.prompt import Prompt
from tui.together.chat import Chat, Inbox
from tui.together.remote import Remote
from tui.together.seated import seated_screen
from tui.widgets.footer import Hint
from tui.widgets.menu import Item

PAWN, ESPIONAGE = "once-a-pawn", "espionage"
BOTS = {"normal": "Normal", "hard": "Hard"}


class Lobby(Listing):
    POLL_SECONDS = 1

    def __init__(self, remote: Remote) -> None:
        super().__init__("Play with others", "Tables")
        self.remote = remote

    def back(self) -> None:
        super().back() if len(self.app.screen_stack) > 2 else self.arcade.go_home()

    def rows(self) -> Sequence[Row]:
        tables, push = self.remote.tables, self.app.push_screen
        own = {it.code: it for it in tables.of(self.visit.profile.id)}
        others = [it for it in tables.listed() if it.code not in own]
        ask = partial(Prompt, "Join a table", "Type its code.", 8, self._join_code)
        return [
            *(self._row("Return to", table) for table in own.values()),
            self._new(ESPIONAGE, "For up to eight. Bots take the free seats.", after_gap=True),
            self._new(PAWN, "For two people."),
            (None, Item("Join by code", lambda: push(ask()), about="Whoever opened it has one.")),
            *(self._row("Join", table, after_gap=not at) for at, table in enumerate(others)),
            (None, Item("Back", self.back, after_gap=True)),
        ]

    def _new(self, game_id: str, about: str, after_gap: bool = False) -> Row:
        def arrange() -> None:
            self.app.push_screen(NewTable(self.remote, game_id))

        label = f"New {game_info(game_id).title} table"
        return game_id, Item(label, arrange, about=about, after_gap=after_gap)

    def _row(self, verb: str, table: Table, after_gap: bool = False) -> Row:
        names = ", ".join(seat.name for seat in table.sitting().seats.values())
        label, join = f"{verb} {game_info(table.setup.game).title}", partial(self._join, table)
        return table.setup.game, Item(label, join, names, f"With {names}.", after_gap=after_gap)

    def _join_code(self, code: str) -> None:
        if not (table := self.remote.tables.with_code(code)):
            raise Refused("No table has that code.")
        self._join(table)

    def _join(self, table: Table) -> None:
        table.sit(self.visit.profile.id)
        self.arcade.go(Waiting(self.remote, table))


class NewTable(Arranging):
    def __init__(self, remote: Remote, game_id: str) -> None:
        chosen = {"listed": True, "spies": 2, "level": "normal"}
        super().__init__(f"{game_info(game_id).title} table", chosen)
        self.remote, self.game_id = remote, game_id

    def rows(self) -> Sequence[Item]:
        found = self.row("Who can join", "listed", {True: "Anyone", False: "By code only"})
        if self.game_id == PAWN:
            return [found, self.row("Stand-in for the absent", "level", {"classic": "Easy"} | BOTS)]
        spies = self.row("Spies a side", "spies", {it: str(it) for it in range(1, MOST_SPIES + 1)})
        return [found, spies, self.row("Bots", "level", {"easy": "Easy"} | BOTS)]

    def start(self) -> None:
        size = {"players": 2} if self.game_id == PAWN else {"spies": self.chosen["spies"]}
        setup = self.visit.fresh_game(self.game_id, size | {"level": self.chosen["level"]})
        setup = msgspec.structs.replace(setup, unranked=SHARED_TABLE)
        size = 2 * setup.options.get("spies", 1)
        table = self.remote.tables.open(
            self.visit.profile.id, setup, size, bool(self.chosen["listed"])
        )
        self.arcade.go(Waiting(self.remote, table))


class Waiting(Listing):
    POLL_SECONDS = 0.5
    HINTS = (*MENU_HINTS, Hint("chat", "Chat"), HELP_HINT, BACK_HINT)

    def __init__(self, remote: Remote, table: Table) -> None:
        footnote = f"Friends can join with the code {table.code}. Choose a free seat to move there."
        title = game_info(table.setup.game).title
        super().__init__(f"Table {table.code}", "Tables", title, footnote=footnote)
        self.remote, self.table = remote, table
        self._inbox = Inbox(table, None)
        # Someone who joins others is kept off Start, which a second Enter would press.
        seats = {it.profile: at for at, it in table.sitting().seats.items()}
        self.menu.index = 1 + seats[self.visit.profile.id] if len(seats) > 1 else 0

    def controls(self) -> Controls:
        chat = partial(Chat, self.table, None, self.remote.limits)
        return {"chat": lambda: self.app.push_screen(chat())} | super().controls()

    def back(self) -> None:
        if not self.table.sitting().started:
            self.table.leave(self.visit.profile.id)
        self.arcade.go(Lobby(self.remote))

    def poll(self) -> None:
        self.table.report_in(self.visit.profile.id)
        if self.table.sitting().started and self in self.app.screen_stack:
            self.arcade.go(seated_screen(self.visit, self.remote, self.table))
        else:
            super().poll()
            self._inbox.pass_on(self)

    def rows(self) -> Sequence[Row]:
        seats, game_id = self.table.sitting().seats, self.table.setup.game
        is_pawn = game_id == PAWN
        about = (
            "Blue moves first." if is_pawn else "The odd seats are one group, and the even another."
        )
        items = [Item("Start", self._start, about="Anyone at the table can, once all are here.")]
        for at in range(self.table.size):
            label = ("Blue", "Red")[at] if is_pawn else f"Spy {at + 1}"
            who = seats[at].name if at in seats else "free" if is_pawn else "free, or a bot"
            move = partial(self.table.change_seat, self.visit.profile.id, at)
            items.append(Item(label, move, who, about, after_gap=not at))
        return [(game_id, item) for item in (*items, Item("Leave", self.back, after_gap=True))]

    def _start(self) -> None:
        if self.table.setup.game == PAWN and len(self.table.sitting().seats) < 2:
            raise Refused("Once A Pawn needs a second player.")
        self.table.start()
        self.poll()
