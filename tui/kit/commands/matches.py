"""What the `match` commands share: their flags, a process for each core, and their report."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from tui.kit.commands.arguments import checked_seed, print_json, progress_bar
from tui.kit.commands.errors import BadUsage
from tui.kit.commands.working_folder import leave_working_folder
from tui.kit.look.glyphs import printable

if TYPE_CHECKING:
    from games.engine.matches import Tally
    from tui.kit.commands.match_games import MatchPlan, PlayedGame

MOST_GAMES = 100_000
MOVE_SECONDS = 10.0
OWN_BOT_HELP = 'Or your own, as exec:"python mybot.py".'

Games: TypeAlias = Annotated[int, typer.Option(metavar="N", help="How many games.")]
MatchSeed: TypeAlias = Annotated[int, typer.Option(metavar="N", help="The first game's seed.")]
MoveSeconds: TypeAlias = Annotated[
    float, typer.Option(metavar="S", help="How long your own bot has for a move.")
]
RecordFolder: TypeAlias = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Keep each game's recording there.")
]


def play_match(plan: "MatchPlan", games: int, seed: int, record: Path | None = None) -> "Tally":
    from multiprocessing import get_context

    from games.engine.matches import Tally
    from tui.kit.commands.match_games import RecordingFolder, play_nth, prepare_worker

    if not 1 <= games <= MOST_GAMES:
        raise BadUsage(f"--games must be from 1 to {MOST_GAMES}")
    tally, play = Tally(), partial(play_nth, plan, checked_seed(seed), record is not None)
    folder = RecordingFolder(record) if record else None
    leave_working_folder()
    with (
        _interrupted_by_sigterm(),
        get_context("spawn").Pool(None, prepare_worker) as pool,
        progress_bar(printable(" v ".join(plan.names)), games) as done,
    ):
        for game in pool.imap(play, range(games)):
            if game.result.forfeit:
                _report_forfeit(plan, game)
            tally.add(game.swapped, game.result)
            if folder:
                folder.keep(plan, game)
            done(tally.games)
        pool.close()
        pool.join()
    return tally


def _report_forfeit(plan: "MatchPlan", game: "PlayedGame") -> None:
    """Say why a bot has forfeited. One that cannot start the first game stops the match."""
    loser, why = printable(plan.names[game.result.winner == game.swapped]), game.result.forfeit
    if game.failed_to_start and game.number == 0:
        raise BadUsage(f"{loser} did not start, so the match is off: {why}")
    start = "\r\x1b[K" if sys.stderr.isatty() else ""  # Over the progress bar.
    print(f"{start}Game {game.number + 1}: {loser} forfeits: {why}.", file=sys.stderr)


@contextmanager
def _interrupted_by_sigterm() -> Iterator[None]:
    """Treat SIGTERM as Ctrl+C, so that the workers are ended too."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def print_tally(tally: "Tally", names: tuple[str, str], verb: str, as_json: bool) -> None:
    """Print a match's results. `verb` is what the winners did with the things that are counted."""
    if as_json:
        print_json(tally.as_json() | {f"winners_{verb}": tally.winners_used})
        return
    first, second = map(printable, names)
    width = max(8, len(first), len(second))
    for bot, name in enumerate((first, second)):
        wins, forfeits = tally.wins[bot], tally.forfeits[bot]
        shares = f"({wins / tally.games:.1%}), {tally.points(bot):.1%} of the points"
        print(
            f"{name:<{width}} {wins:>5} won {shares}" + f", {forfeits} forfeited" * bool(forfeits)
        )
    print(f"{'':<{width}} {tally.draws:>5} drawn, of {tally.games}")
    low, high = tally.interval
    print(f"With 95% confidence, {first} takes {low:.1%} to {high:.1%} of the points.")
    print(f"The first to move won {tally.first_mover_wins}.")
    print(f"The median game took {tally.median_turns:g} turn{'s' * (tally.median_turns != 1)}.")
    if tally.winners_used:
        means = (f"{name} {mean}" for name, mean in tally.winners_used.items())
        print(f"The winners {verb}: {', '.join(means)}")
