"""How a game's own command opens the arcade on one of its pages."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeAlias

import typer

from tui.kit.commands.arguments import option

OPENER = "glyphcade.open_page"

Keys: TypeAlias = Annotated[Path | None, option("FILE", "Play this key script first.")]
Headless: TypeAlias = Annotated[
    bool, typer.Option("--headless", help="Use no terminal, and print the last screen.")
]
Size: TypeAlias = Annotated[str | None, option("80x24", "The size of the headless screen.")]


class PageRequest(NamedTuple):
    prepare: Callable[[Any], Callable[[], Any]]
    """Takes the player's context, reads any file, and returns what will make the screen."""
    keys: Path | None
    headless: bool
    size: str | None


def open_page(invocation: typer.Context, request: PageRequest) -> None:
    """Run the arcade. Only the command line may import it, and so that has left a way to."""
    invocation.meta[OPENER](request)
