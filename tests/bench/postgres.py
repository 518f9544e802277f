"""The server on PostgreSQL, with a year's play in it."""

import statistics
import subprocess
import time
from contextlib import contextmanager

import psutil

from saves.location import data_folder
from tests.bench.a_year import years_store
from tests.bench.report import Row, ratio
from tests.bench.server import cpu_of, crowds, start_playing, stir, written
from tests.support.machines import Network
from tests.support.postgres import Postgres
from tests.support.ssh import Server, new_key
from tests.support.terminal import ENTER, GLYPHCADE, LEFT, RIGHT

PLAYERS, SECONDS = 10, 45
ESCAPE = "\x1b"
CONNECTIONS = "SELECT count(*) FROM pg_stat_activity WHERE application_name LIKE 'glyphcade%'"
COUNTERS = """SELECT xact_commit, tup_inserted + tup_updated + tup_deleted,
                  pg_current_wal_lsn() - '0/0'
              FROM pg_stat_database WHERE datname = current_database()"""


@contextmanager
def a_year_on_postgres():
    """Give a PostgreSQL with its usual settings, the store's URL, and a row about the copying."""
    years_store(data_folder())
    with Postgres(is_durable=True) as postgres:
        url, began = postgres.empty_database(), time.monotonic()
        copied = subprocess.run([*GLYPHCADE, "admin", "copy", url], capture_output=True)
        took = f"{time.monotonic() - began:.0f} s"
        assert not copied.returncode, copied.stderr
        postgres.ask("VACUUM ANALYZE", url)  # Or autovacuum would do it while it is measured.
        postgres.ask("CHECKPOINT")
        ((size,),) = postgres.ask("SELECT pg_database_size(current_database())", url)
        yield postgres, url, Row("admin copy", took, f"{size / 1e6:.0f} MB", "", "checked", True)


def playing(folder):
    with a_year_on_postgres() as (postgres, url, copying):
        yield copying
        with Server(folder, "--database", url) as server:
            yield from crowds(server, url)
            ((held,),) = postgres.ask(CONNECTIONS)
            yield Row("Connections that the server holds", str(held), "", "", "≤ 97", held <= 97)


def load(folder):
    """What one more player adds, beside a server with nobody on."""
    with a_year_on_postgres() as (postgres, url, copying):
        yield copying

        def each_second(clients):
            stir(clients, 12)  # PostgreSQL publishes its counts up to 10 s late.
            before, began = counts(), time.monotonic()
            stir(clients, SECONDS)
            return [
                (b - a) / (time.monotonic() - began) for a, b in zip(before, counts(), strict=True)
            ]

        def counts():
            master = psutil.Process(postgres.process.pid)
            cpu = cpu_of(master.children()) + sum(master.cpu_times()[:4])
            return [*map(float, postgres.ask(COUNTERS, url)[0]), cpu]

        with Server(folder, "--database", url) as server:
            alone = each_second([])
            crowded = each_second(clients := [start_playing(server) for _ in range(PLAYERS)])
            paused = sum(b"Paused" in it.output for it in clients)
        yield Row(
            "Games that stalled, and so count too little", str(paused), "", "", "0", not paused
        )
        units = ("transactions", 1), ("rows written", 1), ("kB of WAL", 1e-3), ("ms of CPU", 1e3)
        for (unit, scale), idle, busy in zip(units, alone, crowded, strict=True):
            each, own = (busy - idle) / PLAYERS * scale, f"{idle * scale:.2f} for the machine"
            yield Row(f"A second of Sneak Ops: {unit}", f"{each:.2f}", own, "", "", True)


def distance(folder):
    def key_to_paint(client):
        samples = []
        for key in (LEFT, RIGHT) * 100:
            since, began = len(client.output), time.perf_counter()
            written(client.send(key), "\x1b", since)
            samples.append(time.perf_counter() - began)
            time.sleep(0.1)
        return statistics.quantiles(samples, n=20)[-1] * 1000

    def key_to_page(server, item, heading):
        client, samples = server.client(new_key()), []
        client.expect("▸ Sneak Ops").point_at(item)
        for _ in range(15):
            since, began = len(client.output), time.perf_counter()
            written(client.send(ENTER), heading, since)
            samples.append(time.perf_counter() - began)
            client.expect("Back").send(ESCAPE).expect(f"▸ {item}")
            time.sleep(0.5)
        client.drop()
        return statistics.median(samples) * 1000

    def measure(server):
        return {
            "Enter to a title screen": key_to_page(server, "Once A Pawn", "Credits"),
            "Enter to the lobby": key_to_page(server, "Tables", "Play with others"),
            "Key to paint in play, 95th centile": key_to_paint(start_playing(server)),
        }

    with Postgres() as postgres, Network(postgres, postgres.new_store(), 0.02) as network:
        with Server(folder, "--database", network.url) as server:
            far = measure(server)
        with Server(folder) as server:
            near = measure(server)
    for name in far:
        yield ratio(
            f"{name}, 20 ms from PostgreSQL, beside SQLite", far[name], near[name], "ms", 1.5
        )
