"""A set's symbols in rows, each shaded by how well it is known. A long set scrolls."""

from collections.abc import Container

from textual.geometry import Offset, Region

from games.nichimoto import SCRIPTS
from games.nichimoto.charsets import Charset
from games.nichimoto.items import Item
from games.nichimoto.learner import Learner
from tui.games.nichimoto.grades import GRADES, grade_of
from tui.games.nichimoto.inks import inks
from tui.kit.canvas.frame import Frame
from tui.kit.look.clusters import shortened, text_width
from tui.kit.look.depth import Look

WIDEST_LETTER, NARROWEST_WORD, WIDEST_GLOSS = 14, 9, 16
"""Widths in columns: of a script's cell, of a word's, and of a reading or meaning in one."""
SCROLLBAR_COLUMNS = 2


class Chart:
    """A script keeps its usual chart. Any other set is in rows as long as the window allows."""

    def __init__(self, charset: Charset, learner: Learner) -> None:
        self.learner = learner
        self.items = {item.symbol: item for item in charset.items}
        self.symbols = [it for row in charset.chart for it in row if it]
        self._flows = charset.id not in SCRIPTS
        self.rows: list[list[str | None]] = [[*self.symbols]] if self._flows else charset.chart
        self.column = self.row = self.top = 0
        self.shown = 1
        """How many rows there is room for."""
        self._has_meanings = any(item.meaning for item in self.items.values())
        self._pitch = max(NARROWEST_WORD, *map(_columns_for, self.items.values())) + 1
        self._cells: dict[tuple[int, int], Region] = {}
        self._scrollbar = Region()

    @property
    def chosen(self) -> Item | None:
        """The item under the cursor, unless that is on a gap in the chart."""
        return self.items.get(self.rows[self.row][self.column] or "")

    def choose(self, symbol: str) -> None:
        self.row = next(at for at, row in enumerate(self.rows) if symbol in row)
        self.column = self.rows[self.row].index(symbol)

    def step(self, across: int, down: int) -> None:
        self.row = min(max(self.row + down, 0), len(self.rows) - 1)
        self.column = min(max(self.column + across, 0), len(self.rows[self.row]) - 1)

    def scroll(self, rows: int) -> None:
        """Move the view, and the cursor with it."""
        self.top = min(max(self.top + rows, 0), len(self.rows) - self.shown)
        self.step(0, rows)

    def choose_at(self, cell: Offset) -> bool:
        """Move the cursor to the symbol at a cell, and say whether there is one."""
        place = next((at for at, it in self._cells.items() if it.contains(*cell)), None)
        if place:
            self.column, self.row = place
        return place is not None

    def is_on_scrollbar(self, cell: Offset) -> bool:
        return self._scrollbar.contains(*cell)

    def scroll_to(self, y: int) -> None:
        """Put the scrollbar's thumb at a line."""
        last = self._scrollbar.height - 1
        self.scroll((len(self.rows) - self.shown) * min(max(y, 0), last) // last - self.top)

    def draw(self, frame: Frame, due: Container[str], look: Look) -> None:
        lines = 2 + self._has_meanings
        if self._flows:
            self._flow(max((frame.width - SCROLLBAR_COLUMNS) // self._pitch, 1))
        height = min(max(frame.height // len(self.rows), lines + self._flows), 4)
        self.shown = min(frame.height // height, len(self.rows))
        self.top = min(max(self.top, self.row + 1 - self.shown), self.row)
        self.top = min(self.top, len(self.rows) - self.shown)
        scrolls = self.shown < len(self.rows)
        across = frame.width - (SCROLLBAR_COLUMNS if scrolls else 0)
        self._scrollbar = Region(across, 0, frame.width - across, frame.height)
        if scrolls:
            self._draw_scrollbar(frame, look)
        self._cells = {}
        for place, row in enumerate(self.rows[self.top : self.top + self.shown]):
            columns = len(self.rows[0] if self._flows else row)
            width = min(across // columns, self._pitch + 4 if self._flows else WIDEST_LETTER)
            left = (across - width * columns + 1) // 2
            y = (frame.height - self.shown * height + 1) // 2 + place * height
            for column, symbol in enumerate(row):
                if symbol:
                    at, tall = (column, self.top + place), max(height - 1, lines)
                    cell = self._cells[at] = Region(left + column * width, y, width - 1, tall)
                    is_chosen = at == (self.column, self.row)
                    self._draw_cell(frame.window(*cell), symbol, is_chosen, symbol in due, look)

    def _flow(self, columns: int) -> None:
        if len(self.rows[0]) != min(columns, len(self.symbols)):
            chosen = self.chosen
            starts = range(0, len(self.symbols), columns)
            self.rows = [[*self.symbols[at : at + columns]] for at in starts]
            self.choose(chosen.symbol if chosen else self.symbols[0])

    def _draw_cell(self, frame: Frame, symbol: str, chosen: bool, due: bool, look: Look) -> None:
        palette, item = inks(look), self.items[symbol]
        grade = GRADES[grade_of(self.learner.memories.get(symbol))]
        paper, ink = ("paper", "print") if chosen else (grade.paper, grade.ink)
        frame.fill(palette[paper])
        # On the left, since whatever stands at a kana's top right reads as a voicing mark.
        frame.text(0, 0, "!" if due else grade.sign, palette[ink])
        lines = [symbol, item.reading, *([item.meaning] if self._has_meanings else [])]
        top = frame.height - len(lines)
        for y, line in enumerate(lines, top):
            margin = int(y == 0)
            words = shortened(line, frame.width - margin)
            x = max((frame.width - text_width(words)) // 2, margin)
            frame.text(x, y, words, palette[ink], verbatim=True)
        if chosen:
            frame.place_cursor(frame.width // 2, top)

    def _draw_scrollbar(self, frame: Frame, look: Look) -> None:
        palette, length = inks(look), max(frame.height * self.shown // len(self.rows), 1)
        first = round((frame.height - length) * self.top / (len(self.rows) - self.shown))
        for y in range(frame.height):
            glyph, ink = ("█", "muted") if first <= y < first + length else ("│", "rule")
            frame.text(frame.width - 1, y, glyph, palette[ink])


def _columns_for(item: Item) -> int:
    gloss = max(text_width(item.reading), text_width(item.meaning))
    return max(text_width(item.symbol) + 2, min(gloss, WIDEST_GLOSS))
