"""The Progress page: a set's chart, what is due and what is mixed up, and the way to each card."""

from collections import Counter
from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset

from games.nichimoto import INFO
from games.nichimoto.course import Course
from tui.games.nichimoto.card_page import CardPage
from tui.games.nichimoto.chart import Chart
from tui.games.nichimoto.grades import GRADES, grade_of, record_of
from tui.games.nichimoto.inks import inks
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.canvas.widget import Canvas, Drag
from tui.kit.keys import Controls, steering
from tui.kit.look.clusters import shortened, text_width
from tui.kit.look.glyphs import printable
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT, Page

NOTES_ROWS = 5
LABEL_COLUMNS = 14


class ProgressPage(Page):
    HINTS = (
        Hint("left up down right", "Look"),
        Hint("select", "Open its card"),
        Hint("next", "Next page"),
        BACK_HINT,
    )

    def __init__(self, course: Course) -> None:
        super().__init__(INFO.title, "Progress")
        self.charset, self.learner = course.charset, course.learner
        self.chart = Chart(self.charset, self.learner)
        self._grades = Counter(grade_of(self.learner.memories.get(it)) for it in self.chart.items)
        self._mixed_up = [f"{one} {other} ({n})" for n, one, other in self.learner.confusions()]
        self.begin_new_day()
        self.canvas = Canvas(
            self._draw, point=self._click, zoom=self._wheel, hover=self._hover, drag=self._drag
        )

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        return printable(self.charset.name)

    def begin_new_day(self) -> None:
        self.due = self.learner.due(today())

    def on_screen_resume(self) -> None:
        self.canvas.restyle()

    def controls(self) -> Controls:
        own: Controls = {
            "select": self._open_card,
            "next": lambda: self._scroll(self.chart.shown),
            "previous": lambda: self._scroll(-self.chart.shown),
        }
        return steering(lambda way: self._step(*way)) | own | super().controls()

    def controls_to_explain(self) -> Sequence[str | Hint]:
        paging = Hint("PgUp PgDn", "Turn a page"), Hint("Home End", "First and last page")
        return [*paging, *super().controls_to_explain()]

    def take_key(self, event: events.Key) -> None:
        page, whole = self.chart.shown, len(self.chart.rows)
        if rows := {"pageup": -page, "pagedown": page, "home": -whole, "end": whole}.get(event.key):
            self._scroll(rows)
        else:
            super().take_key(event)

    def _open_card(self) -> None:
        if item := self.chart.chosen:
            self.app.push_screen(CardPage(self.chart, item.symbol))

    def _step(self, across: int, down: int) -> None:
        self.chart.step(across, down)
        self.canvas.redraw()

    def _scroll(self, rows: int) -> None:
        self.chart.scroll(rows)
        self.canvas.redraw()

    def _wheel(self, steps: int) -> None:
        self._scroll(-steps)

    def _hover(self, cell: Offset | None) -> None:
        if cell is not None and self.chart.choose_at(cell):
            self.canvas.redraw()

    def _click(self, cell: Offset) -> None:
        if self.chart.is_on_scrollbar(cell):
            self.chart.scroll_to(cell.y)
            self.canvas.redraw()
        elif self.chart.choose_at(cell):
            self._open_card()

    def _drag(self, drag: Drag) -> None:
        if self.chart.is_on_scrollbar(drag.start):
            self.chart.scroll_to(drag.now.y)
            self.canvas.redraw()

    def _draw(self, frame: Frame) -> None:
        look, room = self.context.look, frame.height - NOTES_ROWS - 1
        frame.fill(inks(look)["night"])
        self.chart.draw(frame.window(0, 0, frame.width, room), self.due, look)
        self._draw_key(frame.window(0, room, frame.width, 1))
        self._draw_notes(frame.window(0, room + 1, frame.width, NOTES_ROWS))

    def _draw_key(self, frame: Frame) -> None:
        palette = inks(self.context.look)
        labels = [f" {it.sign} {self._grades[at]} {it.name} " for at, it in enumerate(GRADES)]
        x = (frame.width - sum(map(len, labels)) - len(labels)) // 2
        for label, grade in zip(labels, GRADES, strict=True):
            x = frame.text(x, 0, label, palette[grade.ink], palette[grade.paper]) + 1

    def _draw_notes(self, frame: Frame) -> None:
        look, item, width = self.context.look, self.chart.chosen, frame.width - LABEL_COLUMNS - 2
        about = "  ".join([item.symbol, item.reading, item.meaning]).rstrip() if item else ""
        due = [it for it in self.chart.items if it in self.due]
        notes = {
            "Symbol": shortened(about, width),
            "! To review": _as_many_as_fit(due, " ", width) or "Nothing today.",
            "Mixed up": _as_many_as_fit(self._mixed_up, "   ", width) or "None so far.",
        }
        draw_panel(frame, "Notes", tuple(((label, "muted"),) for label in notes), look)
        for y, text in enumerate(notes.values(), 1):
            frame.text(LABEL_COLUMNS, y, text, inks(look)["paper"], verbatim=True)
        if item and (record := record_of(self.learner.memories.get(item.symbol))):
            frame.text(frame.width - len(record) - 4, 0, f" {record} ", inks(look)["muted"])


def _as_many_as_fit(entries: Sequence[str], gap: str, width: int) -> str:
    """Join entries, each whole, and count those that there is no room for."""
    fitting = ""
    for count in range(min(len(entries), width) + 1):
        rest = [f"+{len(entries) - count}"] if count < len(entries) else []
        line = gap.join([*entries[:count], *rest])
        if text_width(line) > width:
            break
        fitting = line
    return fitting
