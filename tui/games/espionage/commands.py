"""`glyphcade espionage`."""

from typing import Annotated

import typer

from games.espionage import INFO
from tui.kit.commands.arguments import AsJson, examples
from tui.kit.commands.matches import (
    MOVE_SECONDS,
    OWN_BOT_HELP,
    Games,
    MatchSeed,
    MoveSeconds,
    RecordFolder,
    play_match,
    print_tally,
)

app = typer.Typer(help="Tools for Espionage.", no_args_is_help=True)

BOT_HELP = "random, easy, normal or hard; or hard without one card, as in hard-no-bait."


@app.command(
    epilog=examples(
        "espionage match hard normal --games 400",
        'espionage match exec:"python mybot.py" hard --record games',
    )
)
def match(
    first: Annotated[str, typer.Argument(metavar="A", help=f"{BOT_HELP} {OWN_BOT_HELP}")],
    second: Annotated[str, typer.Argument(metavar="B")],
    games: Games = 100,
    seed: MatchSeed = 0,
    spies: Annotated[int, typer.Option(metavar="N", help="How many a side.")] = 2,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    record: RecordFolder = None,
    as_json: AsJson = False,
) -> None:
    """Play two kinds of bot against each other, each deal from both sides."""
    from games.espionage.match import options_for, summarize
    from tui.kit.commands.match_games import plan_match

    plan = plan_match(INFO.id, options_for(spies), summarize, (first, second), move_seconds)
    print_tally(play_match(plan, games, seed, record), plan.names, "played", as_json)
