"""The page that the arcade is played in, and the WebSocket that it opens."""

import re
import time
from collections.abc import Callable
from typing import cast, get_args

import msgspec
from aiohttp import web

from games import GAME_IDS, game_info
from saves.replays import Replays
from tui.kit.look.glyphs import printable
from tui.online.visit import Visit
from tui.screens.links import Kind, Link
from tui.server.session import Sessions
from tui.server.store import StoreThreads
from tui.server.web.connection import BrowserConnection, Size
from tui.server.web.guards import Guards, refuse_crawler
from tui.server.web.pages import NOBODY
from tui.server.web.plain_connection import PlainConnection
from tui.server.web.rendering import page
from tui.server.web.signing_in import SigningIn, set_cookie

KINDS = "|".join(get_args(Kind))
LINK = re.compile(rf"/({KINDS})/([\w-]{{1,40}})", re.ASCII)
TITLES = {
    "game": "A game in play",
    "replay": "A replay",
    "table": "A seat at a table",
    "room": "A room in the Workshop",
}
"""For a link's preview. They say nothing of what the link leads to, which may be hidden."""


class Playing:
    def __init__(
        self,
        sessions: Sessions,
        store: StoreThreads,
        guards: Guards,
        signing_in: SigningIn,
        on_closed: Callable[[str], None],
    ) -> None:
        self._sessions, self._store, self._guards = sessions, store, guards
        self._signing_in, self._on_closed = signing_in, on_closed

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._page),
            web.get(f"/{{kind:{KINDS}}}/{{name}}", self._page),
            web.get("/ws", self._socket, allow_head=False),
        ]

    async def _page(self, request: web.Request) -> web.Response:
        """Serve the terminal. Only its title depends on the link, which its socket opens."""
        link, signing_in = _link_in(request.path), self._signing_in
        if request.path != "/" and not link:
            raise web.HTTPNotFound
        if not signing_in.may_play(await signing_in.identify(request)):
            return signing_in.form(request.path, 403)
        return page("play", title=await self._title_of(link) if link else "", games=GAME_IDS)

    async def _title_of(self, link: Link) -> str:
        if link.kind == "play":
            return game_info(link.name).title
        if link.kind == "replay" and (
            players := await self._store.read(lambda it: Replays(it, NOBODY).players_of(link.name))
        ):
            return f"A replay by {printable(', '.join(players))}"
        return TITLES[link.kind]

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        origin, signing_in = self._guards.own_origin(request), self._signing_in
        refuse_crawler(request)
        try:
            size = msgspec.convert(dict(request.query), Size, strict=False)
        except msgspec.ValidationError:
            raise web.HTTPBadRequest(reason="That is no size for a window.") from None
        client = await signing_in.identify(request)
        if not (await signing_in.may_look(client) and signing_in.may_play(client)):
            raise web.HTTPForbidden(reason="This browser has not signed in.")
        who, began = client.who, time.monotonic()
        visit = Visit(
            client.browser,
            who.address,
            signing_in.accounts_a_day(client),
            gives_codes=not signing_in.is_private,
            site=self._sessions.public_url or origin,
            link=_link_in(request.query.get("path", "")),
        )
        connection = BrowserConnection(self._sessions, self._store, who, request)
        set_cookie(connection.socket, client.cookie, origin)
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
