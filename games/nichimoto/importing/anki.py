"""Reading the notes of an Anki package, and none of its media."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec
import zstandard
from msgspec import Struct

from games.nichimoto.importing.archives import opened, pieces, unreadable
from games.nichimoto.importing.tables import MOST_ROWS, Row, Table, filled_rows
from textfiles.text import MEGABYTE

UNPACKED_LIMIT = 200 * MEGABYTE
KIND = "an Anki package"
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
"""The newest first. Beside a newer one, the last holds only a note that says to upgrade Anki."""
FIELD_SEPARATOR = "\x1f"


class _Field(Struct):
    name: str


class _NoteType(Struct):
    name: str
    flds: list[_Field]


def tables_in_package(path: Path) -> list[Table]:
    """Make a table for each type of note, the largest first. Types with the same fields share."""
    with tempfile.TemporaryDirectory() as folder:
        collection = Path(folder) / "collection"
        try:
            _unpack_collection(path, collection)
            with closing(sqlite3.connect(f"{collection.as_uri()}?immutable=1", uri=True)) as notes:
                tables = _tables(path, notes)
        except (zstandard.ZstdError, sqlite3.Error, msgspec.DecodeError):
            raise unreadable(path, KIND) from None
    return sorted(tables, key=lambda table: -len(table.rows))


def _unpack_collection(path: Path, collection: Path) -> None:
    with opened(path, KIND) as archive, collection.open("wb") as file:
        if not (name := next((it for it in COLLECTIONS if it in archive.namelist()), None)):
            raise unreadable(path, KIND)
        with archive.open(name) as member:
            is_zstd = name == COLLECTIONS[0]
            packed = zstandard.ZstdDecompressor().stream_reader(member) if is_zstd else member
            file.writelines(pieces(path, packed, UNPACKED_LIMIT))


def _tables(path: Path, notes: sqlite3.Connection) -> list[Table]:
    # Anki's tables name a collation of its own, and a view could compute without end.
    notes.create_collation(
        "unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower())
    )
    schema = dict(notes.execute("SELECT name, type FROM sqlite_master"))
    if "view" in schema.values():
        raise unreadable(path, KIND)
    alike: dict[tuple[str, ...], dict[int, str]] = {}
    for type_id, it in (_new_types(notes) if "fields" in schema else _old_types(notes)).items():
        alike.setdefault(tuple(field.name for field in it.flds), {})[type_id] = it.name
    fields_of = {type_id: fields for fields, types in alike.items() for type_id in types}
    rows: dict[tuple[str, ...], list[Row]] = {}
    names: dict[tuple[str, ...], str] = {}
    query = "SELECT mid, flds FROM notes ORDER BY id"
    for number, (type_id, text) in enumerate(notes.execute(query), 1):
        if (fields := fields_of.get(type_id)) is None:
            raise unreadable(path, KIND)
        names.setdefault(fields, alike[fields][type_id])
        if len(rows.setdefault(fields, [])) <= MOST_ROWS:
            # A field is HTML, in which the end of a line is only a space.
            rows[fields].append(Row(number, str(text).replace("\n", " ").split(FIELD_SEPARATOR)))
    return [Table(path, filled_rows(rows[it]), names[it], list(it), unit="note") for it in rows]


def _new_types(notes: sqlite3.Connection) -> dict[int, _NoteType]:
    named = notes.execute("SELECT id, name FROM notetypes")
    types = {type_id: _NoteType(str(name), []) for type_id, name in named}
    for type_id, name in notes.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        if type_id in types:
            types[type_id].flds.append(_Field(str(name)))
    return types


def _old_types(notes: sqlite3.Connection) -> dict[int, _NoteType]:
    (models,) = notes.execute("SELECT models FROM col").fetchone() or ("",)
    return msgspec.json.decode(str(models), type=dict[int, _NoteType])
