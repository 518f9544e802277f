"""The operator's `glyphcade admin`."""

from typing import Annotated, TypeAlias

import typer
from rich.cells import set_cell_size

from games import GAME_IDS, game_info
from saves.notices import Kind, notice, post_notice
from saves.presence import Visitor, visitors
from saves.settings import LONGEST_NAME
from tui.kit.commands.arguments import AsJson, File, examples, own_profile, print_json
from tui.kit.commands.errors import BadUsage
from tui.kit.look.glyphs import printable

LONGEST_NOTICE = 60
Key: TypeAlias = Annotated[str, typer.Argument(metavar="SHA256:FINGERPRINT")]

admin = typer.Typer(help="Look after a server, while it runs.", no_args_is_help=True)


@admin.command(epilog=examples("admin status"))
def status(as_json: AsJson = False) -> None:
    """Show who is on, and what they are doing."""
    with own_profile() as operator:
        present = visitors(operator.database)
    if as_json:
        print_json([visitor._asdict() for visitor in present])
        return
    for visitor in present:
        name = set_cell_size(printable(visitor.name), LONGEST_NAME)
        print(f"{name} {visitor.address:<15} {visitor.seconds // 60:>4} min  {_doing(visitor)}")
    print(f"{len(present)} on, {sum(visitor.guest for visitor in present)} of them as guests.")


def _doing(visitor: Visitor) -> str:
    if visitor.watching:
        return f"watching {printable(visitor.watching)}"
    if visitor.game is None:
        return "in the menus"
    title = game_info(visitor.game).short_title if visitor.game in GAME_IDS else visitor.game
    return f"playing {title}{' at a table' * visitor.at_table}"


@admin.command(epilog=examples("admin motd 'A tournament on Friday!'", "admin motd ''"))
def motd(text: Annotated[str | None, typer.Argument(metavar="[TEXT]")] = None) -> None:
    """Show or set the message of the day, which each player gets on arriving."""
    if text is not None:
        _post("message of the day", text)
        return
    with own_profile() as operator:
        message = notice(operator.database, "message of the day")
    print(printable(message.text) if message else "There is no message of the day.")


@admin.command(epilog=examples("admin announce 'Closing for an upgrade in ten minutes.'"))
def announce(text: Annotated[str, typer.Argument(metavar="TEXT")]) -> None:
    """Tell everyone who is on now."""
    _post("announcement", text)


def _post(kind: Kind, text: str) -> None:
    if len(text := " ".join(text.split())) > LONGEST_NOTICE:
        raise BadUsage(f"that has {len(text)} characters, and the footer holds {LONGEST_NOTICE}")
    with own_profile() as operator:
        post_notice(operator.database, kind, printable(text))


@admin.command(epilog=examples("admin players"))
def players(as_json: AsJson = False) -> None:
    """List the accounts and their keys."""
    from saves.accounts import Accounts

    with own_profile() as operator:
        accounts = Accounts(operator.database).all()
    if as_json:
        print_json([account._asdict() for account in accounts])
        return
    for name, keys, banned, stored in accounts:
        listed = (f"{key} (banned)" if key in banned else key for key in keys)
        print(f"{printable(name):<20} {stored / 1000:>7.0f} kB  {' '.join(listed)}")


@admin.command(epilog=examples("admin ban SHA256:2bV…"))
def ban(
    key: Key, lift: Annotated[bool, typer.Option("--lift", help="End the ban.")] = False
) -> None:
    """Shut a key out, at once."""
    from saves.accounts import Accounts

    if not key.startswith("SHA256:"):
        raise BadUsage("give a key's fingerprint, as admin players lists it")
    with own_profile() as operator:
        Accounts(operator.database).ban(key.strip(), is_banned=not lift)


@admin.command(epilog=examples("admin backup monday.sqlite"))
def backup(file: File) -> None:
    """Copy the whole store, as it is at one moment, to a new file."""
    if file.exists():
        raise BadUsage(f"{file} exists already; choose another name")
    with own_profile() as operator:
        operator.database.back_up(file)
