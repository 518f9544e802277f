"""What passes between a `PostgresDatabase` and whatever carries its statements."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

CHANNEL = "glyphcade"
"""Every topic is announced on this one."""

Statement: TypeAlias = tuple[str, Sequence[object]]


def listeners_name(machine: str) -> str:
    """Name a machine's listening connection, by which the others can tell that it is alive."""
    return f"glyphcade {machine}"


class Answer(NamedTuple):
    rows: Sequence[Any] = ()
    changed: int = 0
    trouble: str = ""
    """What went wrong, if anything did. Any transaction has then been rolled back."""
    may_pass: bool = False


class Link(Protocol):
    name: str
    """The database's URL, without its user or password."""

    def run(self, statements: Sequence[Statement]) -> Answer:
        """Run statements in one round trip, and give the answer to the last."""

    def close(self) -> None: ...
