"""What every request must pass: who sent it, from which page, and how often."""

import re
import time
from collections import Counter
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import hdrs, web

from saves.addresses import LOOPBACK, network_of
from tui.server.connections import Connections
from tui.server.web.options import WebOptions, origin_of

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Server": "Glyphcade",
    "X-Content-Type-Options": "nosniff",
}
CRAWLER = re.compile(r"bot[/-]|crawler|spider|\+http", re.IGNORECASE)
UNKNOWN_NAME = "This arcade does not go by that name. Its operator can set one with --public-url."
OTHER_SITE = "That came from a page which is not the arcade's own."


class Guards:
    def __init__(self, options: WebOptions, public_url: str, connections: Connections) -> None:
        self._options, self._public_url, self._connections = options, public_url, connections
        self._minute = 0
        self._requests: Counter[str] = Counter()

    def address_of(self, request: web.Request) -> str:
        """Go back along X-Forwarded-For, but only for as long as each hop is a named proxy."""
        address = _plain_address(request.remote or "") or ""
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, [])).split(",")
        while hops and self._is_proxy(address) and (hop := _plain_address(hops.pop())):
            address = hop
        return address

    def check_host(self, request: web.Request) -> None:
        """Keep a stranger's site from reaching loopback by pointing its own name there."""
        if self._options.host not in (*LOOPBACK, "localhost") or self._is_proxy(request.remote):
            return
        with suppress(ValueError):
            name = urlsplit(f"//{request.host}").hostname or ""
            if _plain_address(name) or name in ("localhost", urlsplit(self._public_url).hostname):
                return
        raise web.HTTPMisdirectedRequest(reason=UNKNOWN_NAME)

    def own_origin(self, request: web.Request) -> str:
        """Return the site of the page that sent a request, which must be this one."""
        with suppress(ValueError):
            origin = origin_of(request.headers.get(hdrs.ORIGIN, ""))
            scheme, host = origin.split("://")
            is_public_host = host == urlsplit(self._public_url).netloc
            if origin == self._public_url or (
                not is_public_host and origin == origin_of(f"{scheme}://{request.host}")
            ):
                return origin
        raise web.HTTPForbidden(reason=OTHER_SITE)

    def count(self, request: web.Request) -> None:
        """Count a request that costs a visit to the store, and refuse one too many."""
        if self._minute != (minute := int(time.monotonic() // 60)):
            self._minute, self._requests = minute, Counter()
        network = network_of(address := self.address_of(request))
        self._requests[network] += 1
        if self._requests[network] > self._connections.limit_for(address, "requests_per_address"):
            words = "Your address has asked for too much. Please wait a minute."
            raise web.HTTPTooManyRequests(reason=words, headers={hdrs.RETRY_AFTER: "60"})

    def _is_proxy(self, address: str | None) -> bool:
        plain = _plain_address(address or "")
        return plain is not None and any(ip_address(plain) in it for it in self._options.proxies)


def refuse_crawler(request: web.Request) -> None:
    if CRAWLER.search(request.headers.get(hdrs.USER_AGENT, "")):
        raise web.HTTPForbidden(reason="The games are for people.")


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")


def _plain_address(text: str) -> str | None:
    with suppress(ValueError):
        address = ip_address(text.strip().partition("%")[0])
        return str(getattr(address, "ipv4_mapped", None) or address)
    return None
