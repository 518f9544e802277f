"""Splitting text into a table, as a spreadsheet, an editor or Anki wrote it."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path

from games.nichimoto.importing.cells import SPREADSHEET_ERROR, cleaned, without_furigana
from games.nichimoto.importing.scripts import DIGITS, ON_A_KEYBOARD, script_of, scripts_in
from games.nichimoto.importing.tables import Row, Table, filled_rows
from textfiles.text import NOT_UTF8, BadFile

DELIMITERS = "\t;,|"
"""The separators whose cells may be in quotes, as in CSV."""
TYPED_SEPARATORS = (
    r"\s[-–—]{1,2}\s|[–—]",
    r"[-=]>|[→⇒]",
    r"[=＝]",
    r"::?(?!//)|：",
    r"，",
    r"[；｜]",
    r"、",
    r"\s/\s",
    r"\s{2,}|\u3000",
)
"""Patterns for what people put between a word and its answer."""
SPACE = " "
ANKI_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":"}
ANKI_SEPARATORS |= {"space": " "}
SAMPLE_LINES, SAMPLE_WIDTH = 50, 500
MOST_LINES_IN_A_CELL = 50

_COMMENT = re.compile(
    rf"(?!#\d|{SPREADSHEET_ERROR})#+ *(\w|$|[-=*.]{{3}})"
    r"|\"?sep=.\"?$|[ |:]{0,9}-{3}[-+ :]*\|[-+ |:]*$"
)
"""A comment, a line of settings, or the rule under the header of a Markdown table."""
_LIST_MARK = re.compile(r" *(?:\d+[.)](?: +|(?=[^\W\d]))|[-*•] +(?=\w))")
_STRUCTURED = re.compile(r"\s*(?:[\[{]\s*[\[{\"]|<\?xml|<!doctype|<html)", re.IGNORECASE)


def table_in_text(source: Path | str, text: str) -> Table:
    if "\0" in text[:4]:
        raise BadFile(source, NOT_UTF8, 1)
    if _STRUCTURED.match(text):
        raise BadFile(source, "this is JSON, XML or HTML; a set is a table, with a card a row", 1)
    settings = re.findall(r"^#([a-z ]+):(.*)$", text[:2000], re.MULTILINE | re.IGNORECASE)
    anki = {name.lower(): value for name, value in settings}
    lines = _without_list_marks(["" if _COMMENT.match(it) else it for it in text.split("\n")])
    named = anki.get("separator", "").strip().lower()
    separator, sample = ANKI_SEPARATORS.get(named, named), _sample(lines)
    if len(separator) == 1 and separator in "".join(sample):
        rows = _quoted_rows(lines, separator)
    else:
        separator = _likeliest_separator(sample)
        rows = _rows(lines, separator)
    reserved = (it.strip() for name, it in anki.items() if name.endswith(" column"))
    return Table(
        source,
        filled_rows(rows),
        headings=anki["columns"].split(separator) if "columns" in anki else [],
        reserved=frozenset(int(it) - 1 for it in reserved if re.fullmatch(r"\d\d?", it)),
    )


def _sample(lines: list[str]) -> list[str]:
    return [line[:SAMPLE_WIDTH] for line in islice(filter(str.strip, lines), SAMPLE_LINES)]


def _without_list_marks(lines: list[str]) -> list[str]:
    """Drop the numbers or bullets of a list, if most lines have them."""
    sample = _sample(lines)
    if sum(bool(_LIST_MARK.match(line)) for line in sample) * 2 <= len(sample):
        return lines
    return [line[mark.end() :] if (mark := _LIST_MARK.match(line)) else line for line in lines]


def _likeliest_separator(lines: list[str]) -> str:
    """Of the separators that split most lines, pick the one that leaves the tidiest cells."""
    tables = {
        separator: [cells for row in _rows(lines, separator) if len(cells := row.filled) > 1]
        for separator in (*DELIMITERS, *TYPED_SEPARATORS)
    }
    most = max(map(len, tables.values()))
    spaced = sum(len(row.filled) > 1 for row in _rows(lines, SPACE))
    if most * 2 < spaced and most * 2 < len(lines):
        return SPACE
    likely = [separator for separator, rows in tables.items() if len(rows) >= 0.7 * most]
    return "\t" if "\t" in likely else max(likely, key=lambda it: _tidiness(tables[it]))


def _tidiness(rows: list[list[str]]) -> tuple[int, int, int]:
    """Count the rows whose first cells are each of one script, and hold no other separator."""

    def is_mixed(cell: str) -> bool:
        return len(scripts_in(without_furigana(cleaned(cell)))) > 1

    return (
        -sum(is_mixed(first) + is_mixed(second) for first, second, *_ in rows) * 2 // len(rows),
        sum(not re.search(r"[,;|=:，]|\s[-–—/]\s|\S\s\s+\S", first) for first, *_ in rows),
        len(rows),
    )


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    if separator in DELIMITERS:
        return _quoted_rows(lines, separator)
    split = _split_at_spaces if separator == SPACE else re.compile(separator).split
    return (Row(number, split(line.strip())) for number, line in enumerate(lines, 1) if line)


def _split_at_spaces(line: str) -> list[str]:
    """Split where the script changes, or else between just two words."""
    words = line.split()
    number = [words.pop(0)] if len(words) > 2 and script_of(words[0]) == DIGITS else []
    cells: list[str] = []
    for script, group in groupby(words, script_of):
        if len(cells) > 1 and script in ("", DIGITS):
            cells[-1] += " " + " ".join(group)
        else:
            cells.append(" ".join(group))
    return number + (words if len(words) == 2 else cells)


def _quoted_rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    """Read CSV a row at a time, so that a stray quote cannot swallow the rows after it."""
    at = 0
    while at < len(lines):
        row, taken = _quoted_row(lines, at, delimiter) if lines[at] else (None, 1)
        if row:
            yield row
        at += taken


def _quoted_row(lines: list[str], at: int, delimiter: str) -> tuple[Row, int]:
    """Read the row that begins at a line, and count the lines that it takes."""
    try:
        cells = next(csv.reader([lines[at] + "\n"], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return Row(at + 1, [lines[at]], "it has a cell that is far too long"), 1
    if not (cells and cells[-1].endswith("\n")):
        return Row(at + 1, cells), 1
    unclosed = Row(at + 1, [lines[at]], 'a " opens a cell that is not closed'), 1
    following = (line + "\n" for line in lines[at : at + MOST_LINES_IN_A_CELL])
    reader = csv.reader(following, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return unclosed
    spanned = lines[at : at + reader.line_num]
    shapes = {(line.count(delimiter), script_of(line) in ON_A_KEYBOARD) for line in spanned}
    are_rows = len(shapes) == 1 and delimiter in lines[at]
    return unclosed if are_rows else (Row(at + 1, cells), reader.line_num)
