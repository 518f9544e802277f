"""A table taken as a list of words: its header, its columns, and the cards that its rows make."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from games.nichimoto.importing.cells import (
    SPREADSHEET_ERROR,
    as_furigana,
    cleaned,
    without_furigana,
)
from games.nichimoto.importing.columns import (
    Choice,
    Column,
    UnclearColumns,
    choose,
    described,
    with_two_sides,
)
from games.nichimoto.importing.headings import find_header
from games.nichimoto.importing.tables import MOST_ITEMS, MOST_ROWS, Row, Table
from games.nichimoto.items import LONGEST_READING, MOST_ALSO, Item, as_typed, fault_of, fault_of_set
from textfiles.text import BadFile, quoted

TOO_MANY = f"a set may have at most {MOST_ITEMS:,} items"
ROWS_SAMPLED = 200
WRAPPERS = ("{}", "''", '""', "“”")
"""What some programs put round every cell."""
_SENSE_END = re.compile(r"(?<=[;,]) (?![^()]{0,100}\))")


class Skipped(NamedTuple):
    line: int
    cause: str


class Cards(NamedTuple):
    """What one choice of columns makes of a word list."""

    choice: Choice
    items: list[Item]
    skipped: list[Skipped]
    merged: int
    """How many rows repeated an earlier row's symbol."""


class WordList:
    def __init__(self, table: Table) -> None:
        if len(table.rows) > MOST_ROWS:
            raise BadFile(table.source, TOO_MANY, table.rows[MOST_ITEMS].line)
        self.table = table
        found = None if table.headings else find_header(table.rows)
        self.header = None if found is None else table.rows[found]
        self._above = table.rows[: found or 0]
        self._rows = table.rows if found is None else table.rows[found + 1 :]
        self.columns = self._described(self.header.cells if self.header else table.headings)

    def _described(self, headings: list[str]) -> list[Column]:
        rows = [row for row in self._rows if len(row.filled) > 1 and not self._is_header(row)]
        rows = rows[:: len(rows) // ROWS_SAMPLED + 1]
        columns = (
            described(
                at,
                " ".join(cleaned(Row(0, headings).cell(at)).split()),
                [cleaned(row.cell(at)) for row in rows],
                at in self.table.reserved,
            )
            for at in range(max((len(row.cells) for row in rows), default=0))
        )
        return with_two_sides([column for column in columns if column.samples])

    def _is_header(self, row: Row) -> bool:
        return self.header is not None and row.filled == self.header.filled

    def column(self, name: str) -> Column:
        """Find a column by its number, from 1, or by its heading."""
        wanted = name.strip().casefold()
        numbered = [it for it in self.columns if str(it.at + 1) == wanted]
        found = numbered or [it for it in self.columns if it.heading.casefold() == wanted != ""]
        if len(found) != 1:
            doubt = f"{'more than one' if found else 'no'} column is called {quoted(name)}"
            raise UnclearColumns(self.table.source, doubt, self.columns)
        return found[0]

    def choose(self, symbol: Column | None = None, reading: Column | None = None) -> Choice:
        """Complete a choice of columns, or raise UnclearColumns."""
        if len(self.columns) < 2:
            cause = "too few columns: each row needs a symbol and a reading, with a comma, tab or "
            line = self.table.rows[0].line if self.table.rows else 1
            raise BadFile(self.table.source, cause + "the like between them", line)
        return choose(self.table.source, self.columns, symbol, reading)

    def cards(self, choice: Choice) -> Cards:
        """Make a card of each row that can be one. The result may be too small to be a set."""
        found: dict[str, Item] = {}
        skipped = [_skipped(row, "it is above the header") for row in self._above]
        wrappers, merged = {it.at: _wrapper_of(it) for it in choice if it}, 0
        for row in self._rows:
            symbol, reading, meaning = (
                _unwrapped(cleaned(row.cell(it.at)), wrappers[it.at]) if it else "" for it in choice
            )
            try:
                if row.fault or self._is_header(row):
                    raise _BadRow(row.fault or "it repeats the header")
                item = _item(symbol, reading, meaning)
                earlier = found.get(item.symbol)
                found[item.symbol] = _merged(earlier, item) if earlier else item
                merged += earlier is not None
            except _BadRow as bad:
                skipped.append(_skipped(row, str(bad), symbol))
            if len(found) > MOST_ITEMS:
                raise BadFile(self.table.source, TOO_MANY, row.line)
        return Cards(choice, list(found.values()), skipped, merged)

    def check(self, cards: Cards) -> None:
        """Refuse cards that do not make a set."""
        if fault := fault_of_set(cards.items):
            if cards.skipped:
                line, cause = cards.skipped[-1]
                fault += f" ({self.table.unit} {line} was skipped: {cause})"
            raise BadFile(self.table.source, fault, self.table.rows[-1].line)


class _BadRow(Exception):
    pass


def _skipped(row: Row, cause: str, symbol: str = "") -> Skipped:
    return Skipped(row.line, f"{quoted(symbol or row.filled[0].strip(), 20)}: {cause}")


def _wrapper_of(column: Column) -> str:
    ends = {cell[0] + cell[-1] for cell in column.samples}
    return next((it for it in WRAPPERS if ends == {it}), "")


def _unwrapped(cell: str, wrapper: str) -> str:
    return cell.removeprefix(wrapper[0]).removesuffix(wrapper[1]).strip() if wrapper else cell


def _item(symbol: str, reading: str, meaning: str) -> Item:
    """Make a card. Each line of the reading's cell is an answer."""
    if not (symbol and reading):
        raise _BadRow(f"it has no {'reading' if symbol else 'symbol'}")
    if any(re.fullmatch(SPREADSHEET_ERROR, cell) for cell in (symbol, reading)):
        raise _BadRow("it holds a spreadsheet's error or date")
    first, *others = (it for line in reading.split("\n") for it in _fitted(as_furigana(line)))
    meaning = _fitted(re.sub(SPREADSHEET_ERROR, "", meaning).replace("\n", "; "))[0]
    if len(meaning) > LONGEST_READING:
        meaning = meaning[: LONGEST_READING - 1] + "…"
    also = tuple(dict.fromkeys(it for it in others if it != first and len(it) <= LONGEST_READING))
    item = Item(without_furigana(symbol.split("\n")[0]), first, also[:MOST_ALSO], meaning=meaning)
    if fault := fault_of(item):
        raise _BadRow(fault)
    return item


def _fitted(text: str) -> list[str]:
    """Divide a list of senses that is too long for one answer."""
    if len(text) <= LONGEST_READING:
        return [text]
    first, *senses = _SENSE_END.split(text)
    parts = [first]
    for sense in senses:
        if len(parts[-1]) + len(sense) < LONGEST_READING:
            parts[-1] += " " + sense
        else:
            parts.append(sense)
    return [part.rstrip(";,") or part for part in parts]


def _merged(earlier: Item, later: Item) -> Item:
    known = {as_typed(it) for it in (earlier.reading, *earlier.also)}
    also = *earlier.also, *(it for it in (later.reading, *later.also) if as_typed(it) not in known)
    if len(also) > MOST_ALSO:
        raise _BadRow(f"it has {MOST_ALSO + 1} answers already")
    both = "; ".join(filter(None, (earlier.meaning, later.meaning)))
    is_new = later.meaning not in earlier.meaning.split("; ") and len(both) <= LONGEST_READING
    return replace(earlier, also=also, meaning=both if is_new else earlier.meaning)
