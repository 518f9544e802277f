"""Reading the text files that people bring, and saying what is wrong with them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MEGABYTE = 1_000_000
LONGEST_CAUSE = 300
NOT_UTF8 = "this is not UTF-8 text; save it as UTF-8"


class BadFile(Exception):
    """A file that cannot be used. Its text names the file, the line if known, and the cause."""

    def __init__(
        self, path: Path | str, cause: str, line: int | None = None, column: int | None = None
    ) -> None:
        # A library's message may quote any amount of the file.
        cause = cause if len(cause) <= LONGEST_CAUSE else cause[:LONGEST_CAUSE] + "..."
        place = (
            f"{path}"
            + (f", line {line}" if line else "")
            + (f", column {column}" if column else "")
        )
        super().__init__(f"{place}: {cause}")
        self.cause = cause
        self.line = line


class FailedCheck(BadFile):
    """A well-formed file that claims something which turns out not to be so."""


def read_text(path: Path, limit: int) -> str:
    """Read a file with every line end as `\\n`. More than `limit` bytes are refused unread."""
    with reading(path), path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise BadFile(path, f"is larger than the limit of {limit / MEGABYTE:g} MB")
    content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(path, NOT_UTF8, line) from None


def quoted(text: str, most: int = 40) -> str:
    """Make somebody's text short and safe to put in a message."""
    return repr(text if len(text) <= most else text[:most] + "...")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn a failure to read `path` into BadFile."""
    try:
        yield
    except OSError as error:
        raise BadFile(path, f"cannot be read: {error.strerror}") from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into BadFile."""
    try:
        yield
    except BrokenPipeError:
        pass  # It is a pipe, such as /dev/stdout, whose reader wants no more.
    except OSError as error:
        raise BadFile(path, f"cannot be written: {error.strerror}") from None
