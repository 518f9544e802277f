"""Finding a table, and waiting at it for the others."""

from collections.abc import Sequence
from functools import partial

import msgspec

from games import GAME_IDS, game_info
from games.engine.unranked import Unranked
from saves.database import Refused
from saves.profile import Profile
from saves.tables import Table, Tables
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.online.chat import Chat, Inbox
from tui.online.limits import Limits
from tui.online.table_match import TableMatch
from tui.screens.base import BACK_HINT, HELP_HINT, MENU_HINTS
from tui.screens.dialogs import Form
from tui.screens.game_ui import GameUi, TableSetup
from tui.screens.listing import Listing, Row
from tui.screens.prompt import Prompt


def match_at(table: Table, profile: Profile, limits: Limits) -> TableMatch:
    return TableMatch(table, profile, limits, lobby=partial(Lobby, limits))


class Lobby(Listing):
    """The player's own tables, those that others wait at, and the ways to open one."""

    POLL_SECONDS = 1

    def __init__(self, limits: Limits) -> None:
        super().__init__("Play with others", "Tables")
        self.tables, self.limits = Tables(self.context.profile.database), limits

    def back(self) -> None:
        if len(self.app.screen_stack) > 2:
            super().back()
        else:
            self.arcade.go_home()

    def rows(self) -> Sequence[Row]:
        own = {it.code: it for it in self.tables.of(self.context.profile.id)}
        others = [it for it in self.tables.listed() if it.code not in own]
        games = map(self.arcade.ui_of, sorted(GAME_IDS))
        (game_id, first), *rest = (self._new_row(ui, ui.table) for ui in games if ui.table)
        return [
            *(self._row("Return to", table) for table in own.values()),
            (game_id, first._replace(after_gap=True)),
            *rest,
            (None, Item("Join by code", self._ask_for_code, about="Whoever opened it has one.")),
            *(self._row("Join", table, after_gap=not at) for at, table in enumerate(others)),
            (None, Item("Back", self.back, after_gap=True)),
        ]

    def _new_row(self, ui: GameUi, setup: TableSetup) -> Row:
        def open_form() -> None:
            self.app.push_screen(NewTable(self.tables, self.limits, ui, setup))

        return ui.info.id, Item(f"New {ui.info.title} table", open_form, about=setup.about)

    def _row(self, verb: str, table: Table, after_gap: bool = False) -> Row:
        names = ", ".join(seat.name for seat in table.status().seats.values())
        label, join = f"{verb} {game_info(table.setup.game).title}", partial(self._join, table)
        return table.setup.game, Item(label, join, names, f"With {names}.", after_gap=after_gap)

    def _ask_for_code(self) -> None:
        self.app.push_screen(Prompt("Join a table", "Type its code.", 8, self._join_code))

    def _join_code(self, code: str) -> None:
        if not (table := self.tables.with_code(code)):
            raise Refused("No table has that code.")
        self._join(table)

    def _join(self, table: Table) -> None:
        table.sit(self.context.profile.id)
        self.arcade.go(Waiting(table, self.limits))


class NewTable(Form):
    def __init__(self, tables: Tables, limits: Limits, ui: GameUi, setup: TableSetup) -> None:
        defaults = {row.name: row.default for row in setup.rows}
        super().__init__(f"{ui.info.title} table", {"listed": True, **defaults})
        self.tables, self.limits, self.ui, self.setup = tables, limits, ui, setup

    def rows(self) -> Sequence[Item]:
        return [
            self.row("Who can join", "listed", {True: "Anyone", False: "By code only"}),
            *(self.row(row.label, row.name, row.values) for row in self.setup.rows),
        ]

    def start(self) -> None:
        chosen = {row.name: self.chosen[row.name] for row in self.setup.rows}
        game = self.context.fresh_game(self.ui.info.id, {**self.setup.fixed_options, **chosen})
        table = self.tables.open(
            self.context.profile.id,
            msgspec.structs.replace(game, unranked=Unranked.SHARED_TABLE),
            size=self.ui.spec.seats.count(game.options),
            is_listed=self.chosen["listed"],
        )
        self.arcade.go(Waiting(table, self.limits))


class Waiting(Listing):
    """A table's seats, until someone starts its game."""

    POLL_SECONDS = 0.5
    HINTS = (*MENU_HINTS, Hint("chat", "Chat"), HELP_HINT, BACK_HINT)

    def __init__(self, table: Table, limits: Limits) -> None:
        footnote = f"Friends can join with the code {table.code}. Choose a free seat to move there."
        title = game_info(table.setup.game).title
        super().__init__(f"Table {table.code}", "Tables", title, footnote=footnote)
        self.table, self.limits, self.ui = table, limits, self.arcade.ui_of(table.setup.game)
        assert self.ui.table
        self.setup = self.ui.table
        self._inbox = Inbox(table, None, self.context.profile.id)
        # Someone who joins others is kept off Start, which a second Enter would press.
        seats = {it.profile: at for at, it in table.status().seats.items()}
        self.menu.index = 1 + seats[self.context.profile.id] if len(seats) > 1 else 0

    def controls(self) -> Controls:
        chat = partial(Chat, self.table, None, self.limits)
        return {"chat": lambda: self.app.push_screen(chat())} | super().controls()

    def back(self) -> None:
        if not self.table.status().started:
            self.table.leave(self.context.profile.id)
        self.arcade.go(Lobby(self.limits))

    def poll(self) -> None:
        self.table.report_in(self.context.profile.id)
        if self.table.status().started and self in self.app.screen_stack:
            self.arcade.play_match(match_at(self.table, self.context.profile, self.limits))
            return
        super().poll()
        if notice := self._inbox.next_notice():
            self.tell(notice, good=True)

    def rows(self) -> Sequence[Row]:
        seats, setup = self.table.status().seats, self.setup
        free = "free, or a bot" if setup.bots_fill_seats else "free"
        items = [Item("Start", self._start, about="Anyone at the table can, once all are here.")]
        for at in range(self.table.size):
            move = partial(self.table.change_seat, self.context.profile.id, at)
            who = seats[at].name if at in seats else free
            items.append(Item(setup.seat_name(at), move, who, setup.about_seats, after_gap=not at))
        items.append(Item("Leave", self.back, after_gap=True))
        return [(self.ui.info.id, item) for item in items]

    def _start(self) -> None:
        if not self.setup.bots_fill_seats and len(self.table.status().seats) < self.table.size:
            raise Refused(f"{self.ui.info.title} needs a second player.")
        self.table.start()
        self.poll()
