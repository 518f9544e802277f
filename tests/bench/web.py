"""The web door beside SSH, at the socket, on loopback."""

import os
import statistics
import threading
import time
from contextlib import ExitStack, closing

import psutil

from saves.location import data_folder
from saves.sqlite import SqliteDatabase
from tests.bench.report import Row, ratio
from tests.bench.server import cpu_of, everything, start_playing, stir, written
from tests.support.ssh import Client, Server, new_key, until
from tests.support.terminal import RIGHT
from tests.support.web import WEB, Visitor
from tui.server.ssh_packets import send_no_empty_packets

PLAYERS, SECONDS = 5, 30
REPORT_BYTES = 8000


class Stamped(bytearray):
    """A client's output, which notes when the next of it arrives."""

    def await_next(self):
        self.has_come = threading.Event()

    def __iadd__(self, data):
        if not self.has_come.is_set():
            self.came = time.perf_counter()
            self.has_come.set()
        return super().__iadd__(data)


class Reporting(bytearray):
    """A client's output, which says how much of it is drawn as the page does."""

    client, reported = None, 0

    def __iadd__(self, data):
        super().__iadd__(data)
        if len(self) - self.reported >= REPORT_BYTES:
            self.reported = len(self)
            self.client.say("drawn", len(self))
        return self


def in_a_browser(server, name, game):
    (visitor := Visitor(server)).sign_up(name)
    return written(visitor.play(f"/play/{game}"), "Credits")


def latency(folder):
    """Two players take turns to move the cursor in Once A Pawn."""
    with Server(folder, *WEB) as server:
        send_no_empty_packets(connection := server.connect(new_key()))
        clients = in_a_browser(server, "web", "once-a-pawn"), Client(connection, "once-a-pawn")
        for client in clients:
            client.expect("Credits").choose("New match").expect("Against").point_at("Against")
            written(client.send(RIGHT * 2).choose("Start"), "Moves")
        time.sleep(2)
        samples = [], []
        for key in "lh" * 200:
            for client, own in zip(clients, samples, strict=True):
                (output := Stamped()).await_next()
                client.output, began = output, time.perf_counter()
                client.send(key)
                assert output.has_come.wait(30)
                own.append((output.came - began) * 1000)
                time.sleep(0.02)
        yield ratio("Key to changed cells, beside SSH", *map(statistics.median, samples), "ms", 1.5)


def playing(folder):
    """Two servers at once, so that both have the same machine, with players of Sneak Ops."""
    with ExitStack() as stack:
        servers = []
        for door in ("web", "ssh"):
            os.environ["GLYPHCADE_HOME"] = str(folder / door)
            servers.append(stack.enter_context(Server(folder, *WEB)))
        web = [in_a_browser(servers[0], f"web{it}", "sneak-ops") for it in range(PLAYERS)]
        for client in web:
            written(client.choose("Start"), "Mission")
            output = Reporting(client.output)
            output.client, client.output = client, output
        ssh = [start_playing(servers[1]) for _ in range(PLAYERS)]
        stir(web + ssh, 3)
        families = [everything(it) for it in servers]
        measured = [*families, *(it[:1] for it in families)]
        before = [cpu_of(it) for it in measured]
        stir(web + ssh, SECONDS)
        assert not any("Paused" in it.text for it in web + ssh), "the machine is too busy"
        costs = [
            (cpu_of(it) - was) / SECONDS / PLAYERS * 1000
            for it, was in zip(measured, before, strict=True)
        ]
        yield ratio("The server's CPU for a player, beside SSH", *costs[:2], "ms/s", 1.2)
        yield ratio("Of that, the process that holds the socket", *costs[2:], "ms/s", 1.2)


def churn(folder):
    """A visitor's rows in the store last ten minutes, which are here made to pass at once."""
    with Server(folder, *WEB) as server, closing(SqliteDatabase(data_folder())) as database:
        process = psutil.Process(server.process.pid)

        def come_and_go(count):
            ended = server.log.count("\n") + count
            for number in range(count):
                client = Visitor(server).play()
                (written(client, "Settings") if number % 5 == 0 else client).drop()
            until(lambda: server.log.count("\n") >= ended and not server.players(), timeout=120)
            time.sleep(2)
            database.execute("UPDATE profiles SET kept_until = 0")
            rows = "SELECT 1 FROM profiles WHERE guest = 1 UNION SELECT 1 FROM browsers"
            until(
                lambda: not database.execute(rows),
                lambda: "some visitors have been kept",
                timeout=60,
            )
            return sum(it.num_fds() for it in everything(server)), process.memory_info().rss / 1e6

        before, after = come_and_go(500), come_and_go(500)
        descriptors, megabytes = after[0] - before[0], after[1] - before[1]
        left = f"0 processes, 0 visitors, {descriptors} descriptors, {megabytes:.1f} MB"
        what = "Left behind by a second 500 WebSockets opened and dropped"
        yield Row(what, left, "", "", "none", descriptors == 0 and megabytes < 1)
