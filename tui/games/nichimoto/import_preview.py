"""The page that shows what a list would import as, and lets the player choose its columns."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from games.nichimoto import INFO
from games.nichimoto.importing.columns import Choice, Column, UnclearColumns
from games.nichimoto.importing.tables import Table
from games.nichimoto.importing.word_list import Cards, WordList
from games.nichimoto.library import LONGEST_NAME
from games.nichimoto.progress import LearningStore
from textfiles.text import BadFile, counted
from tui.games.nichimoto.card_panels import draw_cards, draw_lines, draw_pairs, wrapped_for_panel
from tui.games.nichimoto.set_changes import changing, checked_set_name
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.look.clusters import shortened, text_width
from tui.kit.look.glyphs import printable, sentence
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu, cycling
from tui.screens.base import BACK_HINT, MENU_HINTS, Page, panel
from tui.screens.dialogs import Confirm, MenuDialog
from tui.screens.prompt import Prompt

SIDES = ("Symbols", "Readings", "Meanings")
WIDEST_VALUE = 14
PAIR_MARGINS = 6
SAMPLES_SHOWN = 12
MOST_SKIPPED_LISTED = 500
CHOOSE = "Choose one column for Symbols and another for Readings."
NAMING = f"Type a name for the set, of up to {LONGEST_NAME} characters."


class ImportPreview(Page):
    HINTS = (*MENU_HINTS, Hint("left right", "Change"), BACK_HINT)

    def __init__(self, tables: list[Table], name: str, done: Callable[[str], object]) -> None:
        """`done` hears the set's name, once it is stored and this page has closed."""
        super().__init__(INFO.title, "Import")
        self.tables, self.set_name, self.done = tables, name, done
        self.menu, self.canvas = Menu(self._items), Canvas(self._draw)
        self.words: WordList | None = None
        self.chosen: list[Column | None] = []
        """The column of each of `SIDES`."""
        self.cards: Cards | None = None
        self.trouble = ""
        """Why it cannot be imported as it stands."""
        self._open(0)

    def body(self) -> ComposeResult:
        yield Horizontal(panel("Import", self.menu, classes="side"), self.canvas, classes="floor")

    def note(self) -> str:
        return printable(self.set_name)

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def _open(self, sheet: int) -> None:
        self.sheet, self.words, self.chosen, self.cards = sheet, None, [None] * len(SIDES), None
        try:
            self.words = WordList(self.tables[sheet])
            self._choose(self.words.choose())
        except UnclearColumns as unclear:
            self.trouble = f"{sentence(unclear.doubt)} {CHOOSE}"
        except BadFile as error:
            self.trouble = sentence(error.cause)

    def _choose(self, columns: Sequence[Column | None]) -> None:
        symbol, reading, meaning = self.chosen = list(columns)
        self.cards, self.trouble = None, ""
        if not (self.words and symbol and reading) or symbol == reading:
            self.trouble = CHOOSE
            return
        try:
            meaning = None if meaning in (symbol, reading) else meaning
            self.cards = self.words.cards(Choice(symbol, reading, meaning))
            self.words.check(self.cards)
        except BadFile as error:
            self.trouble = sentence(error.cause)

    def _items(self) -> Sequence[Item]:
        push, cards = self.app.push_screen, self.cards
        count = counted(len(cards.items), "card") if cards and not self.trouble else "not yet"
        items = [Item("Import", self._ask_to_keep, count)]
        if self.words and len(self.words.columns) > 1:
            items += [self._column_item(side, self.words.columns) for side in range(len(SIDES))]
            items.append(Item("Swap direction", self._swap))
        if len(self.tables) > 1:
            sheets = {at: _fitted(table.name) for at, table in enumerate(self.tables)}
            items.append(cycling("Sheet", sheets, self.sheet, self._change_sheet))
        naming = partial(Prompt, "Name", NAMING, LONGEST_NAME, self._rename)
        items.append(Item("Name", lambda: push(naming()), self.note()))
        if cards and cards.skipped:
            listing = partial(SkippedRows, cards, self.tables[self.sheet].unit)
            items.append(Item("Skipped rows", lambda: push(listing()), f"{len(cards.skipped):,}"))
        first, second, *rest = *items, Item("Cancel", self.back, after_gap=True)
        return [first, second._replace(after_gap=True), *rest]

    def _column_item(self, side: int, columns: list[Column]) -> Item:
        by_place = {column.at: column for column in columns}
        labels: dict[int | None, str] = {it.at: _fitted(_label_of(it)) for it in columns}
        if (current := self.chosen[side]) is None or SIDES[side] == "Meanings":
            labels = {None: "none"} | labels

        def change(at: int | None) -> None:
            self.chosen[side] = None if at is None else by_place[at]
            self._choose(self.chosen)
            self._show()

        return cycling(SIDES[side], labels, current.at if current else None, change)

    def _swap(self) -> None:
        symbol, reading, meaning = self.chosen
        self._choose([reading, symbol, meaning])
        self._show()

    def _change_sheet(self, sheet: int) -> None:
        self._open(sheet)
        self._show()
        self.menu.move_to([item.label for item in self.menu.items].index("Sheet"))

    def _rename(self, text: str) -> None:
        self.set_name = checked_set_name(text or self.set_name)

    def _show(self) -> None:
        self.menu.restyle()
        self.canvas.restyle()

    def _ask_to_keep(self) -> None:
        if self.trouble or not self.cards:
            self.tell("It cannot be imported as it is.")
        elif self.set_name in LearningStore(self.context.profile).own_set_names():
            words = f"You have a set called {self.note()}. These cards replace its own, and what "
            words += "you have learned is kept."
            keep = partial(self._keep, self.cards)
            self.app.push_screen(Confirm("Replace this set?", words, "Replace", keep))
        else:
            self._keep(self.cards)

    def _keep(self, cards: Cards) -> None:
        self.wait_for(partial(self._store, self.set_name, cards), self._close)

    def _store(self, name: str, cards: Cards) -> str:
        with changing(self.context.profile) as store:
            store.keep_set(name, cards.items)
            if self.context.online:
                self.context.online.check_quota()
        return name

    def _close(self, name: str) -> None:
        if self.in_front:
            self.back()
        self.done(name)

    def _draw(self, frame: Frame) -> None:
        """Stack the columns, the cards and any trouble. The cards take what room is left."""
        look, columns = self.context.look, self.words.columns if self.words else []
        notes = wrapped_for_panel([self.trouble] if self.trouble else self._remarks(), frame)
        notes = notes[: frame.height // 3]
        bottom = frame.height - len(notes) - 2 if notes else frame.height
        if notes:
            title, ink = ("Not ready", "alarm") if self.trouble else ("Notes", "muted")
            below = frame.window(0, bottom, frame.width, frame.height - bottom)
            draw_lines(below, title, notes, ink, look)
        top = min(len(columns), frame.height // 4) + 2 if self.cards else bottom
        indent = max((text_width(_label_of(it)) for it in columns), default=0)
        room = frame.width - indent - PAIR_MARGINS
        samples = [(_label_of(it), _samples_of(it, room)) for it in columns]
        draw_pairs(frame.window(0, 0, frame.width, top), "Columns", samples, look, len(samples))
        if self.cards:
            middle = frame.window(0, top, frame.width, bottom - top)
            draw_cards(middle, "Cards", self.cards.items, look)

    def _remarks(self) -> list[str]:
        if not (self.cards and self.words):
            return []
        header, skipped, unit = self.words.header, self.cards.skipped, self.words.table.unit
        remarks = [f"The header is {unit} {header.line}."] if header else []
        if self.cards.merged:
            remarks.append(f"Merged {counted(self.cards.merged, 'duplicate')}.")
        if skipped:
            first = f"{unit} {skipped[0].line}, {skipped[0].cause}"
            remarks.append(f"Skipped {counted(len(skipped), 'row')}, beginning with {first}.")
        return [" ".join(remarks)] if remarks else []


class SkippedRows(MenuDialog):
    def __init__(self, cards: Cards, unit: str) -> None:
        super().__init__("Skipped rows")
        listed = cards.skipped[:MOST_SKIPPED_LISTED]
        self.lines = [f"{unit.title()} {line}, {cause}" for line, cause in listed]

    def items(self) -> Sequence[Item]:
        return [Item(shortened(line, 70), self.back) for line in self.lines]


def _label_of(column: Column) -> str:
    return f"{column.at + 1} {column.heading}" if column.heading else f"column {column.at + 1}"


def _samples_of(column: Column, width: int) -> str:
    """Join as many of a column's first cells as fit, and at least one."""
    cells = [cell.replace("\n", " ") for cell in column.samples[:SAMPLES_SHOWN]]
    while len(cells) > 1 and text_width(" · ".join(cells)) > width:
        cells.pop()
    return " · ".join(cells)


def _fitted(value: str) -> str:
    return shortened(printable(value), WIDEST_VALUE)
