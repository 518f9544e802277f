"""`glyphcade espionage`."""

from functools import partial
from typing import Annotated

import typer

from tui.kit.commands.arguments import AsJson, checked_choice, examples
from tui.kit.commands.matches import Games, MatchSeed, play_match, print_tally

app = typer.Typer(help="Tools for Espionage.", no_args_is_help=True)

BOT_HELP = "random, easy, normal or hard; or hard without one card, as in hard-no-bait."


@app.command(epilog=examples("espionage match hard normal --games 400"))
def match(
    first: Annotated[str, typer.Argument(metavar="A", help=BOT_HELP)],
    second: Annotated[str, typer.Argument(metavar="B")],
    games: Games = 100,
    seed: MatchSeed = 0,
    spies: Annotated[int, typer.Option(metavar="N", help="How many a side.")] = 2,
    as_json: AsJson = False,
) -> None:
    """Play two kinds of bot against each other, each deal from both sides."""
    from games.espionage.match import PLAYERS, play_game
    from games.espionage.options import checked

    bots = checked_choice(first, "bot", PLAYERS), checked_choice(second, "bot", PLAYERS)
    tally = play_match(partial(play_game, checked({"spies": spies})["spies"]), bots, games, seed)
    print_tally(tally, bots, "played", as_json)
