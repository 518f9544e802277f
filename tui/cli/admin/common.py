"""What the operator's commands share."""

import getpass
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from saves.database import Refused
from saves.opening import DATABASE_VARIABLE, database_url, operators_profile
from saves.settings import BadName
from tui.kit.commands.arguments import option
from tui.kit.commands.errors import BadUsage
from tui.kit.look.glyphs import printable

if TYPE_CHECKING:
    from saves.moderation import Moderation

LONGEST_REASON = 100


def one_line(text: str, longest: int, holder: str) -> str:
    if len(text := " ".join(text.split())) > longest:
        raise BadUsage(f"that has {len(text)} characters, and {holder} holds {longest}")
    return printable(text)


Who: TypeAlias = Annotated[
    str, typer.Argument(metavar="WHO", help="A name, a key's fingerprint or an address.")
]
Reason: TypeAlias = Annotated[str, option("TEXT", "Why. It goes in the log.")]
DatabaseUrl: TypeAlias = Annotated[
    str | None,
    option("URL", f"A PostgreSQL store. {DATABASE_VARIABLE} gives it too.", "--database"),
]


def use_database(url: DatabaseUrl = None) -> None:
    if url is not None:
        if not url.strip():
            raise BadUsage("--database needs a URL, such as postgresql://HOST/NAME")
        os.environ[DATABASE_VARIABLE] = url


def checked_reason(reason: str) -> str:
    return one_line(reason, LONGEST_REASON, "a reason")


@contextmanager
def moderating() -> Iterator["Moderation"]:
    """Open the store as whoever typed the command, and take a refusal for bad usage."""
    from saves.moderation import Moderation

    with operators_profile(database_url()) as own:
        try:
            yield Moderation(own.database, _operator())
        except (Refused, BadName) as refusal:
            words = str(refusal)
            words = f"{words[0].lower()}{words[1:-1]}" if words.endswith(".") else words
            raise BadUsage(words) from None


def _operator() -> str:
    try:
        return os.environ.get("SUDO_USER") or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "operator"


def say(*lines: str) -> None:
    """Print lines that may hold what players wrote."""
    for line in lines:
        print(printable(line))
