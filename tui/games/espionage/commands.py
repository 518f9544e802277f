"""`glyphcade espionage`."""

from typing import Annotated

import typer

from games.espionage import GRADES, INFO
from tui.kit.commands.arguments import (
    AsJson,
    checked_choice,
    checked_seed,
    examples,
    option,
    print_json,
)
from tui.kit.commands.errors import BadUsage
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
from tui.kit.today import parse_date, today

app = typer.Typer(help="Tools for Espionage.", no_args_is_help=True)

BOT_HELP = "random, easy, normal, hard or master; or hard without one card, as in hard-no-bait."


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


@app.command(epilog=examples("espionage case", "espionage case --seed 7 --grade hard --json"))
def case(
    date: Annotated[str | None, option("YYYY-MM-DD", "Whose case. The default is today.")] = None,
    seed: Annotated[int | None, option("N", "Print this seed's case instead.")] = None,
    grade: Annotated[str | None, option("|".join(GRADES), "The grade of a seed's case.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a case file, without its answer."""
    from games import open_run
    from games.engine.setups import daily_game, free_game
    from games.espionage.cases.observation import case_as_data
    from games.espionage.rules import GAME
    from tui.games.espionage.cases.printing import printed

    if seed is not None and date is not None:
        raise BadUsage("--seed and --date each choose the case; give one of them")
    if seed is not None:
        options = {"case": checked_choice(grade or "medium", "grade", GRADES)}
        setup = free_game(GAME, checked_seed(seed), options, today(), chosen=True)
    elif grade is not None:
        raise BadUsage("--grade goes with --seed, since a day's case has its own")
    else:
        setup = daily_game(GAME, parse_date(date, "--date") if date else today(), {}, today())
    dealt = open_run(setup).view().case
    if as_json:
        which = {"date": setup.date.isoformat()} if setup.daily else {"seed": setup.seed}
        print_json(which | case_as_data(dealt))
    else:
        print(printed(dealt, str(setup.date) if setup.daily else f"seed {setup.seed}"))
