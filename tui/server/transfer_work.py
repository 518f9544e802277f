"""The process that reads or writes one file for a player, within its budget of CPU and memory."""

import os
import resource
import signal
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from pkgutil import resolve_name

from games import GAME_IDS
from saves.crash_log import log_crash
from saves.database import Database, OnError, Refused, StoreError, player_lock
from saves.location import data_folder
from saves.postgres.database import PostgresDatabase
from saves.postgres.relay import RelayedLink
from saves.profile import Profile
from saves.sqlite import SqliteDatabase
from saves.transfer.exporting import export_profile
from saves.transfer.importing import check_export
from saves.transfer.unranked import add_unranked, refuse_overfilling
from textfiles.text import BadFile
from tui.games.registry import find_bad_keys, ui_of
from tui.kit.look.glyphs import printable
from tui.kit.today import today
from tui.screens.game_ui import SetReader
from tui.server.launch_arguments import StoreAccess
from tui.server.log import StoreErrorLog
from tui.server.transfer_job import FILE_NAME, Job, Outcome

WRITING_SECONDS = 1.5
"""The CPU that may be spent while the store is locked, since everyone's saves wait for it."""
MEMORY_BYTES = 1_000_000_000
"""How far the process may grow."""
FILE = Path(FILE_NAME)


def work_on(job: Job, folder: Path, access: StoreAccess | None) -> Outcome:
    home, remarks = data_folder(), list[str]()
    os.chdir(folder)
    tempfile.tempdir = str(folder)  # The server clears it away, even if this process is killed.
    _limit_memory()
    _limit_cpu(job.limits.transfer_cpu_seconds)
    work = {"export": _export, "import": _import, "add-set": _add_set}[job.command]
    has_succeeded, words = False, "The arcade cannot do that just now. Please try again later."
    try:
        with closing(_open_store(home, access, StoreErrorLog(job.command))) as database:
            words = work(Profile(database, job.profile), job, remarks.append)
        has_succeeded = True
    except Refused as refusal:
        words = str(refusal)
    except BadFile as error:
        words = f"Nothing was added: {error}"
    except MemoryError:
        words = "That takes more memory than this arcade gives to one file."
    except StoreError:
        pass  # It has been logged, and its text names the server's files.
    except Exception as error:
        log_crash(error)
    return Outcome(has_succeeded, printable(words), list(map(printable, remarks)))


def _open_store(home: Path, access: StoreAccess | None, on_error: OnError) -> Database:
    if access:
        return PostgresDatabase(RelayedLink(access.statements, access.name), on_error)
    return SqliteDatabase(home, on_error)


def _limit_cpu(seconds: float) -> None:
    """SIGPROF ends the process wherever it is, and the store then undoes what it had begun."""
    signal.setitimer(signal.ITIMER_PROF, seconds)


def _limit_memory() -> None:
    pages = int(Path("/proc/self/statm").read_text().split()[0])
    most = pages * resource.getpagesize() + MEMORY_BYTES
    resource.setrlimit(resource.RLIMIT_AS, (most, resource.getrlimit(resource.RLIMIT_AS)[1]))


def _export(profile: Profile, job: Job, remark: Callable[[str], object]) -> str:
    summary = export_profile(profile, FILE, unranks_secrets=True)
    if summary.unranked:
        games = f"{summary.unranked} unfinished game{'s' * (summary.unranked > 1)}"
        remark(f"The file holds the secrets of {games}, which can no longer be ranked here.")
    return f"Exported the profile of {summary.name} ({summary.counts})."


def _import(profile: Profile, job: Job, remark: Callable[[str], object]) -> str:
    export = check_export(FILE, find_bad_keys)
    _limit_cpu(WRITING_SECONDS)
    summary = add_unranked(profile, export, today(), job.limits.stored_bytes)
    if summary.unknown:
        remark(f"This arcade cannot use: {', '.join(summary.unknown[:10])}.")
    return f"Imported into {profile.name} ({summary.counts}). They are unranked here."


def _add_set(profile: Profile, job: Job, remark: Callable[[str], object]) -> str:
    reader = next(filter(None, (ui_of(it).set_reader for it in GAME_IDS)))
    read: SetReader = resolve_name(reader)
    keep = read(FILE, job.arguments, remark)
    _limit_cpu(WRITING_SECONDS)
    with profile.database.transaction(player_lock(profile.id)):
        words = keep(profile)
        refuse_overfilling(profile, job.limits.stored_bytes)
    return words
