"""The set as its usual chart, shaded by how well each symbol is known."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Offset, Region

from games.nichimoto import INFO
from games.nichimoto.course import Course
from games.nichimoto.learner import Memory
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.tiles import shortened
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls, steering
from tui.kit.look.glyphs import printable
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT, Page

GRADES = (
    ("not met", " ", "card", "muted"),
    ("learning", "○", "wood-1", "paper"),
    ("familiar", "◐", "swirl-0", "paper"),
    ("known", "●", "right", "print"),
)
"""Each grade's name, its sign, and the inks of its paper and print."""
FAMILIAR_DAYS, KNOWN_DAYS = 4, 14
"""The stability that each grade needs.

One day's answers, however many, give less than the first.
"""
NOTES_ROWS = 4


def grade_of(memory: Memory | None) -> int:
    if memory is None:
        return 0
    return 1 + (memory.stability >= FAMILIAR_DAYS) + (memory.stability >= KNOWN_DAYS)


class ProgressPage(Page):
    HINTS = (Hint("left up down right", "Look"), BACK_HINT)

    def __init__(self, course: Course) -> None:
        super().__init__(INFO.title, "Progress")
        self.charset, self.learner = course.charset, course.learner
        self.readings = {item.symbol: item.reading for item in self.charset.items}
        self.begin_new_day()
        self.column = self.row = self._top = 0
        self._cells: dict[tuple[int, int], Region] = {}
        self.canvas = Canvas(self._draw, point=self._look, zoom=self._scroll, hover=self._look)

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        return printable(self.charset.name)

    def begin_new_day(self) -> None:
        memories = self.learner.memories
        self.due = [it for it in self.readings if it in memories and memories[it].due <= today()]

    def controls(self) -> Controls:
        return steering(lambda way: self._step(*way)) | super().controls()

    def _scroll(self, steps: int) -> None:
        self._step(0, -steps)

    def _step(self, across: int, down: int) -> None:
        chart = self.charset.chart
        self.row = min(max(self.row + down, 0), len(chart) - 1)
        self.column = min(max(self.column + across, 0), len(chart[self.row]) - 1)
        self.canvas.redraw()

    def _look(self, cell: Offset | None) -> None:
        for place, region in self._cells.items():
            if cell is not None and region.contains(*cell):
                self.column, self.row = place
                self.canvas.redraw()
                return

    def _draw(self, frame: Frame) -> None:
        palette, chart, room = (
            inks(self.context.look),
            self.charset.chart,
            frame.height - NOTES_ROWS - 2,
        )
        frame.fill(palette["night"])
        height = min(max(room // len(chart), 2), 4)
        shown = min(room // height, len(chart))
        self._top = min(max(self._top, self.row + 1 - shown), self.row)
        self._cells = {}
        for row in range(self._top, self._top + shown):
            columns = len(chart[row]) if self.charset.look_alikes else len(chart[0])
            width = min(frame.width // columns, 14)
            left, top = (frame.width - width * columns + 1) // 2, (room - shown * height) // 2
            for column, symbol in enumerate(chart[row]):
                region = Region(
                    left + column * width,
                    top + (row - self._top) * height,
                    width - 1,
                    min(height, 3),
                )
                if symbol:
                    self._cells[column, row] = region
                    self._draw_symbol(
                        frame.window(*region), symbol, (column, row) == (self.column, self.row)
                    )
        self._draw_key(frame.window(0, room, frame.width, 1))
        self._draw_notes(frame.window(0, room + 1, frame.width, NOTES_ROWS + 1))

    def _draw_symbol(self, frame: Frame, symbol: str, chosen: bool) -> None:
        palette = inks(self.context.look)
        _, sign, paper, ink = GRADES[grade_of(self.learner.memories.get(symbol))]
        paper, ink = ("paper", "print") if chosen else (paper, ink)
        frame.fill(palette[paper])
        if chosen:
            frame.place_cursor(frame.width // 2, frame.height - 2)
        middle = frame.height - 2
        frame.text(frame.width - 1, 0, "!" if symbol in self.due else sign, palette[ink])
        frame.text(
            (frame.width - cell_len(symbol) - 1 + middle) // 2,
            middle,
            symbol,
            palette[ink],
            verbatim=True,
        )
        frame.centred(
            middle + 1, shortened(self.readings[symbol], frame.width), palette[ink], verbatim=True
        )

    def _draw_key(self, frame: Frame) -> None:
        palette = inks(self.context.look)
        grades = [grade_of(self.learner.memories.get(symbol)) for symbol in self.readings]
        labels = [
            f" {sign} {grades.count(at)} {name} " for at, (name, sign, *_) in enumerate(GRADES)
        ]
        x = (frame.width - sum(map(len, labels)) - len(labels)) // 2
        for label, (_, _, paper, ink) in zip(labels, GRADES, strict=True):
            x = frame.text(x, 0, label, palette[ink], palette[paper]) + 1

    def _draw_notes(self, frame: Frame) -> None:
        look, symbol = self.context.look, self.charset.chart[self.row][self.column]
        pairs = (f"{one} {other} ({times})" for times, one, other in self.learner.confusions()[:12])
        notes = {
            "Symbol": self._about(symbol) if symbol else "",
            "! To review": " ".join(self.due[:60]) or "Nothing today.",
            "Mixed up": "   ".join(pairs) or "None so far.",
        }
        draw_panel(frame, "Notes", tuple(((label, "muted"),) for label in notes), look)
        for y, text in enumerate(notes.values(), 1):
            frame.text(14, y, shortened(text, frame.width - 16), inks(look)["paper"], verbatim=True)

    def _about(self, symbol: str) -> str:
        words, memory = f"{symbol}  {self.readings[symbol]}", self.learner.memories.get(symbol)
        if memory is None:
            return words
        tries = memory.right + memory.wrong
        return f"{words}: right {memory.right} of {tries} times; review on {memory.due}"
