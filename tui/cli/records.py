"""The commands that read and move what has been played: `scores` and `profile`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer
from rich.cells import set_cell_size

from games import GAME_IDS, game_info
from saves.location import data_folder
from saves.profile import Profile, open_local_profile
from saves.scores import Ranked
from saves.settings import LONGEST_NAME
from tui.cli.arguments import (
    AsJson,
    GameName,
    checked_game,
    examples,
    print_json,
    refuse_overwriting,
)
from tui.look.glyphs import printable

if TYPE_CHECKING:
    from saves.transfer import Export

File: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE")]

profile = typer.Typer(
    help="Move your whole progress to another machine.",
    epilog=examples("profile export me.toml", "profile import me.toml"),
    no_args_is_help=True,
)


@contextmanager
def own_profile() -> Iterator[Profile]:
    own = open_local_profile(data_folder())
    with closing(own.database):
        yield own


def scores(game: GameName = None, as_json: AsJson = False) -> None:
    """Print the score tables."""
    game_ids = [checked_game(game)] if game else GAME_IDS
    with own_profile() as own:
        tables = {
            (game_id, table): own.scores.table(game_id, table)
            for game_id in game_ids
            for table in own.scores.tables(game_id) or [""]
        }
    if as_json:
        print_json([_score_as_json(row) for rows in tables.values() for row in rows])
        return
    for (game_id, table), rows in tables.items():
        print(f"{game_info(game_id).title} {table}".strip())
        print("\n".join(map(_score_line, rows)) or "  No scores yet.")


def _score_as_json(row: Ranked) -> dict[str, object]:
    result = row.result
    return {
        "game": result.game,
        "player": row.player,
        "score": result.score,
        "table": result.table,
        "rank": row.rank,
        "progress": result.progress,
        "date": result.date.isoformat(),
        "daily": result.daily,
    }


def _score_line(row: Ranked) -> str:
    result, player = row.result, set_cell_size(printable(row.player), LONGEST_NAME)
    daily = "  daily" if result.daily else ""
    return f"{row.rank:>4}  {player} {result.score:>7}  {result.progress:<10} {result.date}{daily}"


@profile.command("export", epilog=examples("profile export me.toml"))
def export_to(file: File) -> None:
    """Write your name, settings, scores and suspended games to a file."""
    from saves.transfer import export_profile

    refuse_overwriting(file)
    with own_profile() as own:
        print(f"Exported {_contents(export_profile(own, file))} to {printable(str(file))}")


@profile.command("import", epilog=examples("profile import me.toml"))
def import_from(file: File) -> None:
    """Take a file's name and settings, and add its scores and games to yours."""
    from saves.transfer import import_profile
    from tui.keys import find_bad_keys

    with own_profile() as own:
        print(f"Imported {_contents(import_profile(own, file, find_bad_keys))}")


def _contents(export: "Export") -> str:
    counts = f"scores: {len(export.scores)}, suspended games: {len(export.suspended)}"
    return f"the profile of {printable(export.name)} ({counts})"
