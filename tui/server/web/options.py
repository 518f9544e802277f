"""What the operator says about the web door."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from saves.addresses import Network

USUAL_PORTS = {"http": 80, "https": 443}


class WebOptions(NamedTuple):
    host: str
    port: int
    proxies: Sequence[Network]
    """Those whose X-Forwarded-For is believed."""


def origin_of(url: str) -> str:
    """Write a site's address as a browser's Origin header would, or raise ValueError."""
    parts = urlsplit(url.strip())
    host = (parts.hostname or "").encode("idna").decode()
    has_more = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in USUAL_PORTS or has_more or not re.fullmatch(r"[\w.:-]+", host):
        raise ValueError(url)
    port = "" if parts.port in (None, USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{bracketed(host)}{port}"


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
