"""The menu of Sneak Ops: the calendar, the sneaking points, and all that they lead to."""

import datetime
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games.sneak_ops.achievements import ACHIEVEMENTS
from games.sneak_ops.career import POINTS, POINTS_PER_PRIZE, SKINS, Award, Prize
from games.sneak_ops.progress import CareerStore
from saves.agenda import streak_in
from textfiles.text import counted
from tui.games.sneak_ops.day_details import DayDetails
from tui.games.sneak_ops.extras import TrailsAndFrames
from tui.games.sneak_ops.frames import FramedPanel
from tui.games.sneak_ops.month_grid import MonthGrid, first_day, is_closed
from tui.games.sneak_ops.rewards import Achievements, PrizeBox, Skins
from tui.games.sneak_ops.statistics import Statistics
from tui.kit.keys import Controls
from tui.kit.today import today
from tui.kit.widgets.caption import Caption, spread
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import BACK_HINT, HELP_HINT, Page, panel
from tui.screens.game_ui import GameUi
from tui.screens.scores import open_scores
from tui.screens.settings import Settings

BADGE_TICKS = 18
"""How long the bar dwells on each badge."""


class Calendar(Page):
    HINTS = (
        Hint("left up down right", "Choose"),
        Hint("select", "Open"),
        Hint("earlier later", "Month"),
        Hint("next", "Menu"),
        HELP_HINT,
        BACK_HINT,
    )

    def __init__(
        self, ui: GameUi, date: datetime.date | None = None, open_details: bool = False
    ) -> None:
        super().__init__(ui.info.title, "Calendar")
        self.ui = ui
        self.store = CareerStore(self.context.profile)
        self.grid = MonthGrid(date or today(), self._open_day)
        self.missions = FramedPanel("Missions", self.grid)
        self.menu = Menu(self._items, partial(self._focus, on_grid=False))
        self.menu.active = False
        self.bar = Caption(self._bar)
        self.career = self.store.career()
        self.arriving: Award | None = None
        self.ticks = self.streak = 0
        self._open_details = open_details

    def body(self) -> ComposeResult:
        yield Horizontal(
            panel("Menu", self.menu, Caption(self._streak, classes="best"), classes="side"),
            self.missions,
            classes="floor",
        )
        yield panel("Sneaking points", self.bar, classes="points")

    def controls(self) -> Controls:
        move = self.grid.move_by
        days: Controls = {
            "left": partial(move, -1),
            "right": partial(move, 1),
            "up": partial(move, -7),
            "down": partial(move, 7),
            "select": self._open_day,
        }
        return (
            (days if self.grid.active else self.menu.controls())
            | super().controls()
            | {
                "earlier": partial(move, months=-1),
                "later": partial(move, months=1),
                "next": partial(self._focus, not self.grid.active),
            }
        )

    def _focus(self, on_grid: bool) -> None:
        self.grid.active, self.menu.active = on_grid, not on_grid
        self.grid.refresh()
        self.menu.refresh()

    def back(self) -> None:
        # Key scripts count on finding the marker on the first item.
        self.arcade.go_to_title(self.ui.info.id, "" if self.context.scripted else "Calendar")

    def _items(self) -> Sequence[Item]:
        push, career = self.app.push_screen, self.career
        resume = [
            Item("Continue", partial(self.arcade.resume, game), game.progress)
            for game in self.context.profile.suspended.all(self.ui.info.id)[:1]
        ]
        return [
            *resume,
            Item("Daily mission", self._open_today),
            Item(
                "Skins", lambda: push(Skins()), f"{len(career.skins)}/{len(SKINS)}", after_gap=True
            ),
            Item("Trails and frames", lambda: push(TrailsAndFrames())),
            Item(
                "Achievements",
                lambda: push(Achievements()),
                f"{len(career.achievements)}/{len(ACHIEVEMENTS)}",
            ),
            Item("Statistics", lambda: push(Statistics(self.ui))),
            Item("Scores", lambda: open_scores(self, self.ui, self.grid.date)),
            Item("Settings", lambda: push(Settings())),
            Item("Back", self.back, after_gap=True),
        ]

    def _open_today(self) -> None:
        self.grid.move_to(today())
        self._open_day()

    def _open_day(self) -> None:
        date = self.grid.date
        if not is_closed(date):
            self.app.push_screen(DayDetails(self.ui, date))
        else:
            self.tell(
                f"{date} has not come yet."
                if date > today()
                else f"Missions begin on {first_day()}."
            )

    def _streak(self) -> Content:
        return Content.assemble(("Streak ", "$muted"), (counted(self.streak, "day"), "$mint"))

    def _bar(self) -> Content:
        points, width = min(self.career.points_on_bar, POINTS_PER_PRIZE), self.bar.size.width
        piece = (width - 32) // POINTS_PER_PRIZE - 1
        bar = Content.assemble(
            (("█" * piece + " ") * points, "$gold"),
            (("░" * piece + " ") * (POINTS_PER_PRIZE - points), "$rule"),
            f" {points}/{POINTS_PER_PRIZE}",
        )
        if self.arriving:
            return spread(
                bar,
                Content.styled(
                    f"{self.arriving.title()} badge +{POINTS[self.arriving]}", "bold $mint"
                ),
                width,
            )
        return spread(
            bar, Content.styled(f"{POINTS_PER_PRIZE - points} more for a prize", "$muted"), width
        )

    def on_screen_resume(self) -> None:
        self._read_store()
        if self._open_details:
            self._open_details = False
            self._open_day()
        self.arcade.clock.follow(self)

    def begin_new_day(self) -> None:
        self._read_store()

    def _read_store(self) -> None:
        self.career, self.grid.days = self.store.career(), self.store.days()
        self.grid.grades = {date: it.grade for date, it in self.store.reports().items()}
        self.missions.frame = self.career.frame
        self.streak = streak_in(self.context.profile, self.ui.info.id, today()).current
        self.menu.restyle()
        self.missions.refresh()
        self.grid.refresh()
        self.query(Caption).refresh()

    @property
    def wants_ticks(self) -> bool:
        return self.in_front and bool(self.arriving or self.career.unshown or self.career.has_prize)

    def tick(self) -> None:
        self.ticks += 1
        if self.ticks % BADGE_TICKS == 0:
            self.attempt(self._take_in_a_badge)

    def _take_in_a_badge(self) -> None:
        collected = self.store.collect_next(self.context.fresh_seed)
        self.arriving = None if isinstance(collected, Prize) else collected
        self._read_store()
        if isinstance(collected, Prize):
            self.app.push_screen(PrizeBox(*collected))

    def redraw(self) -> None:
        """Do nothing, since the widgets refresh themselves."""
