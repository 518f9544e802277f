"""Reading a set from a file of any format."""

from pathlib import Path
from typing import NamedTuple

from games.nichimoto.importing.columns import UnclearColumns
from games.nichimoto.importing.tables import Table
from games.nichimoto.importing.text import table_in_text
from games.nichimoto.importing.word_list import Cards, WordList
from games.nichimoto.numbers import CHOICES
from textfiles.text import MEGABYTE, BadFile, quoted, read_text

SIZE_LIMIT = 2 * MEGABYTE
"""The limit of a text file."""
SPREADSHEETS = (".xlsx", ".xlsm", ".ods")
PACKAGES = (".apkg", ".colpkg")
NO_COLUMN = "none"


class Wanted(NamedTuple):
    """The columns and the sheet that the player has named, by name, or a column by its number."""

    symbol: str | None = None
    reading: str | None = None
    meaning: str | None = None
    sheet: str | None = None


class Imported(NamedTuple):
    words: WordList
    cards: Cards
    unread: list[Table]
    """The file's other sheets, or types of note."""


def read_tables(path: Path) -> list[Table]:
    """Read a file's tables, of which there is at least one, the likeliest to be a set first."""
    if path.suffix.lower() in SPREADSHEETS:
        from games.nichimoto.importing.spreadsheets import tables_in_spreadsheet

        tables = tables_in_spreadsheet(path)
    elif path.suffix.lower() in PACKAGES:
        from games.nichimoto.importing.anki import tables_in_package

        tables = tables_in_package(path)
    else:
        return [table_in_text(path, read_text(path, SIZE_LIMIT))]
    return sorted((it for it in tables if it.rows), key=_is_too_small) or [Table(path, [])]


def _is_too_small(table: Table) -> bool:
    return sum(len(row.filled) > 1 for row in table.rows) < CHOICES


def read_set(path: Path, wanted: Wanted | None = None) -> Imported:
    wanted, tables = wanted or Wanted(), read_tables(path)
    table = tables[0] if wanted.sheet is None else _sheet(path, tables, wanted.sheet)
    words = WordList(table)
    symbol, reading = (None if it is None else words.column(it) for it in wanted[:2])
    if symbol and symbol == reading:
        raise UnclearColumns(path, f"{symbol} cannot be its own answer", words.columns)
    choice = words.choose(symbol, reading)
    if wanted.meaning is not None:
        is_none = wanted.meaning.lower() == NO_COLUMN
        choice = choice._replace(meaning=None if is_none else words.column(wanted.meaning))
    cards = words.cards(choice)
    if not (symbol and reading) and len(cards.skipped) > max(2 * len(cards.items), CHOICES):
        line, cause = cards.skipped[len(cards.skipped) // 2]
        doubt = f"most rows make no card, such as {table.unit} {line} ({cause})"
        raise UnclearColumns(path, doubt, words.columns)
    words.check(cards)
    return Imported(words, cards, [it for it in tables if it is not table])


def _sheet(path: Path, tables: list[Table], name: str) -> Table:
    for table in tables:
        if table.name.casefold() == name.strip().casefold():
            return table
    names = ", ".join(quoted(it.name) for it in tables if it.name) or "none"
    raise BadFile(path, f"has no sheet called {quoted(name)}; it has {names}")
