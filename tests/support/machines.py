"""Several servers on one PostgreSQL, a network between them and it, and HAProxy in front."""

import asyncio
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.support.playing import TODAY
from tests.support.postgres import PASSWORD
from tests.support.ssh import Server, finish

BALANCER = "127.0.0.3"
HAPROXY = shutil.which("haproxy", path=f"{os.environ.get('PATH', '')}:/usr/sbin")


def machine(folder, url, *flags, environment=(), **limits):
    """Start a server with a data folder of its own."""
    folder.mkdir(exist_ok=True)
    usual = {"GLYPHCADE_HOME": str(folder / "home"), "GLYPHCADE_TODAY": TODAY.isoformat()}
    with pytest.MonkeyPatch.context() as patch:
        for name, value in (usual | dict(environment)).items():
            patch.setenv(name, value)
        return Server(folder, "--database", url, *flags, **limits)


def kill(server):
    """As a machine dies: none of its processes gets to save anything."""
    family = [psutil.Process(server.process.pid), *server.descendants()]
    for end in (psutil.Process.suspend, psutil.Process.kill):
        for each in family:
            with suppress(psutil.NoSuchProcess):
                end(each)
    server.process.wait()


class Network:
    """Carries connections to a PostgreSQL, with some seconds added to each round trip."""

    def __init__(self, postgres, url, seconds=0.0):
        self._socket, self._delay, self._flows = postgres.socket, seconds / 2, asyncio.Event()
        self._flows.set()
        self._writers = set()
        self._listener = finish(asyncio.start_server(self._connect, "127.0.0.1", 0))
        name = url.partition("?")[0].rpartition("/")[2]
        port = self._listener.sockets[0].getsockname()[1]
        self.url = f"postgresql://arcade:{PASSWORD}@127.0.0.1:{port}/{name}?connect_timeout=30"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in (self._listener, *self._writers):
            finish(_called(each.close))

    @contextmanager
    def held_up(self):
        """Nothing passes meanwhile, so whatever waits for the database waits for all of this."""
        finish(_called(self._flows.clear))
        try:
            yield
        finally:
            finish(_called(self._flows.set))

    async def _connect(self, reader, writer):
        far_reader, far_writer = await asyncio.open_unix_connection(self._socket)
        self._writers |= {writer, far_writer}
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 20):
                await asyncio.sleep(self._delay)
                await self._flows.wait()
                writer.write(data)
        writer.close()


async def _called(function):
    function()


class HAProxy:
    """It sends each connection to the next server in turn that will take it."""

    def __init__(self, folder, ports, header="send-proxy-v2"):
        with socket.create_server(("127.0.0.1", 0)) as bound:
            self.port = bound.getsockname()[1]
            (config := folder / f"haproxy-{time.monotonic_ns()}.cfg").write_text(
                f"""
                global
                    maxconn 100
                    nbthread 1
                listen arcade
                    mode tcp
                    bind fd@{bound.fileno()}
                    balance roundrobin
                    option redispatch 1
                    retries 3
                    timeout connect 30s
                    timeout client 5m
                    timeout server 5m
                    default-server source {BALANCER} {header}
                """
                + "".join(f"server m{it} 127.0.0.1:{it}\n" for it in ports)
            )
            self.process = subprocess.Popen(
                [HAPROXY, "-db", "-f", config], pass_fds=[bound.fileno()]
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
