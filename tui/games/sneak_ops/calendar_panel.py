"""The calendar beside the field: the whole month or, where rows are scarce, one week."""

import datetime

from tui.games.sneak_ops.month import BADGES, WEEKDAYS, Days, month_name, weeks_of
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.look.depth import Look


def draw_calendar(
    frame: Frame, date: datetime.date, today: datetime.date, days: Days, look: Look
) -> None:
    gap = " " * max((frame.width - 4) // len(WEEKDAYS) - 3, 0)

    def line_of(week: list[datetime.date | None]) -> Line:
        line = []
        for day in week:
            badge, ink = BADGES[days[day].badge] if day and day in days else (" ", "muted")
            style = "night on gold" if day == date else "rule" if day and day > today else "paper"
            line += [(f"{day.day:2}" if day else "  ", style), (badge + gap, ink)]
        return tuple(line)

    heading = tuple((f"{name} {gap}", "muted") for name in WEEKDAYS)
    lines = heading, *map(line_of, weeks_of(date))
    if len(lines) > frame.height - 2:
        monday = date - datetime.timedelta(date.weekday())
        lines = (line_of([monday + datetime.timedelta(day) for day in range(len(WEEKDAYS))]),)
    draw_panel(frame, month_name(date), lines, look)
