"""Reading the sheets of an .xlsx or .ods file."""

import datetime
import io
import re
import zipfile
from pathlib import Path

from games.nichimoto.importing.archives import opened, pieces, unreadable
from games.nichimoto.importing.cells import MADE_A_DATE
from games.nichimoto.importing.tables import MOST_COLUMNS, Row, Table, filled_rows
from textfiles.text import MEGABYTE, BadFile

UNPACKED_LIMIT = 50 * MEGABYTE
MOST_CELLS = 5_000_000
"""The limit of a sheet's area, which calamine allocates whole, however few cells are filled."""
KIND = "a spreadsheet"
_XLSX_CELL = re.compile(rb"""[<:]c\s[^<>]*?\br=["']([A-Z]{1,9})(\d{1,12})["'][^<>]*(?<!/)>""")
_ODS_ELEMENT = re.compile(rb"<table:(?:covered-)?(table|table-row|table-cell)(\s[^<>]*|/)?>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,20})""")


def tables_in_spreadsheet(path: Path) -> list[Table]:
    try:
        from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum
    except ModuleNotFoundError:  # It has no wheel for one platform: see pyproject.toml.
        raise BadFile(path, "cannot be read without python-calamine; save it as CSV") from None
    try:
        with CalamineWorkbook.from_filelike(_cells_only(path)) as book:
            shown = [it for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible]
            tables = []
            for name in (it.name for it in shown):
                cells = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                numbered = enumerate(cells, 1)
                rows = (Row(at, list(map(_as_text, it[:MOST_COLUMNS]))) for at, it in numbered)
                tables.append(Table(path, filled_rows(rows), name, unit="row"))
    except CalamineError:
        raise unreadable(path, KIND) from None
    return tables


def _cells_only(path: Path) -> io.BytesIO:
    """Copy the archive without its pictures, so that calamine sees only what was measured."""
    copy = io.BytesIO()
    with opened(path, KIND) as archive, zipfile.ZipFile(copy, "w") as small:
        for name in dict.fromkeys(archive.namelist()):
            if name.endswith((".xml", ".rels", "mimetype")):
                with archive.open(name) as packed:
                    part = b"".join(pieces(path, packed, UNPACKED_LIMIT, copy.tell()))
                _check_area(path, *(_ods_extent if name == "content.xml" else _xlsx_extent)(part))
                small.writestr(name, part)
    copy.seek(0)
    return copy


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    letters, height = b"", 0
    for cell in _XLSX_CELL.finditer(xml):
        if (len(cell[1]), cell[1]) > (len(letters), letters):
            letters = cell[1]
        height = max(height, int(cell[2]))
    width = sum((letter - ord("A") + 1) * 26**at for at, letter in enumerate(reversed(letters)))
    return width, height


def _ods_extent(xml: bytes) -> tuple[int, int]:
    width = height = x = y = 0
    for element in _ODS_ELEMENT.finditer(xml):
        kind, attributes = element[1], element[2] or b""
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if kind == b"table":
            y = 0
        elif kind == b"table-row":
            x, y = 0, y + repeats
        else:
            x += repeats
            if b"value" in attributes or b"formula" in attributes:
                width, height = max(width, x), max(height, y)
    return width, height


def _check_area(path: Path, width: int, height: int) -> None:
    if width * height > MOST_CELLS:
        cause = f"a sheet reaches to row {height:,} and column {width:,}; delete its stray cells"
        raise BadFile(path, cause)


def _as_text(value: object) -> str:
    if isinstance(value, datetime.date):
        return MADE_A_DATE
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).lower() if isinstance(value, bool) else str(value)
