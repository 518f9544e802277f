"""The page that sums up a career."""

import datetime
from collections import Counter
from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from chunks.library import room_ids
from games.sneak_ops.career import GAUNTLET, Badge, leaderboard_of
from games.sneak_ops.marks import ALL_MARKS, Grade, Marks, count_marks
from games.sneak_ops.practice import rooms_met
from games.sneak_ops.progress import CareerStore
from saves.agenda import streak_in
from saves.scores import Leaderboard
from textfiles.text import counted
from tui.games.sneak_ops.facts import fact_lines
from tui.games.sneak_ops.marks import GRADE_INKS, MARK_NAMES, grade_text
from tui.games.sneak_ops.poster import words
from tui.games.sneak_ops.ui import PACES
from tui.kit.look.glyphs import EIGHTHS
from tui.kit.today import today
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption, spread
from tui.screens.base import BACK_HINT, HELP_HINT, Page, panel
from tui.screens.game_ui import GameUi
from tui.screens.standing import result_words

TALLIES = {
    "rooms": "Rooms crossed",
    "disks": "Disks taken",
    "knockouts": "Knockouts",
    "escapes": "Alerts outlasted",
    "switches": "Switches pressed",
    "vents": "Vents crawled",
}
CHART_DAYS = 35


class Statistics(Page):
    HINTS = (HELP_HINT, BACK_HINT)

    def __init__(self, ui: GameUi) -> None:
        super().__init__(ui.info.title, "Statistics")
        self.game_id = ui.info.id
        self.store = CareerStore(self.context.profile)
        self.reports = {date: it for date, it in self.store.reports().items() if it.grade}
        self.grades = Caption(self._grades, classes="facts")
        self.chart = Caption(self._chart, classes="chart")

    def body(self) -> ComposeResult:
        tallies = self.store.career().tallies
        counts = {name: f"{tallies.get(tally, 0):,}" for tally, name in TALLIES.items()}
        yield Art(words("Statistics"), classes="logo")
        yield Horizontal(_facts("Days", self._days()), panel("Grades", self.grades), classes="row")
        yield Horizontal(
            _facts("Rooms", self._rooms()), _facts("In the field", counts), classes="row"
        )
        yield Horizontal(panel("Marks, day by day", self.chart), classes="floor")

    def _days(self) -> dict[str, str]:
        days = self.store.days()
        streak = streak_in(self.context.profile, self.game_id, today())
        badges = Counter(day.badge for day in days.values())
        dailies = [it for it in self.context.profile.scores.history(self.game_id) if it.daily]
        quickest = min(dailies, key=lambda result: result.tiebreak, default=None)
        return {
            "Played on the day": str(sum(day.on_the_day for day in days.values())),
            "Finished": str(badges[Badge.GOLD] + badges[Badge.STAR]),
            "With every disk": str(badges[Badge.STAR]),
            "Quickest": quickest.progress if quickest else "none yet",
            "Streak": counted(streak.current, "day"),
            "Longest streak": counted(streak.longest, "day"),
        }

    def _rooms(self) -> dict[str, str]:
        rooms, scores = rooms_met(self.store).values(), self.context.profile.scores
        crossed = [marks for report in self.reports.values() for marks in report.marks]
        boards = (Leaderboard(self.game_id, leaderboard_of(GAUNTLET, pace)) for pace in PACES)
        best = max(filter(None, map(scores.own, boards)), key=lambda it: it.score, default=None)
        shares = {
            MARK_NAMES[mark].capitalize(): _share(sum(mark in it for it in crossed), len(crossed))
            for mark in Marks
        }
        return {
            "Met": f"{len(rooms)}/{len(room_ids())}",
            "With all three marks": str(sum(room.marks == ALL_MARKS for room in rooms)),
            **shares,
            "Best Gauntlet": result_words(best) if best else "none yet",
        }

    def _grades(self) -> Content:
        counts = Counter(report.grade for report in self.reports.values())
        width, most = self.grades.size.width, max(counts.values(), default=1)
        lines = []
        for grade in reversed(Grade):
            length = -(-counts[grade] * (width - 11) // most)
            bar = Content.styled("▬" * length, f"${GRADE_INKS[grade]}")
            count = Content.styled(str(counts[grade]), "bold $mint")
            lines.append(spread(Content.assemble(grade_text(grade), " ", bar), count, width))
        return Content("\n").join(lines)

    def _chart(self) -> Content:
        """Draw a column for each recent day, as tall as its share of the marks."""
        width, height = self.chart.size
        step, rows = max(width // CHART_DAYS, 1), max(height - 1, 1)
        dates = [today() - datetime.timedelta(back) for back in reversed(range(width // step))]
        columns = [self._column(date, max(step - 1, 1), rows) for date in dates]
        lines = [
            Content(" " if step > 1 else "").join(cells) for cells in zip(*columns, strict=True)
        ]
        first = f"{dates[0].day} {dates[0]:%b}" if dates else ""
        axis = spread(Content(first), Content("today"), len(dates) * step - 1).stylize("$muted")
        return Content("\n").join([*lines, axis])

    def _column(self, date: datetime.date, width: int, rows: int) -> list[Content]:
        """List a column's cells from the top."""
        report = self.reports.get(date)
        if not (report and report.grade and report.rooms):
            return [Content(" " * width)] * (rows - 1) + [Content.styled("·".ljust(width), "$rule")]
        eighths = max(count_marks(report.marks) * rows * 8 // (len(Marks) * len(report.rooms)), 1)
        glyphs = (EIGHTHS[min(max(eighths - 8 * row, 0), 8)] for row in reversed(range(rows)))
        return [Content.styled(it * width, f"${GRADE_INKS[report.grade]}") for it in glyphs]


def _facts(title: str, facts: Mapping[str, str]) -> Widget:
    caption: Caption = Caption(lambda: fact_lines(facts, caption.size.width), classes="facts")
    return panel(title, caption)


def _share(part: int, whole: int) -> str:
    return f"{part * 100 // whole}%" if whole else "finish a day"
