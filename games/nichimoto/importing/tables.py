"""A file's rows and cells, whatever its format, before any meaning is given to them."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

MOST_ITEMS = 10_000
MOST_ROWS = 3 * MOST_ITEMS
"""More than there may be items, since some rows are titles or duplicates."""
MOST_COLUMNS = 64


class Row(NamedTuple):
    line: int
    cells: list[str]
    fault: str = ""
    """Why it could not be split into cells."""

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]


class Table(Struct, frozen=True):
    source: Path | str
    rows: list[Row]
    name: str = ""
    """The name of its sheet, or of its Anki note type."""
    headings: list[str] = []
    """The columns' names, where the format keeps them apart from the rows."""
    reserved: frozenset[int] = frozenset()
    """The columns that Anki says hold its own data."""
    unit: str = "line"
    """What its rows are called."""


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """Collect the rows that hold anything, stopping as soon as there are too many."""
    narrowed = (row._replace(cells=row.cells[:MOST_COLUMNS]) for row in rows)
    return list(islice((row for row in narrowed if row.filled), MOST_ROWS + 1))
