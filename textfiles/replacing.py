"""Writing a file whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from textfiles.text import writing

STREAM_FOLDERS = Path("/dev"), Path("/dev/fd")
"""A name here, such as /dev/stdout, stands for an open stream, even if that is an ordinary file."""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a path to write at, whose file then takes the place of `path`, or raise BadFile.

    A full disk or a kill leaves an earlier file as it was. A pipe or a device is written directly.
    """
    with writing(path):
        if path.parent in STREAM_FOLDERS or (path.exists() and not path.is_file()):
            yield path
            return
        target = path.resolve()
        draft = target.with_name(f"{target.name[:50]}.{os.urandom(4).hex()}.part")
        try:
            draft.touch()
            if target.exists():
                target.open("ab").close()  # A file that is read-only stays as it is.
                shutil.copymode(target, draft)
            yield draft
            with draft.open("ab") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
