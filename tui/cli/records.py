"""The commands that read and move what has been played: `scores` and `profile`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer
from rich.cells import set_cell_size

from games import GAME_IDS, game_info, is_superseded
from games.engine.daily import Daily
from saves.first_tries import RankedTry
from saves.scores import Leaderboard, Ranked
from saves.settings import LONGEST_NAME
from tui.kit.commands.arguments import (
    AsJson,
    File,
    GameName,
    checked_game,
    examples,
    own_profile,
    print_json,
    progress_bar,
    refuse_overwriting,
)
from tui.kit.look.glyphs import printable
from tui.kit.today import today

if TYPE_CHECKING:
    from saves.transfer.format import Summary


profile = typer.Typer(
    help="Move your whole progress to another machine.",
    epilog=examples("profile export me.toml", "profile import me.toml"),
    no_args_is_help=True,
)


def scores(game: GameName = None, as_json: AsJson = False) -> None:
    """Print the leaderboards."""
    game_ids = [checked_game(game)] if game else GAME_IDS
    with own_profile() as own:
        rankings = {
            board: own.scores.ranking(board)
            for game_id in game_ids
            for board in own.scores.leaderboards(game_id) or [Leaderboard(game_id)]
        }
        first_tries = {it: own.first_tries.rankings_on(it, today()) for it in game_ids}
    if as_json:
        print_json([_score_as_json(row) for rows in rankings.values() for row in rows])
        return
    for board, rows in rankings.items():
        _print_first_tries(first_tries.pop(board.game, {}))
        title = f"{game_info(board.game).title} {board.name}".strip()
        print(title if board.is_current else f"{title} (rules {board.rules})")
        print("\n".join(map(_score_line, rows)) or "  No scores yet.")


def _print_first_tries(rankings: dict[Daily, list[RankedTry]]) -> None:
    for daily, rows in rankings.items():
        if rows:
            name = f"{game_info(daily.game).title} {daily.mode}".strip()
            title = f"{name} first tries, {daily.date}"
            print(f"{title} (generator {daily.generator})" if is_superseded(daily) else title)
            print(*map(_first_try_line, rows), sep="\n")


def _score_as_json(row: Ranked) -> dict[str, object]:
    result = row.result
    return {
        "game": result.game,
        "player": row.player,
        "score": result.score,
        "table": result.leaderboard,
        "rank": row.rank,
        "progress": result.progress,
        "date": result.date.isoformat(),
        "daily": result.daily,
        "rules": result.rules,
    }


def _score_line(row: Ranked) -> str:
    result, daily = row.result, "  daily" if row.result.daily else ""
    return f"{_rank_and_name(row)} {result.score:>7}  {result.progress:<10} {result.date}{daily}"


def _first_try_line(row: RankedTry) -> str:
    first = row.result
    figures = f"{first.merit_words or first.score:>7}  {first.progress:<10} {first.variant}"
    return f"{_rank_and_name(row)} {printable(first.unplaced or figures)}".rstrip()


def _rank_and_name(row: Ranked | RankedTry) -> str:
    return f"{row.rank or '-':>4}  {set_cell_size(printable(row.player), LONGEST_NAME)}"


@profile.command("export", epilog=examples("profile export me.toml"))
def export_to(file: File) -> None:
    """Write your name, settings, scores and suspended games to a file."""
    from saves.transfer.exporting import export_profile

    refuse_overwriting(file)
    with own_profile() as own, _progress("Exporting") as done:
        summary = export_profile(own, file, done)
    print(f"Exported {_contents(summary)} to {printable(str(file))}")


@profile.command("import", epilog=examples("profile import me.toml"))
def import_from(file: File) -> None:
    """Take a file's name and settings, and add its scores and games to yours."""
    from saves.transfer.importing import import_profile
    from tui.games.registry import find_bad_keys

    with own_profile() as own, _progress("Importing") as done:
        summary = import_profile(own, file, find_bad_keys, done)
    print(f"Imported {_contents(summary)}")
    if summary.unknown:
        print(f"Kept, though this Glyphcade cannot use them: {', '.join(summary.unknown)}")


@contextmanager
def _progress(label: str) -> Iterator[Callable[[float], object]]:
    with progress_bar(label, 100) as done:
        yield lambda share: done(round(100 * share))


def _contents(summary: "Summary") -> str:
    return f"the profile of {printable(summary.name)} ({summary.counts})"
