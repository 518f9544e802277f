"""The server under load, over real SSH on loopback."""

import asyncio
import itertools
import os
import socket
import statistics
import time

import psutil

from saves.location import data_folder
from saves.opening import operators_profile
from tests.bench.a_year import years_store
from tests.bench.report import Row, ratio
from tests.support.ssh import Client, Server, finish, new_key, until
from tests.support.terminal import DOWN, GLYPHCADE, LEFT, RIGHT, UP, Terminal
from tui.server.ssh_packets import describe_no_packets, send_no_empty_packets

SECONDS = 13
KEYS = UP, RIGHT, UP, LEFT, DOWN
CROWDS = [int(it) for it in os.environ.get("CROWDS", "20 80 110 130 150").split()]


def written(client, text, since=0):
    """Without pyte, which would cost the load generator more than the game costs the server."""
    deadline = time.monotonic() + 60
    while text.encode() not in client.output[since:]:
        assert time.monotonic() < deadline, client.text
        time.sleep(0.001)
    return client


def cpu_of(processes):
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def everything(server):
    return [psutil.Process(server.process.pid), *server.descendants()]


def start_playing(server, port=None):
    """Sneak Ops is the heavier of the real-time games, and a death does not end it."""
    connection = server.connect(new_key(), port=port)
    send_no_empty_packets(connection)  # Nor does OpenSSH.
    describe_no_packets()
    client = written(Client(connection, "sneak-ops"), "Credits")
    return written(client.choose("Start"), "Mission")


def stir(clients, seconds):
    """Four keys a second each."""
    keys, end = itertools.cycle(KEYS), time.monotonic() + seconds
    while time.monotonic() < end:
        for client in clients:
            client.send(next(keys))
        time.sleep(0.25)


def press(clients, key):
    """On the clients' own thread, which is then woken once for them all."""
    for client in clients:
        client.channel.write(key.encode())


def saved_ticks(database):
    query = "SELECT uid, tick FROM suspended WHERE profile IN (SELECT profile FROM presence)"
    return dict(database.execute(query))


def slowest_rate(clients, pacer, url):
    """From each game's autosaves. One that stalls into a pause saves no more, and gets 0."""
    with operators_profile(url) as operator:
        database = operator.database
        last, end = saved_ticks(database), time.monotonic() + SECONDS
        seen = {uid: [] for uid in last}
        for beat in itertools.count():
            for uid, tick in saved_ticks(database).items():
                if tick != last[uid]:
                    seen[uid].append((time.monotonic(), tick))
                    last[uid] = tick
            pacer.call(press, clients[beat % 5 :: 5], KEYS[beat // 5 % 5])
            if beat % 2:
                pacer.send((LEFT, RIGHT)[beat // 8 % 2])
            if time.monotonic() > end:
                break
            time.sleep(0.05)
        rates = [
            (saves[-1][1] - saves[0][1]) / (saves[-1][0] - saves[0][0]) if len(saves) > 2 else 0
            for saves in seen.values()
        ]
        return min(rates)


def playing(folder):
    years_store(data_folder())
    with Server(folder) as server:
        yield from crowds(server)


def crowds(server, url=""):
    """Only a frame that changes something is sent, so frames are counted for one player who paces
    up and down in sprites, and whose every frame differs from the last.
    """
    pacer, clients = start_playing(server).send("+"), []
    for players in CROWDS:
        clients += [start_playing(server) for _ in range(len(clients) + 1, players)]
        stir(clients, 3)
        family, began = everything(server), time.monotonic()
        before, own_before, since = cpu_of(family), time.process_time(), len(pacer.output)
        rate, took = slowest_rate(clients, pacer, url), time.monotonic() - began
        frames = pacer.output.count(b"\x1b[0m", since) / took
        cpu, own = (cpu_of(family) - before) / took, (time.process_time() - own_before) / took
        yield Row(
            f"{players} in real-time games: the slowest",
            f"{rate:.1f} ticks/s",
            f"server {cpu:.0%} of a core, generator {own:.0%}",
            f"{frames:.1f} frames/s",
            "≥ 29, ≥ 10",
            rate >= 29 and round(frames) >= 10,
        )
        if rate < 29:
            break


def starting(folder):
    homes, samples = (folder / "year", folder / "empty"), ([], [])
    years_store(homes[0])
    for _ in range(5):
        for home, own in zip(homes, samples, strict=True):
            os.environ["GLYPHCADE_HOME"], began = str(home), time.perf_counter()
            with Server(folder) as server:
                written(server.client(new_key()), "Settings")
                own.append(time.perf_counter() - began)
    what = "Starting a server, to its first player's first paint, beside an empty store"
    yield ratio(what, *map(statistics.median, samples), "s", 1.5)


def idling(folder):
    with Server(folder) as server:
        for _ in range(150):
            written(server.client(new_key()), "Settings")
        time.sleep(2)
        family = everything(server)
        before = cpu_of(family)
        time.sleep(5)
        cpu = (cpu_of(family) - before) / 5
        each = sum(it.memory_full_info().pss for it in family) / 150 / 1e6
        yield Row(
            "150 idle on the home screen: PSS each",
            f"{each:.1f} MB",
            f"{cpu:.1%} of a core in all",
            "",
            "≤ 25 MB",
            each <= 25,
        )


def connecting(folder):
    with Server(folder) as server:
        remote, local = [], []
        for _ in range(11):
            key, began = new_key(), time.perf_counter()
            written(server.client(key), "Settings").drop()
            remote.append(time.perf_counter() - began)
            with Terminal(GLYPHCADE) as terminal:
                local.append(terminal.seconds_until_written("Settings", since=terminal.started))
        yield ratio(
            "Connecting to first paint, beside a local launch",
            *(statistics.median(it) * 1000 for it in (remote, local)),
            "ms",
            1,
        )

        def key_to_paint():
            samples = []
            for key in "lh" * 60:
                since, began = len(player.output), time.perf_counter()
                written(player.send(key), "\x1b", since)
                samples.append(time.perf_counter() - began)
                time.sleep(0.02)
            return statistics.median(samples) * 1000

        def match():
            client = written(server.client(new_key(), command="once-a-pawn"), "Credits")
            client.choose("New match").expect("Against").point_at("Against").send(RIGHT * 2)
            return written(client.choose("Start"), "Moves")

        player, neighbour = match(), match()
        alone = key_to_paint()

        async def keep_thinking():
            """A hint is the hard AI's move, and one can be asked for again and again."""
            while True:
                neighbour.send("v")
                await asyncio.sleep(0.005)

        family, began = server.players(), time.monotonic()
        task, before = finish(_started(keep_thinking())), cpu_of(family)
        beside = key_to_paint()
        busy = (cpu_of(family) - before) / (time.monotonic() - began)
        neighbour.call(task.cancel)
        yield ratio(
            f"Key to paint while a neighbour's hard AI thinks ({busy:.0%} of a core)",
            beside,
            alone,
            "ms",
            1.5,
        )


async def _started(coroutine):
    return asyncio.ensure_future(coroutine)


async def _throttle(reader, writer, bytes_a_second):
    while data := await reader.read(1024):
        writer.write(data)
        await asyncio.sleep(len(data) / bytes_a_second)
    writer.close()


def slow_link(folder):
    with Server(folder) as server:
        for megabits in (1, 0.05):

            async def proxy(reader, writer, rate=megabits * 125_000):
                far = socket.socket()
                far.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                far.connect(("127.0.0.1", server.port))
                far_reader, far_writer = await asyncio.open_connection(sock=far, limit=1024)
                await asyncio.gather(
                    _throttle(reader, far_writer, 1e9), _throttle(far_reader, writer, rate)
                )

            listener = finish(asyncio.start_server(proxy, "127.0.0.1", 0))
            client, lags = (
                start_playing(server, listener.sockets[0].getsockname()[1]),
                [],
            )
            for _ in range(3):
                stir([client], 5)
                began = time.perf_counter()
                written(client.send("p"), "Paused", len(client.output))
                lags.append(time.perf_counter() - began)
                client.send("p")
            words = ", ".join(f"{lag:.2f}" for lag in lags)
            yield Row(
                f"At {megabits} Mbit/s: key to the pause menu after 5, 10, 15 s",
                f"{words} s",
                "",
                "",
                "not growing",
                lags[-1] < lags[-2] * 1.2 + 0.1,
            )
            client.drop()
            client.call(listener.close)


def churn(folder):
    with Server(folder) as server:
        process = psutil.Process(server.process.pid)

        def come_and_go(count):
            for number in range(count):
                client = server.client(None)
                (written(client, "Settings") if number % 5 == 0 else client).drop()
            until(lambda: not server.players(), timeout=60)
            time.sleep(1)
            return sum(it.num_fds() for it in everything(server)), process.memory_info().rss / 1e6

        before, after = come_and_go(500), come_and_go(500)
        left = f"0 processes, {after[0] - before[0]} descriptors, {after[1] - before[1]:.1f} MB"
        yield Row(
            "Left behind by a second 500 connections opened and dropped",
            left,
            "",
            "",
            "none",
            after[0] == before[0] and after[1] < before[1] + 1,
        )
