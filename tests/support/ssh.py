"""A real server on a loopback port, and SSH clients with terminal screens."""

import asyncio
import re
import subprocess
import threading
import time
from contextlib import suppress
from functools import cache

import asyncssh
import psutil
import pyte

from tests.support.menus import MenuKeys
from tests.support.terminal import GLYPHCADE, drain_ssh_clients
from tui.server.batching import batching_loop

PATIENCE = 40


@cache
def _loop():
    loop = batching_loop()  # Or a crowd of clients would cost as much as their server.
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def finish(awaitable, timeout=40):
    async def wait():
        return await awaitable

    return asyncio.run_coroutine_threadsafe(wait(), _loop()).result(timeout)


def until(condition, explain=str, timeout=PATIENCE):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, explain()
        drain_ssh_clients()
        time.sleep(0.02)
    return result


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


class Server:
    def __init__(self, folder, *flags, **limits):
        flags = [*flags, *(f"--limit={name}={value}" for name, value in limits.items())]
        self.log_path = folder / "server.log"
        with self.log_path.open("a") as log:
            command = [*GLYPHCADE, "serve", "--port", "0", *map(str, flags)]
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        self.greeting = self.process.stdout.readline() + self.process.stdout.readline()
        if "--metrics-port" in flags:
            self.metrics = re.search(r"(http\S+)/metrics", self.process.stdout.readline())[1]
        if "--web-port" in flags:
            self.site = re.search(r"http\S+", self.process.stdout.readline())[0]
        self.port = int(re.search(r"-p (\d+)", self.greeting)[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        while self.process.poll() is None:  # A second signal cuts the players' warning short.
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(0.2)
        self.process.communicate(timeout=20)
        assert "Traceback" not in self.log, self.log

    @property
    def log(self):
        return self.log_path.read_text()

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def players(self):
        family, children = self.descendants(), psutil.Process(self.process.pid).children()
        return [each for each in family if each not in children]

    def connect(self, key, name="ann", port=None, **options):
        """With no key, as a guest."""
        keys = {"client_keys": [key]} if key else {"client_keys": None, "password": ""}
        own = {"known_hosts": None, "config": None, "agent_path": None, "username": name}
        return finish(asyncssh.connect("127.0.0.1", port or self.port, **own, **keys | options))

    def client(self, key, name="ann", command=None, **options):
        return Client(self.connect(key, name), command, **options)


class RemoteScreen(MenuKeys):
    """What a server has sent, by either door."""

    def __init__(self, size):
        self.output, self.closed = bytearray(), False
        self.screen = pyte.Screen(*size)
        self._stream, self._fed = pyte.ByteStream(self.screen), 0

    @property
    def text(self):
        fresh = bytes(self.output[self._fed :])
        self._fed += len(fresh)
        self._stream.feed(re.sub(rb"\x1b\[[<>=][\d;]*u", b"", fresh))
        return "\n".join(self.screen.display)

    def call(self, function, *arguments):
        _loop().call_soon_threadsafe(function, *arguments)
        return self

    def until(self, condition):
        until(condition, lambda: f"gave up waiting; the screen shows:\n{self.text}")

    def expect(self, text):
        until(lambda: text in self.text, lambda: f"no {text!r} in\n{self.text}")
        return self


class Client(RemoteScreen, asyncssh.SSHClientSession):
    def __init__(self, connection, command=None, size=(80, 24), term="xterm-256color", **options):
        super().__init__(size)
        self.connection = connection
        terminal = {"term_type": term, "term_size": size} if term else {}
        opening = connection.create_session(
            lambda: self, command, encoding=None, **terminal | options
        )
        self.channel, _ = finish(opening)

    def data_received(self, data, datatype):
        self.output += data

    def connection_lost(self, error):
        self.closed = True

    def send(self, keys):
        return self.call(self.channel.write, keys.encode() if isinstance(keys, str) else keys)

    def drop(self):
        self.call(self.connection.abort)

    def last_words(self):
        until(lambda: self.closed, lambda: self.text)
        return self.output[-200:].decode(errors="replace")
