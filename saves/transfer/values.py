"""An export's progress values, read by each game's own `Progress` as if they were in a store."""

from collections import defaultdict
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple, TypeVar

import msgspec

from games import progress_types
from saves.transfer.format import ExportedValue
from textfiles.complaints import in_plain_words
from textfiles.text import BadFile
from textfiles.toml import TomlFile

Value = TypeVar("Value")


class _Written(NamedTuple):
    json: str
    file: TomlFile
    position: int

    def error(self, cause: str) -> BadFile:
        return self.file.error(cause, "values", self.position, "json")

    def decode(self, shape: type[Value]) -> Value:
        try:
            return msgspec.json.decode(self.json, type=shape)
        except msgspec.ValidationError as error:
            complaint, _, where = str(error).partition(" - at `$")
            name = where.rstrip("`").rpartition(".")[2] or "the value"
            raise self.error(in_plain_words(complaint, name)) from None
        except (msgspec.DecodeError, RecursionError):
            raise self.error("this is not JSON") from None


class _ValuesOfGame:
    """A `KeyValueStore` that is only read, and whose faults name a line of the file."""

    def __init__(self) -> None:
        self.written: dict[str, _Written] = {}

    def get(self, name: str, shape: type[Value]) -> Value | None:
        return self.written[name].decode(shape) if name in self.written else None

    def between(self, first: str, last: str, shape: type[Value]) -> list[Value]:
        return [
            self.written[name].decode(shape)
            for name in sorted(self.written)
            if first <= name <= last
        ]

    def names(self, prefix: str) -> list[str]:
        return [
            name.removeprefix(prefix) for name in sorted(self.written) if name.startswith(prefix)
        ]

    def put(self, name: str, value: object) -> None:
        raise TypeError("an export is not written to")

    def delete(self, name: str) -> None:
        raise TypeError("an export is not written to")

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()


class ExportedValues:
    """The values in one export. It stands in for a profile as the `Owner` of their progress."""

    def __init__(self) -> None:
        self.rows: list[ExportedValue] = []
        self._games: defaultdict[str, _ValuesOfGame] = defaultdict(_ValuesOfGame)

    def add(self, row: ExportedValue, file: TomlFile, position: int) -> None:
        written = self._games[row.game].written[row.name] = _Written(row.json, file, position)
        written.decode(object)
        self.rows.append(row)

    def add_whole(self, game_id: str, table: object) -> None:
        """Keep an unknown game's progress table as one value."""
        self.rows.append(ExportedValue(game_id, "progress", msgspec.json.encode(table).decode()))

    def values(self, game_id: str) -> _ValuesOfGame:
        return self._games[game_id]

    def operators_values(self, game_id: str) -> _ValuesOfGame:
        return _ValuesOfGame()

    def progress(self) -> list[tuple[str, Any]]:
        """Check and read the progress of each game that this release has."""
        found = []
        for game_id, progress in progress_types().items():
            if values := self._games[game_id].written:
                try:
                    found.append((game_id, progress(self).export()))
                except ValueError as error:
                    raise next(reversed(values.values())).error(str(error)) from None
        return found
