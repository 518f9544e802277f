"""The calendar's month of days, for keys, clicks and the wheel."""

import datetime
from collections.abc import Callable, Iterator, Mapping

from textual import events
from textual.content import Content
from textual.geometry import Offset

from chunks.generator import GENERATORS
from games.sneak_ops.career import AWARDS
from games.sneak_ops.marks import Grade
from tui.games.sneak_ops.marks import grade_text
from tui.games.sneak_ops.month import BADGES, WEEKDAYS, Days, month_name, months_later, weeks_of
from tui.kit.today import today
from tui.kit.widgets.base import ArcadeWidget

HEADING_ROWS, MOST_WEEKS = 2, 6
MONTHS_AHEAD = 12
FIRST_DAY_MARK = "+"
MARK_STYLE = "bold $sky"


def first_day() -> datetime.date:
    return min(generator.first_day for generator in GENERATORS.values())


def is_closed(date: datetime.date) -> bool:
    return not first_day() <= date <= today()


class MonthGrid(ArcadeWidget):
    def __init__(self, date: datetime.date, choose: Callable[[], object]) -> None:
        super().__init__()
        self.date = date
        self.days: Days = {}
        self.grades: Mapping[datetime.date, Grade | None] = {}
        self.active = True
        self._choose = choose

    def move_to(self, date: datetime.date) -> None:
        last = months_later(max(today(), first_day()), MONTHS_AHEAD)
        self.date = min(max(date, min(first_day(), today())), last)
        self.refresh()

    def move_by(self, days: int = 0, months: int = 0) -> None:
        self.move_to(months_later(self.date, months) + datetime.timedelta(days))

    @property
    def _cell(self) -> tuple[int, int]:
        return self.size.width // len(WEEKDAYS), max(
            (self.size.height - HEADING_ROWS - 1) // MOST_WEEKS, 1
        )

    @property
    def cursor(self) -> Offset | None:
        if not self.active:
            return None
        width, height = self._cell
        week = next(at for at, week in enumerate(weeks_of(self.date)) if self.date in week)
        return Offset(self.date.weekday() * width + 1, HEADING_ROWS + week * height)

    def render(self) -> Content:
        width, height = self._cell
        span = width * len(WEEKDAYS)
        lines = [
            Content.assemble(
                (" ‹ ", "bold $gold"),
                (month_name(self.date).center(span - 6), "bold"),
                (" › ", "bold $gold"),
            ),
            Content.styled("".join(f" {name}".ljust(width) for name in WEEKDAYS), "$muted"),
        ]
        for week in weeks_of(self.date):
            cells = [self._day(date, width - 1, height - (height > 2)) for date in week]
            lines += [Content(" ").join(row) for row in zip(*cells, strict=True)]
            if height > 2:
                lines.append(Content())
        badges = ((f" {BADGES[it][0]} {name} ", f"${BADGES[it][1]}") for it, name in AWARDS.items())
        # Where six weeks leave one row, a mark that is met once needs it more than the badges do.
        legends = [*self._first_days(), Content.assemble(*badges)]
        legends = legends[: max(self.size.height - len(lines), 1)]
        lines += [Content()] * (self.size.height - len(lines) - len(legends))
        return Content("\n").join([*lines, *legends])

    def _first_days(self) -> Iterator[Content]:
        """Explain the mark of each generator that begins this month."""
        for generator in GENERATORS.values():
            begins = generator.first_day
            if begins.replace(day=1) == self.date.replace(day=1):
                what = "new rooms and rules" if generator.version > 1 else "missions"
                words = f" {what} from {begins.day} {begins:%B}"
                yield Content.assemble((f" {FIRST_DAY_MARK}", MARK_STYLE), (words, "$muted"))

    def _day(self, date: datetime.date | None, width: int, height: int) -> list[Content]:
        if date is None:
            return [Content(" " * width)] * height
        mark = FIRST_DAY_MARK if any(it.first_day == date for it in GENERATORS.values()) else ""
        day, status, ink = self.days.get(date), "", "rule"
        if day and day.badge:
            glyph, ink = BADGES[day.badge]
            status = f"{glyph} {AWARDS[day.badge]}" if width > 8 else glyph
        elif date == today():
            status, ink = "today", "gold"
        elif day and day.on_the_day:
            status, ink = "tried", "muted"
        elif not is_closed(date):
            status, ink = ("open", "muted") if day else ("locked" if width > 6 else "", "rule")
        style = "$rule" if is_closed(date) else "bold" if day else "$muted"
        lines = [
            Content.assemble((f" {date.day}", style), (mark, MARK_STYLE)),
            Content.styled(f" {status}"[-width:] if status else "", f"${ink}"),
        ]
        if grade := self.grades.get(date):
            lines = _with_grade(lines, grade, width, height)
        lines = [line.truncate(width, pad=True) for line in (lines + [Content()] * height)[:height]]
        if date == self.date:
            return [
                line.stylize("not bold $night on $gold" if self.active else "$paper on $rule")
                for line in lines
            ]
        return lines if is_closed(date) else [line.stylize_before("on $card") for line in lines]

    def on_click(self, event: events.Click) -> None:
        (width, height), offset = self._cell, event.get_content_offset(self)
        if offset is None or not self.in_front:
            return
        if offset.y == 0:
            self.move_by(months=-1 if offset.x < self.size.width // 2 else 1)
        week, weekday, weeks = (
            (offset.y - HEADING_ROWS) // height,
            offset.x // width,
            weeks_of(self.date),
        )
        if 0 <= week < len(weeks) and weekday < len(WEEKDAYS) and (date := weeks[week][weekday]):
            self.move_to(date)
            self.arcade.attempt(self._choose)

    def on_mouse_scroll_up(self) -> None:
        self.move_by(months=-1)

    def on_mouse_scroll_down(self) -> None:
        self.move_by(months=1)


def _with_grade(lines: list[Content], grade: Grade, width: int, height: int) -> list[Content]:
    """Add a grade under a day's number and badge. In two rows, the badge joins the number."""
    number, badge = lines
    word = grade_text(grade).pad_left(1)[-width:]
    if height > len(lines):
        return [number, badge, word]
    return [number.truncate(width - 1, pad=True) + badge[1:2], word]
