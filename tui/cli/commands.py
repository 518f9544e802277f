"""The tree of commands."""

import gc
import sys
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated, NoReturn

import typer

from games import GAME_IDS, package_of
from tui.cli import doctor, play, records, replay, serve
from tui.cli.admin.commands import admin
from tui.kit.commands.arguments import examples
from tui.kit.commands.errors import BAD_USAGE, BadUsage
from tui.kit.commands.pages import OPENER

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


@app.callback(
    invoke_without_command=True,
    epilog=examples("", "play parasites", "--colors 256 --ascii", "scores --json"),
)
def arcade(
    invocation: typer.Context,
    colors: play.Colors = None,
    ascii_only: play.AsciiOnly = False,
    no_sound: play.NoSound = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An arcade of games for the terminal. With no command, it opens."""
    if version:
        print("glyphcade", import_module("importlib.metadata").version("glyphcade"))
        raise typer.Exit
    invocation.obj = play.overrides_of(colors, ascii_only, no_sound)
    invocation.meta[OPENER] = partial(play.open_page, invocation.obj)
    if invocation.invoked_subcommand is None:
        play.play(invocation)
    elif invocation.invoked_subcommand != "play":
        gc.enable()


app.command(epilog=play.EXAMPLES)(play.play)
app.command(epilog=replay.EXAMPLES)(replay.replay)
app.command(epilog=examples("scores", "scores parasites --json"))(records.scores)
app.add_typer(records.profile, name="profile")
app.command(epilog=examples("doctor"))(doctor.doctor)
app.command(epilog=serve.EXAMPLES)(serve.serve)
app.add_typer(admin, name="admin")
for game_id in GAME_IDS:
    if find_spec(module := f"tui.games.{package_of(game_id)}.commands"):
        app.add_typer(import_module(module).app, name=game_id)
    if find_spec(module := f"tui.games.{package_of(game_id)}.admin"):
        admin.add_typer(import_module(module).app)


def obey_arguments() -> NoReturn:
    try:
        sys.exit(app(prog_name="glyphcade", standalone_mode=False) or 0)
    except typer.TyperException as error:
        words = error.format_message()
        if not words.startswith("Usage:"):
            is_unquoted = "extra argument" in words and any("exec:" in it for it in sys.argv)
            advice = "put a command of several words in quotes" if is_unquoted else "see --help"
            raise BadUsage(f"{words[:1].lower()}{words[1:].rstrip('.')}; {advice}") from None
        print(words, file=sys.stderr)  # A group of commands was given none, so this is its help.
        sys.exit(BAD_USAGE)
