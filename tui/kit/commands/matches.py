"""What the `match` commands share: their flags, a process for each core, and their report."""

import signal
from functools import partial
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from tui.kit.commands.arguments import checked_seed, print_json, progress_bar
from tui.kit.commands.errors import BadUsage
from tui.kit.commands.working_folder import leave_working_folder

if TYPE_CHECKING:
    from games.engine.matches import Fixture, Tally

MOST_GAMES = 100_000

Games: TypeAlias = Annotated[int, typer.Option(metavar="N", help="How many games.")]
MatchSeed: TypeAlias = Annotated[int, typer.Option(metavar="N", help="The first game's seed.")]


def play_match(fixture: "Fixture", bots: tuple[str, str], games: int, seed: int) -> "Tally":
    from multiprocessing import get_context

    from games.engine.matches import Tally, play_nth

    if not 1 <= games <= MOST_GAMES:
        raise BadUsage(f"--games must be from 1 to {MOST_GAMES}")
    tally, play = Tally(), partial(play_nth, fixture, bots, checked_seed(seed))
    leave_working_folder()
    # Ctrl+C is left to this process, which ends the others.
    ignoring_interrupts = signal.signal, (signal.SIGINT, signal.SIG_IGN)
    with (
        get_context("spawn").Pool(None, *ignoring_interrupts) as pool,
        progress_bar(" v ".join(bots), games) as done,
    ):
        for swapped, result in pool.imap_unordered(play, range(games)):
            tally.add(swapped, result)
            done(tally.games)
    return tally


def print_tally(tally: "Tally", bots: tuple[str, str], verb: str, as_json: bool) -> None:
    """Print a match's results. `verb` is what the winners did with the things that are counted."""
    if as_json:
        print_json(tally.as_json() | {f"winners_{verb}": tally.winners_used})
        return
    for bot, wins in zip(bots, tally.wins, strict=True):
        points = (wins + tally.draws / 2) / tally.games
        print(f"{bot:<8} {wins:>5} won ({wins / tally.games:.1%}), {points:.1%} of the points")
    print(f"{'':<8} {tally.draws:>5} drawn, of {tally.games}")
    print(f"The first to move won {tally.first_mover_wins}.")
    print(f"The median game took {tally.median_turns:g} turns.")
    if tally.winners_used:
        means = (f"{name} {mean}" for name, mean in tally.winners_used.items())
        print(f"The winners {verb}: {', '.join(means)}")
