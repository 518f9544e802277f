"""The web door: its addresses, and what each request passes on the way to one."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from saves.addresses import Network
from saves.database import Refused, StoreError
from tui.screens.links import Kind
from tui.server.authorized_keys import AuthorizedKeys
from tui.server.connections import Connections
from tui.server.log import log
from tui.server.proxy_protocol import BehindBalancer
from tui.server.session import Sessions
from tui.server.store import StoreThreads
from tui.server.web.assets import Assets
from tui.server.web.connection import LINGER_SECONDS
from tui.server.web.guards import Guards, add_headers
from tui.server.web.options import WebOptions, bracketed
from tui.server.web.pages import Pages
from tui.server.web.plain_connection import PlainConnection
from tui.server.web.playing import Playing
from tui.server.web.rendering import page
from tui.server.web.signing_in import SigningIn

BACKLOG = 1024
LONGEST_FORM = 4096
ROBOTS = "User-agent: *\nDisallow: /ws\n" + "".join(f"Disallow: /{it}/\n" for it in get_args(Kind))
OPEN_TO_ALL = "/link", "/ws"


class WebDoor:
    def __init__(
        self,
        options: WebOptions,
        sessions: Sessions,
        store: StoreThreads,
        keys: AuthorizedKeys | None,
        on_closed: Callable[[str], None],
    ) -> None:
        """Take the port, or raise OSError. `on_closed` gets a line for the log about each
        WebSocket that ends.
        """
        family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
        self._bound = socket.create_server((options.host, options.port), family=family)
        self.port = self._bound.getsockname()[1]
        self.address = f"http://{bracketed(options.host)}:{self.port}"
        self._proxies, limits = options.proxies, sessions.admission.limits
        self._guards = Guards(options, sessions.public_url, sessions.admission.connections)
        self._signing_in = SigningIn(sessions.admission, store, self._guards, keys)
        # A browser opens several at once, and a proxy is everyone, so only their total is limited.
        self._plain = Connections({"logins": limits.logins, "connections_per_address": sys.maxsize})
        app = web.Application(middlewares=[self._guard], client_max_size=LONGEST_FORM)
        app.on_response_prepare.append(add_headers)
        app.add_routes(
            [
                *Playing(sessions, store, self._guards, self._signing_in, on_closed).routes(),
                *self._signing_in.routes(),
                *Pages(store, self._signing_in).routes(),
                web.get("/robots.txt", self._robots, name="robots"),
                web.get("/static/{name:.+}", Assets().serve, name="static"),
            ]
        )
        logging.getLogger("aiohttp.server").addFilter(_is_own_fault)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            auto_decompress=False,
            keepalive_timeout=limits.login_seconds,
            shutdown_timeout=LINGER_SECONDS,
        )

    async def listen(self, balancers: Sequence[Network]) -> None:
        await self._runner.setup()
        loop = asyncio.get_running_loop()
        # A proxy that uses X-Forwarded-For sends no PROXY header.
        accept = partial(BehindBalancer, self._accept, balancers, but=self._proxies)
        self._listener = await loop.create_server(accept, sock=self._bound, backlog=BACKLOG)

    def stop_listening(self) -> None:
        self._listener.close()

    async def close_connections(self) -> None:
        await self._runner.cleanup()

    def _accept(self) -> asyncio.Protocol:
        assert self._runner.server
        return PlainConnection(self._runner.server(), self._plain)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._guards.check_host(request)
            if request.match_info.route.name in ("static", "robots"):
                return await handler(request)
            self._guards.count(request)
            signing_in = self._signing_in
            is_shut = signing_in.is_private and request.path not in OPEN_TO_ALL
            if is_shut and not await signing_in.may_look(await signing_in.identify(request)):
                return signing_in.form(request.rel_url.raw_path, 403)
            return await handler(request)
        except web.HTTPError as error:
            if request.path == "/ws" and error.status != 429:
                log(f"{self._guards.address_of(request)} was refused a WebSocket: {error.reason}")
            return _error_page(error)
        except Refused as refusal:
            return page("trouble", 403, words=str(refusal))
        except StoreError:
            return page("trouble", 503, words="The arcade cannot answer just now.")

    async def _robots(self, request: web.Request) -> web.Response:
        return web.Response(text=ROBOTS)


def _error_page(error: web.HTTPError) -> web.Response:
    words = "There is no such page." if error.reason == "Not Found" else error.reason
    response = page("trouble", error.status, words=words)
    for header in (hdrs.RETRY_AFTER, hdrs.ALLOW):
        if header in error.headers:
            response.headers[header] = error.headers[header]
    return response


def _is_own_fault(record: logging.LogRecord) -> bool:
    """Leave out of the log the noise that any public port gets."""
    return not (
        record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError)
    )
