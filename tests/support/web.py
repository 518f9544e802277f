"""The web door's protocol without a browser: requests with a cookie, and a WebSocket's screen."""

import asyncio
import json
import re
from contextlib import suppress
from socket import SHUT_RDWR
from typing import NamedTuple

import aiohttp

from tests.support.ssh import RemoteScreen, finish, until
from tests.support.terminal import ENTER

WEB = "--web-port", 0
COOKIE = "glyphcade"
TOLD = re.compile(rb"\x1b\]7700;(.*?)\x07")


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Visitor:
    """It keeps its cookie. `headers` go with all that it asks for."""

    def __init__(self, server, **headers):
        self.site, self.cookie = server.site, None
        self.headers = {"Origin": self.site} | {k.replace("_", "-"): v for k, v in headers.items()}

    def get(self, path):
        return finish(self._ask("GET", path))

    def post(self, path, **form):
        return finish(self._ask("POST", path, data=form))

    def play(self, path="/", size=(80, 24)):
        """It raises WSServerHandshakeError if the socket is refused."""
        return WebClient(self, path, size)

    def sign_up(self, name):
        client = self.play().expect("Settings").choose("Choose a name").expect("This browser will")
        return client.send(name + ENTER).expect(f"{name} ·")

    def session(self):
        async def keep_cookie(_session, _context, ended):
            if cookie := ended.response.cookies.get(COOKIE):
                self.cookie = cookie

        tracing = aiohttp.TraceConfig()
        tracing.on_request_end.append(keep_cookie)
        own = {"Cookie": f"{COOKIE}={self.cookie.value}"} if self.cookie else {}
        headers = {name: it for name, it in (self.headers | own).items() if it is not None}
        return aiohttp.ClientSession(headers=headers, trace_configs=[tracing])

    async def _ask(self, method, path, **options):
        async with self.session() as session:
            got = await session.request(method, self.site + path, allow_redirects=False, **options)
            return Answer(got.status, got.headers, await got.read())


class WebClient(RemoteScreen):
    def __init__(self, visitor, path, size):
        super().__init__(size)
        self.ending = None
        finish(self._connect(visitor, {"path": path, "width": size[0], "height": size[1]}))

    async def _connect(self, visitor, query):
        self._session = visitor.session()
        try:
            self.socket = await self._session.ws_connect(f"{visitor.site}/ws", params=query)
        except aiohttp.ClientError:
            await self._session.close()
            raise
        self._outbox = asyncio.Queue()
        self._tasks = asyncio.create_task(self._read()), asyncio.create_task(self._write())

    async def _read(self):
        try:
            async for message in self.socket:
                if message.type == aiohttp.WSMsgType.BINARY:
                    self.output += message.data
                elif message.type == aiohttp.WSMsgType.TEXT:
                    self.ending = json.loads(message.data)[1]
        finally:
            self._tasks[1].cancel()
            await self._session.close()
            self.closed = True

    async def _write(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self._outbox.get())

    def send_text(self, text):
        return self.call(self._outbox.put_nowait, text)

    def say(self, *message):
        return self.send_text(json.dumps(message))

    def send(self, keys):
        return self.say("stdin", keys)

    def told(self, kind):
        """What the arcade has told the page of its sound or its screen."""
        messages = map(json.loads, TOLD.findall(bytes(self.output)))
        return [content for its, content in messages if its == kind]

    def link(self, kind):
        """Wait for the address bar to show a link of that kind."""

        def path():
            paths = [it["path"] for it in self.told("screen")[-1:]]
            return next((it for it in paths if it.startswith(f"/{kind}/")), None)

        return until(path, lambda: self.text)

    def drop(self):
        """With no goodbye."""
        self.call(self._cut_off)

    def _cut_off(self):
        if wire := self.socket.get_extra_info("socket"):
            with suppress(OSError):
                wire.shutdown(SHUT_RDWR)

    def last_words(self):
        until(lambda: self.closed, lambda: self.text)
        return self.ending and self.ending["words"]
