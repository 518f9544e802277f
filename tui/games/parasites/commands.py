"""`glyphcade parasites`."""

from typing import Annotated

import typer

from games import load_game
from games.parasites import INFO
from tui.kit.commands.arguments import AsJson, checked_seed, examples, print_json

app = typer.Typer(help="Tools for Parasites.", no_args_is_help=True)


@app.command(epilog=examples("parasites cave --seed 7 --level 3"))
def cave(
    seed: Annotated[int, typer.Option(metavar="N", help="The game's seed.")] = 0,
    level: Annotated[int, typer.Option(metavar="N", help="Which of its caves.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Print a cave: X is boundary, # flesh and . open."""
    from games.parasites.levels import cave_rows

    game = load_game(INFO.id)
    rows = cave_rows(game.start(checked_seed(seed), game.check_options({"level": level})).cave)
    if as_json:
        print_json({"seed": seed, "level": level, "rows": rows})
    else:
        print("\n".join(rows))
