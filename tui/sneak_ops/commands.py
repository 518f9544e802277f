"""`glyphcade sneak-ops`."""

from pathlib import Path
from typing import Annotated

import typer

from tui.cli.arguments import AsJson, examples, option

app = typer.Typer(help="Tools for Sneak Ops.", no_args_is_help=True)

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
    from tui.sneak_ops.checking import check_chunks

    check_chunks(files or [], record, as_json)
