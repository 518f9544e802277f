"""`glyphcade serve`, and the operator's `glyphcade admin`."""

import sys
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from saves.location import data_folder
from textfiles.text import quoted
from tui.kit.commands.arguments import AsJson, File, examples, option, own_profile, print_json
from tui.kit.commands.errors import BadUsage
from tui.kit.commands.working_folder import leave_working_folder
from tui.kit.look.glyphs import printable
from tui.kit.today import today

EXAMPLES = examples("serve", "serve --host 0.0.0.0 --limit connections=50")
Key: TypeAlias = Annotated[str, typer.Argument(metavar="SHA256:FINGERPRINT")]

admin = typer.Typer(help="Look after a server, while it runs.", no_args_is_help=True)


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")
    ] = 2222,
    authorized_keys: Annotated[Path | None, option("FILE", "Admit only these keys.")] = None,
    limits: Annotated[
        list[str] | None, option("NAME=VALUE", "Change a limit. Repeatable.", "--limit")
    ] = None,
) -> None:
    """Open the arcade to anyone with ssh."""
    if sys.platform != "linux":
        raise BadUsage("the server needs Linux")
    import asyncio

    from tui.server.server import Server
    from tui.server.ssh import host_key

    today()
    authorized_keys = authorized_keys and authorized_keys.absolute()
    leave_working_folder()
    with own_profile() as operator:
        server = Server(operator.database, dict(map(_limit, limits or [])), authorized_keys)
        key = host_key(data_folder() / "ssh_host_key")
        try:
            asyncio.run(server.serve(host, port, key))
        except OSError as error:
            raise BadUsage(
                f"cannot listen on {quoted(host)}, port {port}: {error.strerror}"
            ) from None


def _limit(pair: str) -> tuple[str, int]:
    from tui.online.limits import Limits

    name, _, value = (part.strip() for part in pair.lower().replace("-", "_").partition("="))
    if name not in Limits.__struct_fields__:
        raise BadUsage(
            f"there is no limit {quoted(name)}; there are: {', '.join(Limits.__struct_fields__)}"
        )
    if not (value.isdecimal() and len(value) < 13 and int(value)):
        raise BadUsage(f"--limit {name} takes a whole number above 0, not {quoted(value)}")
    return name, int(value)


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
