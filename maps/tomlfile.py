"""TOML files read into typed structs, with errors that point at a line."""

import re
import tomllib
from collections.abc import Sequence
from functools import reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import TypeVar

import msgspec

from maps.complaints import in_plain_words
from maps.grid import Point
from maps.textfile import BadFile

Shape = TypeVar("Shape")

TYPOGRAPHY = {"\xa0": "the no-break space with a plain one", "“": 'the curly quotes with plain "'}
"""What a word processor puts in, which the eye does not catch."""


class TomlFile:
    def __init__(self, path: Path | str, text: str) -> None:
        self.path = path
        self.text = text
        try:
            self.table = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rpartition(" (at ")
            line = int(found[0]) if (found := re.search(r"\d+", place)) else self.last_line
            written = text.split("\n")[line - 1]
            slips = (f"; replace {name}" for mark, name in TYPOGRAPHY.items() if mark in written)
            raise BadFile(path, f"not valid TOML: {cause}{next(slips, '')}", line) from None
        except (RecursionError, ValueError):
            raise BadFile(path, "not valid TOML: a value is absurdly deep or long") from None

    @property
    def last_line(self) -> int:
        return self.text.rstrip().count("\n") + 1

    def read(self, shape: type[Shape], *within: str) -> Shape:
        """The whole file, or the table that the keys `within` lead to."""
        try:
            return msgspec.convert(reduce(getitem, within, self.table), shape)
        except msgspec.ValidationError as error:
            cause, _, where = str(error).partition(" - at `$")
            steps = (int(key) if key.isdigit() else key for key in re.findall(r"\w+", where))
            keys = [*within, *steps]
            name = next((key for key in reversed(keys) if isinstance(key, str)), "the file")
            unknown = re.findall(r"unknown field `(.*)`", cause)
            raise self.error(in_plain_words(cause, name), *keys, *unknown) from None

    def error(self, cause: str, *keys: str | int) -> BadFile:
        """An error at the value that `keys` lead to, such as `"scores", 2, "date"`."""
        return BadFile(self.path, cause, self.line_of(keys))

    def line_of(self, keys: Sequence[str | int]) -> int:
        """tomllib keeps no positions, so follow the keys through the text as far as they go."""
        position, parent = 0, ""
        for key in keys:
            if isinstance(key, str):
                parent = re.escape(key)
                pattern, skip = rf"(?:^|[\[{{,.])[ \t]*\"?{parent}\"?[ \t]*[=\].]", 0
            elif self.text.startswith("[[", max(position - 1, 0)):
                pattern, skip, position = rf"\[\[[ \t]*{parent}[ \t]*\]\]", key, position - 1
            else:
                pattern, skip = r"\{(?=[ \t]*\w+[ \t]*=)", key
            matches = re.compile(pattern, re.MULTILINE | re.IGNORECASE).finditer(
                self.text, position
            )
            if found := next(islice(matches, skip, None), None):
                position = found.start()
        return self.text.count("\n", 0, position) + 1

    def place_in(self, key: str, rows: Sequence[str], point: Point) -> tuple[int, int | None]:
        """The line and column of a mark of the map that `key` holds, given the map's rows."""
        x, y = point
        first, row = self.line_of([key]), 0
        for number, line in enumerate(self.text.split("\n")[first - 1 :], first):
            if rows[row] in line:
                if row == y:
                    return number, line.index(rows[row]) + x + 1
                row += 1
        return first, None
