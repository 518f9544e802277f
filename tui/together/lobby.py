"""Finding a table, and waiting at it for the others."""

from collections.abc import Sequence
from functools import partial

import msgspec
from textual.app import ComposeResult

from games import game_info
from games.espionage.numbers import MOST_SPIES
from saves.database import Refused
from saves.tables import Table
from tui.screens.base import Controls, Page, beside_poster, panel
from tui.screens.choice import Arranging
from tui.screens.prompt import Prompt
from tui.together.remote import Remote
from tui.together.seated import seated_screen
from tui.widgets.caption import Caption
from tui.widgets.menu import Item, Menu

POLL_SECONDS = 0.5
PAWN, ESPIONAGE = "once-a-pawn", "espionage"
BOTS = {"normal": "Normal", "hard": "Hard"}


class Lobby(Page):
    def __init__(self, remote: Remote) -> None:
        super().__init__("Tables")
        self.remote = remote
        self.menu = Menu(self._items)

    def body(self) -> ComposeResult:
        yield beside_poster(panel("Play with others", self.menu), ESPIONAGE)

    def on_mount(self) -> None:
        self.set_interval(1, lambda: self.attempt(self.menu.restyle))

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def back(self) -> None:
        self.arcade.go_home()

    def _items(self) -> Sequence[Item]:
        tables, push = self.remote.tables, self.app.push_screen
        own = {it.code: it for it in tables.of(self.visit.profile.id)}
        others = [it for it in tables.listed() if it.code not in own]
        return [
            *(self._item("Return to", table) for table in own.values()),
            Item(
                "New Espionage table",
                lambda: push(NewTable(self.remote, ESPIONAGE)),
                after_gap=True,
            ),
            Item("New Once A Pawn table", lambda: push(NewTable(self.remote, PAWN))),
            Item(
                "Join by code",
                lambda: push(Prompt("Join a table", "Type its code.", 8, self._join_code)),
            ),
            *(
                self._item("Join", table)._replace(after_gap=not at)
                for at, table in enumerate(others)
            ),
            Item("Back", self.back, after_gap=True),
        ]

    def _item(self, verb: str, table: Table) -> Item:
        names = ", ".join(seat.name for seat in table.sitting().seats.values())
        return Item(
            f"{verb} {game_info(table.setup.game).title}", partial(self._join, table), names
        )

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
        found = self.row("Found", "listed", {True: "In the lobby", False: "By code only"})
        if self.game_id == PAWN:
            return [found, self.row("Stand-in for the absent", "level", {"classic": "Easy"} | BOTS)]
        spies = self.row("Spies a side", "spies", {it: str(it) for it in range(1, MOST_SPIES + 1)})
        return [found, spies, self.row("Bots", "level", {"easy": "Easy"} | BOTS)]

    def start(self) -> None:
        size = {"players": 2} if self.game_id == PAWN else {"spies": self.chosen["spies"]}
        setup = self.visit.fresh_game(self.game_id, size | {"level": self.chosen["level"]})
        setup = msgspec.structs.replace(setup, unranked="shared table")
        size = 2 * setup.options.get("spies", 1)
        table = self.remote.tables.open(
            self.visit.profile.id, setup, size, bool(self.chosen["listed"])
        )
        self.arcade.go(Waiting(self.remote, table))


class Waiting(Page):
    def __init__(self, remote: Remote, table: Table) -> None:
        super().__init__("Tables", game_info(table.setup.game).title)
        self.remote, self.table = remote, table
        self.menu = Menu(self._items)

    def body(self) -> ComposeResult:
        yield beside_poster(panel(f"Table {self.table.code}", self.menu), self.table.setup.game)
        yield Caption(
            f"Friends can join with the code {self.table.code}. Choose a free seat to move there.",
            classes="footnote",
        )

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, lambda: self.attempt(self._poll))

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def back(self) -> None:
        if not self.table.sitting().started:
            self.table.leave(self.visit.profile.id)
        self.arcade.go(Lobby(self.remote))

    def _poll(self) -> None:
        self.table.report_in(self.visit.profile.id)
        if self.table.sitting().started and self in self.app.screen_stack:
            self.arcade.go(seated_screen(self.visit, self.remote, self.table))
        else:
            self.menu.restyle()

    def _items(self) -> Sequence[Item]:
        seats, is_pawn = self.table.sitting().seats, self.table.setup.game == PAWN
        items = [Item("Start", self._start)]
        for at in range(self.table.size):
            label = ("Blue", "Red")[at] if is_pawn else f"Spy {at + 1}, group {'AB'[at % 2]}"
            who = seats[at].name if at in seats else "free" if is_pawn else "free, or a bot"
            items.append(
                Item(
                    label,
                    partial(self.table.change_seat, self.visit.profile.id, at),
                    who,
                    after_gap=not at,
                )
            )
        return [*items, Item("Leave", self.back, after_gap=True)]

    def _start(self) -> None:
        if self.table.setup.game == PAWN and len(self.table.sitting().seats) < 2:
            raise Refused("Once A Pawn needs a second player.")
        self.table.start()
        self._poll()
