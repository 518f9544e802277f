"""The store as a whole: backing it up, moving it to PostgreSQL, and its time zone."""

import tempfile
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from saves.agreed import agreed, impose
from saves.database import Refused
from saves.location import HOST_KEY_FILE, data_folder
from saves.opening import database_url, open_pool, operators_profile
from saves.presence import visitors
from saves.sqlite import FILE_NAME, SqliteDatabase
from textfiles.text import quoted, reading, writing
from tui.cli.admin.common import moderating, say
from tui.kit.commands.arguments import File
from tui.kit.commands.errors import BadUsage
from tui.kit.today import is_time_zone, own_time_zone


def backup(file: File) -> None:
    """Copy the whole store, as it is at one moment, to a new file."""
    if file.exists():
        raise BadUsage(f"{file} exists already; choose another name")
    if not (url := database_url()):
        with closing(SqliteDatabase(data_folder())) as database:
            database.back_up(file)
        return
    with operators_profile(url), closing(open_pool(url)) as pool, writing(file):
        from saves.postgres.copying import copy_to_sqlite

        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            with closing(SqliteDatabase(Path(folder))) as database:
                copy_to_sqlite(pool, database)
            (made := Path(folder, FILE_NAME)).chmod(0o600)  # It holds the host key.
            made.rename(file)


def copy(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty PostgreSQL database.")],
) -> None:
    """Copy the arcade in the data folder to PostgreSQL, and check every row."""
    folder = data_folder()
    with closing(open_pool(url)) as pool:
        from saves.postgres.copying import copy_to_postgres

        if not (folder / FILE_NAME).exists():
            raise BadUsage(f"there is no arcade in {folder} to copy; set GLYPHCADE_HOME")
        with closing(SqliteDatabase(folder)) as source, operators_profile(url) as target:
            source.refuse_damage()
            key = _own_host_key()
            try:
                copy_to_postgres(source, pool, lambda table, rows: say(f"{rows:>10,}  {table}"))
            except Refused as refusal:
                raise BadUsage(str(refusal)) from None
            if key:
                impose(target.database, "ssh host key", key)
            say(f"Copied to {pool.name}, where every row reads back the same.")
            if playing := len(visitors(source)):
                say(f"The old server has {playing} on. What they do from now on is not copied.")


def _own_host_key() -> str | None:
    with reading(path := data_folder() / HOST_KEY_FILE):
        return path.read_text(errors="replace") if path.exists() else None


def time_zone(name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None) -> None:
    """Show or set the time zone in which the days of an arcade on PostgreSQL begin."""
    if not database_url():
        raise BadUsage("without a database, days begin by this machine's time zone; set TZ")
    if name is not None and not is_time_zone(name):
        raise BadUsage(f"{quoted(name)} is no time zone here; write one like Europe/Oslo")
    with moderating() as moderation:
        if name is None:
            say(agreed(moderation.database, "time zone") or f"{own_time_zone()}, so far")
            return
        impose(moderation.database, "time zone", name)
        moderation.log("set the time zone", detail=name)
    say(f"Days will begin by {name} time. Restart every machine.")
