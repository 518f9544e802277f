"""The web door: its addresses, and what each request passes on the way to one."""

import asyncio
import logging
import re
import socket
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast, get_args

import msgspec
from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from games import GAME_IDS, game_info
from saves.addresses import Network
from saves.database import Refused, StoreError
from tui.online.visit import Visit
from tui.screens.links import Kind, Link
from tui.server.authorized_keys import AuthorizedKeys
from tui.server.connections import Connections
from tui.server.log import log
from tui.server.proxy_protocol import BehindBalancer
from tui.server.session import Sessions
from tui.server.store import StoreThreads
from tui.server.web.assets import Assets
from tui.server.web.connection import LINGER_SECONDS, BrowserConnection, Size
from tui.server.web.guards import Guards, add_headers, refuse_crawler
from tui.server.web.options import WebOptions, bracketed
from tui.server.web.pages import Pages
from tui.server.web.plain_connection import PlainConnection
from tui.server.web.rendering import page
from tui.server.web.signing_in import SigningIn, set_cookie

BACKLOG = 1024
LONGEST_FORM = 4096
KINDS = "|".join(get_args(Kind))
LINK = re.compile(rf"/({KINDS})/([\w-]{{1,40}})", re.ASCII)
ROBOTS = "User-agent: *\nDisallow: /ws\n" + "".join(f"Disallow: /{it}/\n" for it in get_args(Kind))
OPEN_TO_ALL = "/link", "/ws"
TITLES = {
    "game": "A game in play",
    "replay": "A replay",
    "table": "A seat at a table",
    "room": "A room in the Workshop",
}
"""For a link's preview. It says nothing of what the link leads to, which may be hidden."""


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
        self._sessions, self._store, self._proxies = sessions, store, options.proxies
        self._on_closed, limits = on_closed, sessions.admission.limits
        self._guards = Guards(options, sessions.public_url, sessions.admission.connections)
        self._signing_in = SigningIn(sessions.admission, store, self._guards, keys)
        # A browser opens several at once, and a proxy is everyone, so only their total is limited.
        self._plain = Connections({"logins": limits.logins, "connections_per_address": sys.maxsize})
        app = web.Application(middlewares=[self._guard], client_max_size=LONGEST_FORM)
        app.on_response_prepare.append(add_headers)
        app.add_routes(
            [
                web.get("/", self._play_page),
                web.get(f"/{{kind:{KINDS}}}/{{name}}", self._play_page),
                web.get("/ws", self._socket, allow_head=False),
                web.get("/link", self._signing_in.show_form),
                web.post("/link", self._signing_in.take_form),
                web.get("/robots.txt", self._robots, name="robots"),
                web.get("/static/{name:.+}", Assets().serve, name="static"),
                *Pages(store).routes(),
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
        # One that says whose a request is by X-Forwarded-For sends no header before it.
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
            words = "There is no such page." if error.reason == "Not Found" else error.reason
            response = page("trouble", error.status, words=words)
            response.headers.update(
                {
                    it: error.headers[it]
                    for it in (hdrs.RETRY_AFTER, hdrs.ALLOW)
                    if it in error.headers
                }
            )
            return response
        except Refused as refusal:
            return page("trouble", 403, words=str(refusal))
        except StoreError:
            return page("trouble", 503, words="The arcade cannot answer just now.")

    async def _robots(self, request: web.Request) -> web.Response:
        return web.Response(text=ROBOTS)

    async def _play_page(self, request: web.Request) -> web.Response:
        """Serve the terminal. It is the same for every link, and only its socket starts a game."""
        link, signing_in = _link_in(request.path), self._signing_in
        if request.path != "/" and not link:
            raise web.HTTPNotFound
        if not signing_in.may_play(await signing_in.identify(request)):
            return signing_in.form(request.path, 403)
        title = link and (
            game_info(link.name).title if link.kind == "play" else TITLES.get(link.kind)
        )
        return page("play", title=title, games=GAME_IDS)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        origin, signing_in = self._guards.own_origin(request), self._signing_in
        refuse_crawler(request)
        try:
            size = msgspec.convert(dict(request.query), Size, strict=False)
        except msgspec.ValidationError:
            raise web.HTTPBadRequest(reason="That is no size for a window.") from None
        visitor = await signing_in.identify(request)
        if not (await signing_in.may_look(visitor) and signing_in.may_play(visitor)):
            raise web.HTTPForbidden(reason="This browser has not signed in.")
        who, began = visitor.who, time.monotonic()
        visit = Visit(
            visitor.browser,
            who.address,
            signing_in.accounts_a_day(visitor),
            gives_codes=not signing_in.is_private,
            site=self._sessions.public_url or origin,
            link=_link_in(request.query.get("path", "")),
        )
        connection = BrowserConnection(self._sessions, self._store, who, request)
        set_cookie(connection.socket, visitor.cookie, origin)
        await connection.socket.prepare(request)
        if request.transport:
            cast(PlainConnection, request.transport.get_protocol()).stop_counting()
        await connection.serve(visit, (size.width, size.height))
        ticket, outcome = connection.session.ticket, connection.session.farewell or "left"
        whose = f"player {ticket.profile}" if ticket else "-"
        self._on_closed(
            f"{who.address} {who.name!r} {whose} {time.monotonic() - began:.0f}s {outcome}"
        )
        return connection.socket


def _link_in(path: str) -> Link | None:
    """Read a link in any letter case. Tables take their codes so too."""
    if not (found := LINK.fullmatch(path.lower())):
        return None
    link = Link(cast(Kind, found[1]), found[2])
    return None if link.kind == "play" and link.name not in GAME_IDS else link


def _is_own_fault(record: logging.LogRecord) -> bool:
    """Leave out of the log the noise that any public port gets."""
    return not (
        record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError)
    )
