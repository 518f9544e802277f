"""A server's leaderboards: one game's or the whole arcade's, for a day, a month or all time."""

import datetime
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import GAME_IDS, game_info
from saves.boards import (
    Board,
    FirstTriesBoard,
    PointsBoard,
    Row,
    ScoresBoard,
    arcade_boards,
    boards_of,
)
from saves.periods import ALL_TIME, Period, month_before, month_of
from saves.points import LEAST_POINTS, POINTS
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.look.lettering import arcade_logo
from tui.kit.today import minutes_until_tomorrow, today
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu
from tui.kit.widgets.tabs import TabLine
from tui.online.board_view import BoardView
from tui.online.player_page import PlayerScreen
from tui.screens.base import BACK_HINT, HELP_HINT, Page, panel
from tui.screens.dialogs import MenuDialog
from tui.screens.replays.listing import watch

COUNTDOWN_SECONDS = 30
ABOUT_TOTALS = "Each day has its own level, so the best try of each day is added up."
ABOUT_POINTS = (
    f"Each daily's first try earns by its place: {POINTS[1]}, {POINTS[2]}, {POINTS[3]}, "
    f"and down to {LEAST_POINTS}."
)


class Leaderboards(Page):
    """A list of leaderboards with the player's rank in each, beside the one that is chosen."""

    HINTS = (
        Hint("up down", "Choose"),
        Hint("select", "Open"),
        Hint("next", "Period"),
        Hint("left right", "Other games"),
        HELP_HINT,
        BACK_HINT,
    )

    def __init__(
        self, game_id: str | None, day: datetime.date | None = None, tab: int | None = None
    ) -> None:
        """With no game, it ranks the whole arcade. `tab` is a period that the player has chosen."""
        super().__init__(game_info(game_id).title if game_id else "Arcade", "Scores")
        ui = self.arcade.ui_of(game_id) if game_id else None
        self.ui, self.chosen_day, self.chosen_tab = ui, day, tab
        usual = 1 if ui is None else 0 if ui.info.has_daily else len(self._periods()) - 1
        self.tabs = TabLine([], self._open_period, usual if tab is None else tab)
        self.menu = Menu(self._items, self._show_board)
        self.is_guest = bool(self.context.online and self.context.online.is_guest)
        no_place = "A guest is not ranked." if self.is_guest else "You have no place here yet."
        self.view = BoardView(self._pick, no_place)
        self.view.add_class("panel")
        self.footnote = Caption(self._about_ranking, classes="footnote")
        self.tabs.labels = list(self._periods())
        self.own: dict[Board, Row | None] = {}
        """The player's row on each of the period's leaderboards."""
        self._shown: Board | None = None

    def body(self) -> ComposeResult:
        yield Art(self.ui.logo if self.ui else arcade_logo("Arcade"), classes="logo")
        yield self.tabs
        side = panel("Leaderboards", self.menu, classes="side")
        side.border_subtitle = "" if self.is_guest else "your rank"
        yield Horizontal(side, self.view, classes="floor")
        yield self.footnote

    def note(self) -> str:
        hours, minutes = divmod(minutes_until_tomorrow(), 60)
        return f"A new day in {hours}h {minutes:02}m"

    def on_mount(self) -> None:
        self.set_interval(COUNTDOWN_SECONDS, self.refresh_note)
        self._read_boards()

    def begin_new_day(self) -> None:
        self._read_boards()

    def controls(self) -> Controls:
        own: Controls = {
            "next": partial(self.tabs.step, +1),
            "previous": partial(self.tabs.step, -1),
            "left": partial(self._turn, -1),
            "right": partial(self._turn, +1),
        }
        if self.view.chosen is not None:
            own |= {
                "up": partial(self._step, -1),
                "down": partial(self._step, +1),
                "select": partial(self._pick, self.view.chosen),
                "back": partial(self._choose_row, None),
            }
        return self.menu.controls() | super().controls() | own

    def _periods(self) -> dict[str, Period]:
        day = self.chosen_day or today()
        return {
            "Today" if day == today() else str(day): day.isoformat(),
            **{f"{it:%B}": month_of(it) for it in (day, month_before(day))},
            "All time": ALL_TIME,
        }

    def _open_period(self) -> None:
        self.chosen_tab = self.tabs.index
        self._read_boards()

    def _read_boards(self) -> None:
        profile, periods = self.context.profile, self._periods()
        self.tabs.labels, period = list(periods), list(periods.values())[self.tabs.index]

        def read() -> dict[Board, Row | None]:
            boards = (
                boards_of(profile.database, self.ui.info.id, period)
                if self.ui
                else arcade_boards(profile.database, period)
            )
            return {board: board.row_of(profile.id) for board in boards}

        self.fill_in(read, self._take_boards)

    def _take_boards(self, own: dict[Board, Row | None]) -> None:
        """Keep the marker on its leaderboard, or at first put it on that of the latest game."""
        latest = self.context.slot.uid if self.context.slot else ""
        wanted = (
            board.title == self._shown.title if self._shown else row and row.replay == latest
            for board, row in own.items()
        )
        self.menu.index = next((at for at, is_it in enumerate(wanted) if is_it), 0)
        self.own, self._shown = own, None
        self.menu.restyle()
        self.tabs.refresh()
        if own:
            self._show_board()
        else:
            self._take_leaders(None, [])

    @property
    def _board(self) -> Board | None:
        """The one that the marker is on."""
        return next(iter(list(self.own)[self.menu.index :]), None)

    def _items(self) -> Sequence[Item]:
        items = [
            Item(board.title, partial(self._enter_board, board), _rank_words(row))
            for board, row in self.own.items()
        ]
        others = [Item("Back", self.back)]
        if not self.is_guest:
            own = self.context.profile
            others.insert(0, Item("Your page", lambda: self._open_page(own.id, own.name)))
        if self.ui:
            others.insert(0, Item("The whole arcade", self._open_arcade))
        return [*items, others[0]._replace(after_gap=True), *others[1:]]

    def _show_board(self) -> None:
        self._choose_row(None)
        if board := self._board:
            take = partial(self._take_leaders, board)
            self.attempt(partial(self.fetch, board.leaders, take, key=self))

    def _take_leaders(self, board: Board | None, leaders: list[Row]) -> None:
        if board and board not in self.own:
            return
        period, self._shown = self.tabs.labels[self.tabs.index], board
        heading, own = (board.heading, self.own[board]) if board else ("", None)
        self.view.show(heading, leaders, own)
        self.view.border_title = Content(f"{board.title} · {period}" if board else period)
        is_of_tries = isinstance(board, FirstTriesBoard)
        self.view.border_subtitle = self.ui.first_tries_order if self.ui and is_of_tries else ""
        self.footnote.refresh()

    def _about_ranking(self) -> Content:
        if self.ui is None or isinstance(self._shown, PointsBoard):
            return Content(ABOUT_POINTS)
        is_total = isinstance(self._shown, ScoresBoard) and self._shown.is_total
        return Content(ABOUT_TOTALS if is_total else self.ui.ranking)

    def _enter_board(self, board: Board) -> None:
        def enter(leaders: list[Row]) -> None:
            self._take_leaders(board, leaders)
            if self.view.rows:
                self._choose_row(0)

        self.wait_for(board.leaders, enter)

    def _choose_row(self, index: int | None) -> None:
        self.view.choose(index)
        self.menu.active = index is None
        self.menu.refresh()

    def _step(self, steps: int) -> None:
        self._choose_row(((self.view.chosen or 0) + steps) % len(self.view.rows))

    def _pick(self, index: int) -> None:
        self._choose_row(index)
        row = self.view.rows[index]
        if row.replay:
            self.app.push_screen(_RowMenu(self, row))
        else:
            self._open_page(row.profile, row.player)

    def _open_page(self, profile: int, name: str) -> None:
        self.app.push_screen(PlayerScreen(profile, name))

    def _open_arcade(self) -> None:
        self.app.push_screen(Leaderboards(None, self.chosen_day))

    def _turn(self, steps: int) -> None:
        pages = [*GAME_IDS, None]
        game = pages[(pages.index(self.ui.info.id if self.ui else None) + steps) % len(pages)]
        self.app.switch_screen(Leaderboards(game, self.chosen_day, self.chosen_tab))


def _rank_words(row: Row | None) -> str:
    if row is None:
        return ""
    return f"#{row.rank}" if row.rank else "-"


class _RowMenu(MenuDialog):
    def __init__(self, beneath: Leaderboards, row: Row) -> None:
        facts = printable(row.result), printable(row.details), str(row.date or "")
        words = Content.assemble(
            (printable(row.player), "bold"), "\n", (" · ".join(filter(None, facts)), "$muted")
        )
        super().__init__(f"Number {row.rank}" if row.rank else "No place", words)
        self.beneath, self.row = beneath, row

    def items(self) -> Sequence[Item]:
        return [
            Item("Watch the replay", self._watch),
            Item("Player's page", self._open_page),
            Item("Back", self.back, after_gap=True),
        ]

    def _open_page(self) -> None:
        self.app.switch_screen(PlayerScreen(self.row.profile, self.row.player))

    def _watch(self) -> None:
        self.back()
        watch(self.beneath, self.row.replay or "")
