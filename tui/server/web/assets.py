"""The files that pages load. Each is made once, when it is first asked for."""

import asyncio
import gzip
import hashlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

from aiohttp import hdrs, web

from games import GAME_IDS
from saves.accounts import DAY
from tui.server.web import art, sounds

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}
LASTING = ".svg", ".ttf"
"""A browser asks about the others each time, since after an upgrade they must change together."""
OWN, LENT = files("tui.server.web") / "static", files("textual_serve") / "static"
BUNDLES_PROGRAM = b'(()=>{"use strict";var e=i(72)'
BUNDLES_MODULES = {"Terminal": 856, "CanvasAddon": 880, "Unicode11Addon": 544}
"""Where the pinned textual-serve has them."""


class Asset(NamedTuple):
    plain: bytes
    gzipped: bytes
    tag: str


def xterm() -> bytes:
    """Serve the libraries in textual-serve's bundle, without the program that ends it.

    That keeps its terminal to itself, so a page could neither fit it nor connect it again.
    """
    bundle = (LENT / "js" / "textual.js").read_bytes()
    exports = ",".join(f"{name}:i({number}).{name}" for name, number in BUNDLES_MODULES.items())
    return bundle[: bundle.rindex(BUNDLES_PROGRAM)] + f"window.xterm={{{exports}}}}})();".encode()


def _makers() -> dict[str, Callable[[], bytes]]:
    makers: dict[str, Callable[[], bytes]] = {
        **{it.name: it.read_bytes for it in OWN.iterdir()},
        "xterm.js": xterm,
        "xterm.css": (LENT / "css" / "xterm.css").read_bytes,
        "mono.ttf": (LENT / "fonts" / "RobotoMono-VariableFont_wght.ttf").read_bytes,
        "logo.svg": partial(art.logo, "Glyphcade"),
        "icon.svg": partial(art.logo, "G"),
    }
    for game in GAME_IDS:
        makers[f"{game}/poster.svg"] = partial(art.poster, game)
        makers |= {f"{game}/{name}": make for name, make in sounds.makers_for(game).items()}
    return makers


class Assets:
    def __init__(self) -> None:
        self._makers, self._thread = _makers(), ThreadPoolExecutor(1)
        self._made: dict[str, Future[Asset]] = {}

    async def serve(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in self._makers:
            raise web.HTTPNotFound
        if name not in self._made:
            self._made[name] = self._thread.submit(self._make, name)
        asset = await asyncio.shield(asyncio.wrap_future(self._made[name]))
        keeping = f"max-age={DAY}" if name.endswith(LASTING) else "no-cache"
        headers = {"Cache-Control": keeping, "ETag": asset.tag, "Vary": "Accept-Encoding"}
        if request.headers.get(hdrs.IF_NONE_MATCH) == asset.tag:
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = TYPES[PurePath(name).suffix]
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            return web.Response(body=asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=asset.plain, headers=headers)

    def _make(self, name: str) -> Asset:
        plain = self._makers[name]()
        return Asset(
            plain, gzip.compress(plain, 6), f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
        )
