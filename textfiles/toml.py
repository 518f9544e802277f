"""TOML files read into typed structs, with errors that point at a line."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import TypeVar

import msgspec

from textfiles.complaints import in_plain_words
from textfiles.depth import find_excess
from textfiles.text import MEGABYTE, NOT_UTF8, BadFile, reading

Shape = TypeVar("Shape")

TYPOGRAPHY = {"\xa0": "the no-break space with a plain one", "“": 'the curly quotes with plain "'}
"""What a word processor puts in, which the eye does not catch."""


class TomlFile:
    """A TOML text, or a section of one that follows `lines_before` other lines."""

    def __init__(self, path: Path | str, text: str, lines_before: int = 0) -> None:
        self.path = path
        self.text = text
        self._lines_before = lines_before
        if excess := find_excess(text):
            cause, line = excess
            raise BadFile(path, cause, lines_before + line)
        try:
            self.data = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rpartition(" (at ")
            found = re.search(r"\d+", place)
            line = lines_before + int(found[0]) if found else self.last_line
            written = text.split("\n")[line - lines_before - 1]
            slips = (f"; replace {name}" for mark, name in TYPOGRAPHY.items() if mark in written)
            raise BadFile(path, f"not valid TOML: {cause}{next(slips, '')}", line) from None
        except ValueError:
            raise BadFile(path, "not valid TOML: a number is absurdly long") from None

    @property
    def last_line(self) -> int:
        return self._lines_before + self.text.rstrip().count("\n") + 1

    def read(self, shape: type[Shape], *within: str) -> Shape:
        """Convert the whole file, or the table that the keys `within` lead to."""
        try:
            return msgspec.convert(reduce(getitem, within, self.data), shape)
        except msgspec.ValidationError as error:
            cause, _, where = str(error).partition(" - at `$")
            steps = (int(key) if key.isdigit() else key for key in re.findall(r"\w+", where))
            keys = [*within, *steps]
            name = next((key for key in reversed(keys) if isinstance(key, str)), "the file")
            unknown = re.findall(r"unknown field `(.*)`", cause)
            raise self.error(in_plain_words(cause, name), *keys, *unknown) from None

    def error(self, cause: str, *keys: str | int) -> BadFile:
        """Make an error at the value that `keys` lead to, such as `"scores", 2, "date"`."""
        return BadFile(self.path, cause, self.line_of(keys))

    def line_of(self, keys: Sequence[str | int]) -> int:
        """Find the line that `keys` lead to by searching the text, since tomllib keeps none."""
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
        return self._lines_before + self.text.count("\n", 0, position) + 1

    def place_in(
        self, key: str, rows: Sequence[str], point: tuple[int, int]
    ) -> tuple[int, int | None]:
        """Find the line and column of a mark of the map that `key` holds, given the map's rows."""
        x, y = point
        first, row = self.line_of([key]), 0
        for number, line in enumerate(self.text.split("\n")[first - 1 :], first):
            if rows[row] in line:
                if row == y:
                    return number, line.index(rows[row]) + x + 1
                row += 1
        return first, None


def read_in_sections(path: Path, arrays: Sequence[str], limit: int) -> Iterator[TomlFile]:
    """Parse a file of any length a section at a time, each of at most `limit` characters.

    A section begins at each `[[name]]` line of the given top-level `arrays`.
    """
    begins_section = re.compile(rf"\s*\[\[\s*({'|'.join(arrays)})\s*\]\]").match
    lines: list[str] = []
    lines_before = size = 0
    with reading(path), path.open(encoding="utf-8-sig") as file:
        try:
            while line := file.readline(limit + 1):
                if lines and begins_section(line):
                    yield TomlFile(path, "".join(lines), lines_before)
                    lines, lines_before, size = [], lines_before + len(lines), 0
                lines.append(line)
                if (size := size + len(line)) > limit:
                    cause = f"this entry is larger than the limit of {limit / MEGABYTE:g} MB"
                    raise BadFile(path, cause, lines_before + 1)
        except UnicodeDecodeError:
            raise BadFile(path, NOT_UTF8) from None
    yield TomlFile(path, "".join(lines), lines_before)
