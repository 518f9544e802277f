"""A game's leaderboards."""

import datetime
import math
from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from games import GAME_IDS, is_superseded
from games.engine.daily import Daily
from saves.first_tries import FirstTry
from saves.scores import Leaderboard
from tui.kit.keys import Controls
from tui.kit.today import today
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT, HELP_HINT, ArcadeScreen, Page
from tui.screens.game_ui import GameUi
from tui.screens.leaderboard import AnyBoard, FirstTriesView, ScoresView
from tui.screens.replays.listing import watch

ABREAST, STACKED, A_PAGE = 3, 4, 4
MOST_WITH_EMPTY = 6
"""Empty leaderboards are shown only while there are no more panels than this."""


def open_scores(screen: ArcadeScreen, ui: GameUi, day: datetime.date | None = None) -> None:
    """Show a game's leaderboards. A server has its own, with a row for each player."""
    online = screen.context.online
    screen.app.push_screen(online.leaderboards(ui.info.id, day) if online else Scores(ui, day))


class Scores(Page):
    HINTS = (
        Hint("up down", "Choose"),
        Hint("select", "Watch"),
        Hint("left right", "Other games"),
        HELP_HINT,
        BACK_HINT,
    )

    def __init__(
        self, ui: GameUi, day: datetime.date | None = None, page: int | None = None
    ) -> None:
        super().__init__(ui.info.title, "Scores")
        self.ui = ui
        self.chosen_day, self.page = day, page
        self._is_outdated = False
        self.boards: list[AnyBoard] = []

    @property
    def day(self) -> datetime.date:
        return self.chosen_day or today()

    def body(self) -> ComposeResult:
        scores, latest = self.context.profile.scores, self.context.slot
        views = {
            title: ScoresView(scores.leaders(board, latest.uid if latest else None), self._pick)
            for title, board in self._on_page().items()
        }
        tries = self.context.profile.first_tries.rankings_on(self.ui.info.id, self.day)
        firsts = {daily: FirstTriesView(rows, self._pick) for daily, rows in tries.items()}
        self.boards = [*firsts.values(), *views.values()]
        is_narrow = bool(firsts) and len(views) > STACKED
        panels = [_scores_panel(*title, view, is_narrow) for title, view in views.items()]
        yield Art(self.ui.logo, classes="logo")
        if firsts:
            first_tries = [self._first_tries_panel(*each) for each in firsts.items()]
            yield self._beside_first_tries(panels, first_tries)
        else:
            abreast = ABREAST + 1 if len(panels) > 4 * ABREAST else ABREAST
            yield from _in_rows(panels, abreast, classes="floor")
        yield Caption(self.ui.ranking, classes="footnote")
        self._choose_latest()

    def _beside_first_tries(self, panels: list[Widget], first_tries: list[Widget]) -> Widget:
        """Give the day's first tries the whole left side, and stack the other panels beside it."""
        abreast = min(math.ceil(len(panels) / STACKED), ABREAST)
        self.set_class(len(panels) > 2, "-crowded")
        others = (
            Vertical(*_in_rows(panels, abreast), classes="grid")
            if abreast > 1
            else Vertical(*panels, classes="stack")
        )
        return Horizontal(Vertical(*first_tries, classes="first"), others, classes="floor")

    def _first_tries_panel(self, daily: Daily, view: FirstTriesView) -> Widget:
        day = "today" if daily.date == today() else str(daily.date)
        which = f"v{daily.generator}" if is_superseded(daily) else day
        view.border_title = " · ".join(filter(None, ("First tries", daily.mode.title(), which)))
        view.border_subtitle = self.ui.first_tries_order
        return view

    def _choose_latest(self) -> None:
        """Put the marker on the game played last, where it first appears."""
        for board, at in self._places():
            if self.context.slot and board.rows[at].result.uid == self.context.slot.uid:
                board.chosen = at
                return

    def _places(self) -> list[tuple[AnyBoard, int]]:
        return [(board, at) for board in self.boards for at in range(len(board.rows))]

    def _on_page(self) -> dict[tuple[str, str], Leaderboard]:
        """Pick a page of leaderboards, if there are many: at first, that of the latest game."""
        boards, slot = list(self._leaderboards().items()), self.context.slot
        if len(boards) <= (MOST_WITH_EMPTY if self.ui.leaderboards else A_PAGE):
            return dict(boards)
        if self.page is None:
            table = slot.run.status.table if slot else None
            has_latest = [board.name == table for _, board in boards]
            self.page = has_latest.index(True) // A_PAGE if any(has_latest) else 0
        pages = math.ceil(len(boards) / A_PAGE)
        self.page %= pages
        more = Hint("next", f"Page {self.page + 1}/{pages}")
        self.footer.show_hints((*self.HINTS[:2], more, *self.HINTS[2:]))
        return dict(boards[self.page * A_PAGE :][:A_PAGE])

    def _next_page(self) -> None:
        if self.page is not None:
            self.app.switch_screen(Scores(self.ui, self.chosen_day, self.page + 1))

    def _leaderboards(self) -> dict[tuple[str, str], Leaderboard]:
        """List the leaderboards by title and rules. Older ones, if not comparable, are named."""
        scores, game_id = self.context.profile.scores, self.ui.info.id
        if self.ui.leaderboards:
            wanted = self.ui.leaderboards(self.day)
        else:
            names = [board.name for board in scores.leaderboards(game_id)] or [""]
            wanted = {name.capitalize() or "All time": Leaderboard(game_id, name) for name in names}
        boards = {}
        for title, board in wanted.items():
            boards[title, ""] = board
            for played in scores.leaderboards(game_id, board.name):
                old = board._replace(rules=played.rules)
                if not played.is_current and scores.ranking(old, 1):
                    boards[title, f"rules {old.rules}"] = old
        empty = [title for title, board in boards.items() if not scores.ranking(board, 1)]
        while empty and len(boards) > MOST_WITH_EMPTY:
            del boards[empty.pop()]
        return boards

    def begin_new_day(self) -> None:
        if self.in_front:
            self._turn(0)
        else:
            self._is_outdated = True

    def on_screen_resume(self) -> None:
        if self._is_outdated:
            self._turn(0)

    def controls(self) -> Controls:
        own: Controls = {
            "up": partial(self._step, -1),
            "down": partial(self._step, +1),
            "select": self._watch,
            "next": self._next_page,
            "left": partial(self._turn, -1),
            "right": partial(self._turn, +1),
        }
        return own | super().controls()

    def _step(self, steps: int) -> None:
        """Move the marker, down each leaderboard in turn."""
        places = self._places()
        now = next((index for index, (board, at) in enumerate(places) if board.chosen == at), None)
        if places:
            self._choose(*places[min(steps, 0) if now is None else (now + steps) % len(places)])

    def _pick(self, board: AnyBoard, row: int) -> None:
        self._choose(board, row)
        self.perform("select")

    def _choose(self, board: AnyBoard, row: int) -> None:
        for each in self.boards:
            each.chosen = row if each is board else None
            each.refresh()

    def _watch(self) -> None:
        for board in self.boards:
            if board.chosen is None:
                continue
            result = board.rows[board.chosen].result
            if isinstance(result, FirstTry) and not result.has_ended:
                self.tell(f"That try is {result.unplaced}, so it has no replay.")
            elif result.uid:
                watch(self, result.uid)

    def _turn(self, pages: int) -> None:
        game_id = GAME_IDS[(GAME_IDS.index(self.ui.info.id) + pages) % len(GAME_IDS)]
        self.app.switch_screen(Scores(self.arcade.ui_of(game_id), self.chosen_day))


def _scores_panel(title: str, rules: str, view: ScoresView, is_narrow: bool) -> Widget:
    """Frame a leaderboard. A narrow one names its rules below, where they are not cut off."""
    view.border_title = f"{title} · {rules}" if rules and not is_narrow else title
    view.border_subtitle = rules if is_narrow else ""
    return view


def _in_rows(panels: list[Widget], abreast: int, classes: str = "") -> Iterator[Widget]:
    for first in range(0, len(panels), abreast):
        yield Horizontal(*panels[first : first + abreast], classes=classes)
