"""The report of `sneak-ops route`."""

import sys
from pathlib import Path

import typer

from chunks.library import playable
from chunks.route import write_route
from games.sneak_ops.inspection import at_threshold
from games.sneak_ops.lures import RouteFinder
from games.sneak_ops.solver import Unsolved
from textfiles.text import BadFile
from tui.games.sneak_ops.starting import read_chunk
from tui.kit.commands.errors import CHECK_FAILED
from tui.kit.today import today

BEST_OF = 4


def print_route(path: Path, may_punch: bool, seed: int) -> None:
    text = read_chunk(path)
    if playable(str(path), text).rules < 2:
        raise BadFile(path, "only a chunk with rules = 2 at the top can have a route")
    try:
        moves = RouteFinder(at_threshold(text, today()), may_punch, seed).find(best_of=BEST_OF)
    except Unsolved as error:
        column, row = (it + 1 for it in error.at)
        print(f"glyphcade: row {row}, column {column} of the map: {error}", file=sys.stderr)
        raise typer.Exit(CHECK_FAILED) from None
    print(write_route(moves))
