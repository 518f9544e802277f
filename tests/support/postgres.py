"""A PostgreSQL of the tests' own, in a temporary folder. It listens only on a socket there."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path

from saves.opening import operators_profile

PASSWORD = "open-sesame-7"
PATIENCE = 90


def programs():
    """Find the folder of PostgreSQL's programs, which Debian keeps off the path."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or next(reversed(debians), None)
    return Path(initdb).resolve().parent if initdb and sys.platform == "linux" else None


class Postgres:
    def __init__(self, is_durable=False):
        """Unless it is durable it never waits for the disk, and is otherwise as it comes."""
        self.folder = Path(tempfile.mkdtemp(prefix="glyphcade-pg-", dir="/tmp"))  # It is short.
        self.socket = self.folder / ".s.PGSQL.5432"
        self._settings = [] if is_durable else ["-F", "--full_page_writes=off"]
        self._numbers, self._has_template = count(), False
        (secret := self.folder / "password").write_text(PASSWORD)
        # PostgreSQL refuses to run as root.
        self._as = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}
        for path in (self.folder, secret) if self._as else ():
            os.chown(path, 65534, 65534)
        flags = "-U arcade -A scram-sha-256 -E UTF8 --no-locale --no-sync --pwfile password"
        assert self._run("initdb", *flags.split()).wait() == 0, self.log
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE)
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def start(self):
        import psycopg

        self.process = self._run("postgres", "-k", self.folder, "-h", "", *self._settings)
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return self.ask("SELECT 1")
            except psycopg.OperationalError:
                assert self.process.poll() is None and time.monotonic() < deadline, self.log
                time.sleep(0.05)

    def stop(self):
        """Shut down as systemd would have it, cutting every connection."""
        self.process.send_signal(signal.SIGINT)
        self.process.wait(PATIENCE)

    def url(self, name):
        return f"postgresql://arcade:{PASSWORD}@/{name}?host={self.folder}&connect_timeout=30"

    def ask(self, query, url=None):
        import psycopg

        with closing(psycopg.connect(url or self.url("postgres"), autocommit=True)) as connection:
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description else []

    def empty_database(self, like="template1"):
        self.ask(f"CREATE DATABASE {(name := f'arcade{next(self._numbers)}')} TEMPLATE {like}")
        return self.url(name)

    def new_store(self):
        """Make a database that has its tables already, which is quicker, and return its URL."""
        if not self._has_template:
            self.ask("CREATE DATABASE prepared")
            with operators_profile(self.url("prepared")):
                self._has_template = True
        return self.empty_database(like="prepared")

    def drop(self, url):
        self.ask(f"DROP DATABASE {url.partition('?')[0].rpartition('/')[2]} WITH (FORCE)")

    def _run(self, program, *arguments):
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                [programs() / program, "-D", "data", *arguments],
                cwd=self.folder,
                env={"LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._as,
            )
