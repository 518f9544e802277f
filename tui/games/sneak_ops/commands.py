"""`glyphcade sneak-ops`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tui.kit.commands.arguments import AsJson, examples, option
from tui.kit.commands.pages import Headless, Keys, PageRequest, Size, open_page
from tui.kit.today import parse_date, today

if TYPE_CHECKING:
    from tui.screens.context import PlayerContext

app = typer.Typer(help="Tools for Sneak Ops.", no_args_is_help=True)

Date = Annotated[str | None, option("YYYY-MM-DD", "The day; today if not given.")]
Record = Annotated[Path | None, option("FILE", "Write the ghost route there, as a recording.")]


@app.command(
    epilog=examples("sneak-ops check", "sneak-ops check my-room.toml --record route.jsonl")
)
def check(
    files: Annotated[list[Path] | None, typer.Argument(metavar="[FILE...]")] = None,
    record: Record = None,
    as_json: AsJson = False,
) -> None:
    """Validate, solve and rate chunks: these files, or all that ship."""
    from tui.games.sneak_ops.checking import check_chunks

    check_chunks(files or [], record, as_json)


@app.command(
    epilog=examples("sneak-ops route my-room.toml", "sneak-ops route my-room.toml --punch")
)
def route(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    punch: Annotated[bool, typer.Option("--punch", help="Any guard may be knocked out.")] = False,
    seed: Annotated[int, option("N", "Another seed finds another route.")] = 0,
) -> None:
    """Search for a route through a chunk that needs a lure or a takedown, to paste into it."""
    from tui.games.sneak_ops.routing import print_route

    print_route(file, punch, seed)


@app.command(epilog=examples("sneak-ops edit", "sneak-ops edit my-room.toml"))
def edit(
    invocation: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]")] = None,
    keys: Keys = None,
    headless: Headless = False,
    size: Size = None,
) -> None:
    """Open the room editor: on My rooms, or on a file, which need not exist yet."""

    def prepare(context: "PlayerContext") -> Callable[[], object]:
        from tui.games.sneak_ops.editor.opening import opening_on

        return opening_on(context, file)

    open_page(invocation, PageRequest(prepare, keys, headless, size))


@app.command(epilog=examples("sneak-ops share my-room.toml"))
def share(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Prove a room, and print its code."""
    from tui.games.sneak_ops.editor.files import print_code

    print_code(file)


@app.command(epilog=examples("sneak-ops add SNEAK1-05K3x...", "sneak-ops add - < code.txt"))
def add(code: Annotated[list[str], typer.Argument(metavar="CODE")]) -> None:
    """Add a code's room to My rooms, write it as a file, and print that file's path."""
    from tui.games.sneak_ops.editor.files import add_code

    add_code(code)


@app.command(epilog=examples("sneak-ops level", "sneak-ops level --date 2026-03-01 --json"))
def level(date: Date = None, as_json: AsJson = False) -> None:
    """Print a day's level, top first. Any date from the first mission on will do."""
    from tui.games.sneak_ops.days import print_level

    print_level(parse_date(date, "--date") if date else today(), as_json)


@app.command(epilog=examples("sneak-ops solve --days 30", "sneak-ops solve --record ghost.jsonl"))
def solve(
    date: Date = None,
    days: Annotated[int, option("N", "So many days, from that one on.")] = 1,
    record: Record = None,
    as_json: AsJson = False,
) -> None:
    """Play a day's level as a ghost: every disk, and no alert."""
    from tui.games.sneak_ops.days import solve_days

    solve_days(parse_date(date, "--date") if date else today(), days, record, as_json)


@app.command(epilog=examples("sneak-ops pars"))
def pars() -> None:
    """Work out the par of every room that ships, and print them as TOML."""
    from tui.games.sneak_ops.pars import print_pars

    print_pars()
