"""Who a browser is, by its cookie, and the forms that give it an account."""

import re
import secrets
import time
from contextlib import suppress
from typing import NamedTuple

from aiohttp import hdrs, web

from saves.accounts import DAY, Accounts
from saves.browsers import Browser, Browsers, id_of
from saves.database import Refused
from saves.settings import LONGEST_NAME, BadName
from tui.server.admission import Admission, Identity, NoGuests
from tui.server.authorized_keys import AuthorizedKeys
from tui.server.store import StoreThreads
from tui.server.web.guards import Guards
from tui.server.web.rendering import page

COOKIE = "glyphcade"
COOKIE_SECONDS = 400 * DAY
"""The longest that browsers allow. Each visit begins it again."""
OWN_PATH = re.compile(r"(/[\w%.~-]+)+", re.ASCII)
MAKES = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}
SYSTEMS = "iPhone", "iPad", "Android", "Windows", "Mac", "Linux"


class Client(NamedTuple):
    """The browser that sent a request."""

    who: Identity
    browser: str
    """Its id in the store, which is the hash of its cookie."""
    cookie: str
    """The one that it sent, if the store knows that. Otherwise a new one, which it did not pick."""
    known: Browser | None


class SigningIn:
    def __init__(
        self, admission: Admission, store: StoreThreads, guards: Guards, keys: AuthorizedKeys | None
    ) -> None:
        self._admission, self._store, self._guards, self._keys = admission, store, guards, keys
        self.is_private = keys is not None
        self._takes_names = not (self.is_private or admission.takes_guests)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/link", self._show_form), web.post("/link", self._take_form)]

    async def identify(self, request: web.Request) -> Client:
        sent = request.cookies.get(COOKIE, "")
        known = await self._store.read(lambda it: Browsers(it).find(id_of(sent))) if sent else None
        cookie = sent if known else new_cookie()
        account = known.profile if known and not known.is_visitor else None
        address, browser = self._guards.address_of(request), id_of(cookie)
        who = Identity(address, _label_of(request), account=account, browser=browser)
        return Client(who, browser, cookie, known)

    async def may_look(self, client: Client) -> bool:
        """Where only some keys are admitted, a browser must share its account with one of them.

        A certificate cannot be checked again, so for that a link code lasts a day.
        """
        if not self._keys:
            return True
        if not ((known := client.known) and client.who.account):
            return False
        await self._admission.refuse_unwelcome(client.who)
        own = await self._store.read(lambda database: Accounts(database).keys_of(known.profile))
        is_lately_linked = bool(own) and known.linked > time.time() - DAY
        return self._keys.admits_any(own, client.who.address) or (
            is_lately_linked and self._keys.has_authority
        )

    def may_play(self, client: Client) -> bool:
        return self._admission.takes_guests or not client.who.is_guest

    def accounts_a_day(self, client: Client) -> int:
        return self._admission.connections.limit_for(client.who.address, "accounts_per_address")

    def form(self, onward: str, status: int = 200, **said: str) -> web.Response:
        """Show the ways in. `onward` is where the browser was going."""
        return page(
            "link",
            status,
            onward=_own_path(onward),
            is_private=self.is_private,
            takes_names=self._takes_names,
            longest_name=LONGEST_NAME,
            said=said,
        )

    async def _show_form(self, request: web.Request) -> web.Response:
        return self.form("/")

    async def _take_form(self, request: web.Request) -> web.Response:
        origin, client = self._guards.own_origin(request), await self.identify(request)
        try:
            fields = {name: str(it) for name, it in (await request.post()).items()}
        except (ValueError, LookupError):
            raise web.HTTPBadRequest(reason="That form could not be read.") from None
        onward, name, code = (fields.get(it, "") for it in ("onward", "name", "code"))
        try:
            if "name" in fields and self._takes_names:
                cookie = await self._sign_up(client, name)
            else:
                cookie = await self._link(client, code)
        except BadName as error:
            return self.form(onward, 400, name=name, trouble=f"Not that one: {error}.")
        except Refused as refusal:
            return self.form(onward, 400, name=name, code=code, trouble=str(refusal))
        response = web.Response(status=303, headers={hdrs.LOCATION: _own_path(onward)})
        set_cookie(response, cookie, origin)
        return response

    async def _sign_up(self, client: Client, name: str) -> str:
        who, most = client.who, self.accounts_a_day(client)
        with suppress(NoGuests):
            await self._admission.refuse_unwelcome(who)
        if who.is_guest:
            await self._store.write(
                lambda it: Browsers(it).sign_up(client.browser, who.name, name, who.address, most)
            )
        return client.cookie

    async def _link(self, client: Client, code: str) -> str:
        cookie, label = new_cookie(), client.who.name
        await self._store.write(
            lambda database: Browsers(database).link(id_of(cookie), label, code, client.browser)
        )
        return cookie


def new_cookie() -> str:
    return secrets.token_urlsafe(32)


def set_cookie(response: web.StreamResponse, cookie: str, origin: str) -> None:
    is_secure = origin.startswith("https:")
    response.set_cookie(
        COOKIE, cookie, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=is_secure
    )


def _own_path(path: str) -> str:
    return path if OWN_PATH.fullmatch(path) else "/"


def _label_of(request: web.Request) -> str:
    """Name a browser so that its player can tell it from their others, in none of its own words."""
    agent = request.headers.get(hdrs.USER_AGENT, "")
    make = next((name for mark, name in MAKES.items() if mark in agent), "A browser")
    return next((f"{make} on {it}" for it in SYSTEMS if it in agent), make)
