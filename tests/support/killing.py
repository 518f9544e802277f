"""`kill -9` in the middle of migrating, importing or exporting, and what must hold afterwards."""

import lzma
import os
import signal
import sqlite3
from contextlib import closing
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from saves.profile import open_local_profile
from saves.sqlite import FILE_NAME
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tui.games.registry import find_bad_keys

RELEASED = Path(__file__).parents[1] / "released"
SOURCES = "0.1.0", "late-upgrade"
EARLIER_EXPORT = b"An earlier export."
BY_THE_CLOCK = {"untouched_since", "stamp"}


def _copy(source, name, folder):
    folder.mkdir(parents=True, exist_ok=True)
    path = RELEASED / source / name
    packed = path.with_name(f"{name}.xz")
    (folder / name).write_bytes(
        path.read_bytes() if path.exists() else lzma.decompress(packed.read_bytes())
    )


def _rows_in(folder):
    """Read a whole store, as it is, without migrating it."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        store.row_factory = sqlite3.Row
        tables = store.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {"version": store.execute("PRAGMA user_version").fetchone()[0]} | {
            table: [
                {name: it for name, it in dict(row).items() if name not in BY_THE_CLOCK}
                for row in store.execute(f"SELECT * FROM {table}")
            ]
            for (table,) in tables
        }


class Migrating:
    def prepare(self, source, folder):
        _copy(source, FILE_NAME, folder)

    def work(self, folder):
        open_local_profile(folder).database.close()

    def outcome(self, folder):
        return _rows_in(folder)


class Importing(Migrating):
    def prepare(self, source, folder):
        _copy(source, "profile.toml", folder)
        open_local_profile(folder).database.close()

    def work(self, folder):
        with closing((own := open_local_profile(folder)).database):
            import_profile(own, folder / "profile.toml", find_bad_keys)


class Exporting:
    def prepare(self, source, folder):
        _copy(source, FILE_NAME, folder)
        open_local_profile(folder).database.close()
        (folder / "export").write_bytes(EARLIER_EXPORT)

    def work(self, folder):
        with closing((own := open_local_profile(folder)).database):
            export_profile(own, folder / "export")

    def outcome(self, folder):
        return _rows_in(folder), (folder / "export").read_bytes()


JOBS = {"migrating": Migrating(), "importing": Importing(), "exporting": Exporting()}


def _work(job, folder, at_each_statement):
    connect = sqlite3.connect

    def watched(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA cache_size = 1")  # So that unfinished work reaches the disk.
        connection.set_trace_callback(at_each_statement)
        return connection

    with patch("sqlite3.connect", watched):
        job.work(folder)


@cache
def _undisturbed(name, source):
    """Return the outcomes before and after a job, and how many statements it makes."""
    job, statements = JOBS[name], []
    with TemporaryDirectory() as scratch:
        job.prepare(source, folder := Path(scratch))
        before = job.outcome(folder)
        _work(job, folder, statements.append)
        return before, job.outcome(folder), len(statements)


def kill_during(name, source, share, folder):
    """Kill a job at this share of its statements. It did all or nothing, and can be done again."""
    job, (before, after, statements) = JOBS[name], _undisturbed(name, source)
    job.prepare(source, folder)
    numbers, last = count(), round(share * (statements - 1))
    if not (victim := os.fork()):
        try:
            _work(
                job, folder, lambda _: next(numbers) == last and signal.raise_signal(signal.SIGKILL)
            )
        finally:
            os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]) == -signal.SIGKILL
    assert before != after and job.outcome(folder) in (before, after)
    job.work(folder)
    assert job.outcome(folder) == after
