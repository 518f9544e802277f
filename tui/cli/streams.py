"""Standard streams that may be closed, or piped to a program that has stopped reading."""

import errno
import io
import os
import sys
from typing import TYPE_CHECKING, TextIO

from textfiles.text import BadFile

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

STANDARD_OUTPUT = 1
READER_HAS_GONE = errno.EPIPE, errno.ECONNRESET, errno.EINVAL
"""The last is how Windows says it."""


class Outlet(io.FileIO):
    """A pipe or file that drops what nobody reads, so a command ends as it otherwise would."""

    _has_failed = False

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            if not self._has_failed:
                return super().write(data)
        except OSError as error:
            self._has_failed = True
            # A full disk is worth a complaint, unless it is the complaints that cannot be written.
            if error.errno not in READER_HAS_GONE and self.fileno() == STANDARD_OUTPUT:
                raise BadFile("standard output", f"cannot be written: {error.strerror}") from None
        return memoryview(data).nbytes


def prepare_streams() -> None:
    # A closed stream's number would otherwise go to the next file opened, and its output too.
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(nowhere, True)
            stream = open(nowhere, "r" if name == "stdin" else "w", closefd=False)  # noqa: SIM115
            vars(sys).update({name: stream, f"__{name}__": stream})
    sys.stdout = _reopened(sys.stdout, "utf-8", "replace")
    sys.stderr = _reopened(sys.stderr, sys.stderr.encoding, "backslashreplace")


def _reopened(stream: TextIO, encoding: str, errors: str) -> TextIO:
    """A terminal keeps its stream, since Windows has a special one for its console."""
    assert isinstance(stream, io.TextIOWrapper)
    if stream.isatty():
        stream.reconfigure(encoding=encoding, errors=errors)
        return stream
    outlet = io.BufferedWriter(Outlet(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(outlet, encoding, errors, line_buffering=True)
