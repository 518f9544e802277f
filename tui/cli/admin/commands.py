"""The tree of the operator's commands."""

from collections.abc import Callable

import typer

from tui.cli.admin import accounts, bans, reports, running, store, workshop
from tui.cli.admin.common import use_database
from tui.kit.commands.arguments import examples

admin = typer.Typer(help="Look after a server, while it runs.", no_args_is_help=True)
admin.callback()(use_database)


def _add(command: Callable[..., None], *lines: str) -> None:
    admin.command(epilog=examples(*(f"admin {line}" for line in lines)))(command)


_add(running.status, "status")
_add(accounts.players, "players")
_add(accounts.show, "show alice", "show 203.0.113.0/24")
_add(reports.reports, "reports", "reports --close 3")
_add(bans.kick, "kick alice --reason 'Mind your language'")
_add(bans.ban, "ban alice --for 7d --reason Spam", "ban 203.0.113.0/24", "ban SHA256:2bV… --lift")
_add(bans.bans, "bans")
_add(accounts.rename, "rename rudename Newcomer --lock")
_add(accounts.remove, "remove alice", "remove alice --score 3fa9c2d41b7e0a55")
_add(workshop.rooms, "rooms", "rooms alice")
_add(workshop.remove_room, "remove-room k7m2x9 --reason Spam")
_add(accounts.add_key, "add-key alice id_ed25519.pub --replace", "add-key alice")
_add(reports.log, "log", "log alice")
_add(running.motd, "motd 'A tournament on Friday!'", "motd ''")
_add(running.announce, "announce 'Closing for an upgrade in ten minutes.'")
_add(store.backup, "backup monday.sqlite")
_add(store.copy, "copy postgresql://arcade@db.example.org/arcade")
_add(store.time_zone, "time-zone", "time-zone Europe/Oslo")
