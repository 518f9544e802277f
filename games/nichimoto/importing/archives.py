"""Opening the zip archive that a spreadsheet or an Anki package is, and unpacking only so much."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from textfiles.text import MEGABYTE, BadFile, reading

SIZE_LIMIT = 500 * MEGABYTE
_DAMAGE = zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError
"""What zipfile raises for a damaged or locked archive."""


@contextmanager
def opened(path: Path, kind: str) -> Iterator[zipfile.ZipFile]:
    with reading(path):
        if path.stat().st_size > SIZE_LIMIT:
            raise BadFile(path, f"is larger than the limit of {SIZE_LIMIT / MEGABYTE:g} MB")
        try:
            with zipfile.ZipFile(path) as archive:
                yield archive
        except _DAMAGE:
            raise unreadable(path, kind) from None


def unreadable(path: Path, kind: str) -> BadFile:
    return BadFile(path, f"is not {kind}, or is damaged or locked with a password")


def pieces(path: Path, packed: IO[bytes], limit: int, used: int = 0) -> Iterator[bytes]:
    """Unpack a stream, counting what comes out, since an archive's own sizes may be untrue."""
    while piece := packed.read(MEGABYTE):
        if (used := used + len(piece)) > limit:
            raise BadFile(path, f"unpacks to more than the limit of {limit / MEGABYTE:g} MB")
        yield piece
