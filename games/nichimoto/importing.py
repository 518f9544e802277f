"""Reading a player's own set: two columns, as a spreadsheet, an editor or Anki saves them."""

import csv
import html
import io
import re
import unicodedata
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from games.nichimoto.items import WIDEST_SYMBOL, Item, fault_of, fault_of_set, width_of
from textfiles.text import MEGABYTE, BadFile, quoted, read_text

Row: TypeAlias = tuple[int, list[str]]
"""A line number, and cells."""

SIZE_LIMIT = 2 * MEGABYTE
MOST_ITEMS = 10_000
PREAMBLE = 10
"""How many rows may come before the first item."""
SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ","}
ANKI_SEPARATORS = SEPARATORS | {"pipe": "|", "colon": ":", "space": " "}
SYMBOL_HEADINGS = set(
    "symbol character char glyph sign letter kana kanji hiragana katakana hangul front question "
    "term word".split()
)
READING_HEADINGS = (
    "reading romaji romanization romanisation transliteration pronunciation sound back answer "
    "meaning definition english translation name"
).split()


def read_set(path: Path) -> list[Item]:
    text = unicodedata.normalize("NFC", read_text(path, SIZE_LIMIT))
    settings = dict(re.findall(r"^#([a-z ]+):(.*)$", text[:2000].lower(), re.MULTILINE))
    text = re.sub(r"^(# *\w|#+ *$|sep=.$).*", "", text, flags=re.MULTILINE)
    rows = _without_spare_columns(_rows(path, text, _separator(text, settings)), settings)
    if settings.get("html", "").strip() == "true":
        rows = [(line, [_without_html(cell) for cell in cells]) for line, cells in rows]
    first, columns = _find_items(rows)
    if len(rows) - first > MOST_ITEMS:
        cause = f"a set may have at most {MOST_ITEMS:,} items"
        raise BadFile(path, cause, rows[first + MOST_ITEMS][0])
    items = _items(path, rows[first:], columns)
    if fault := fault_of_set(items):
        raise BadFile(path, fault, rows[-1][0] if rows else 1)
    return items


def _separator(text: str, settings: dict[str, str]) -> str:
    """Pick the separator that Anki names, or else the one that best splits symbol and reading."""
    named = settings.get("separator", "").strip()
    if named in ANKI_SEPARATORS or len(named) == 1:
        return ANKI_SEPARATORS.get(named, named)
    lines = [line[:500] for line in islice(filter(str.strip, text.split("\n")), 50)]

    def good_rows(separator: str) -> tuple[int, int]:
        rows = (
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines
        )
        filled = [[cell for cell in row if cell.strip()] for row in rows]
        pairs = [row for row in filled if len(row) > 1]
        return len(pairs), sum(width_of(row[0].strip()) <= WIDEST_SYMBOL for row in pairs)

    return max(SEPARATORS.values(), key=good_rows)


def _rows(path: Path, text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(cell.count("\n") > 1 for cell in cells):
                raise BadFile(path, 'a " opens a cell that is not closed on its line', line)
            if any(map(str.strip, cells)):
                rows.append((line, [" ".join(cell.split()) for cell in cells]))
            line = reader.line_num + 1
            if len(rows) > MOST_ITEMS + PREAMBLE + 1:
                break
    except csv.Error as error:
        raise BadFile(path, f"this row cannot be read: {error}", line) from None
    return rows


def _without_spare_columns(rows: list[Row], settings: dict[str, str]) -> list[Row]:
    """Drop the columns that no row fills, and those that Anki says hold its own data."""
    ankis = {number.strip() for name, number in settings.items() if name.endswith(" column")}
    tabular = [cells for _, cells in rows if sum(map(bool, cells)) > 1]
    filled = {at for cells in tabular for at, cell in enumerate(cells) if cell} or {0}
    kept = sorted(at for at in filled if str(at + 1) not in ankis)[:PREAMBLE]
    return [(line, [cells[at] if at < len(cells) else "" for at in kept]) for line, cells in rows]


def _without_html(cell: str) -> str:
    bare = re.sub(r"<[^<>]*>|\[sound:[^\[\]]*\]", "", re.sub(r"<br\s*/?>", " ", cell))
    return " ".join(html.unescape(bare).split())


def _find_items(rows: list[Row]) -> tuple[int, tuple[int, int]]:
    """Find the row where the items begin, and the columns of their symbols and readings."""
    for index, (_, cells) in enumerate(rows[:PREAMBLE]):
        names = [cell.lower().rstrip(":").removesuffix("s") for cell in cells]
        symbols = [at for at, name in enumerate(names) if name in SYMBOL_HEADINGS]
        readings = [names.index(name) for name in READING_HEADINGS if name in names]
        if symbols and readings:
            return index + 1, (
                names.index("symbol") if "symbol" in names else symbols[0],
                readings[0],
            )
    foreign = all(not cells[0].isascii() for _, cells in rows[PREAMBLE // 3 :] if cells[0])

    def is_heading(cells: list[str]) -> bool:
        """Spot a heading: a word or more, with no reading or in another script than the symbols."""
        first, *rest = cells
        return not first or (len(first) > 3 and (not any(rest) or (foreign and first.isascii())))

    headings = [bool(cells and is_heading(cells)) for _, cells in rows[: PREAMBLE // 3]]
    return [*headings, False].index(False), (0, 1)


def _items(path: Path, rows: list[Row], columns: tuple[int, int]) -> list[Item]:
    found: dict[str, tuple[Item, int]] = {}
    for line, cells in rows:
        symbol, reading = (cells[at] if at < len(cells) else "" for at in columns)
        if not (symbol and reading):
            cause = "needs a symbol and a reading, with a comma, semicolon or tab between them"
            raise BadFile(path, f"{quoted(symbol or reading)} {cause}", line)
        item = Item(symbol, reading)
        if fault := fault_of(item):
            raise BadFile(path, f"{quoted(symbol)}: {fault}", line)
        earlier, earlier_line = found.setdefault(symbol, (item, line))
        if earlier.spellings != item.spellings:
            cause = f"{quoted(symbol)} has another reading on line {earlier_line}; keep one"
            raise BadFile(path, cause, line)
    return [item for item, _ in found.values()]
