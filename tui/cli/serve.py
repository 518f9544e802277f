"""`glyphcade serve`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from saves.addresses import Network
from saves.database import Database
from saves.location import HOST_KEY_FILE, data_folder
from saves.opening import DATABASE_VARIABLE
from textfiles.text import quoted
from tui.cli.admin.common import DatabaseUrl, moderating, use_database
from tui.kit.commands.arguments import examples, option
from tui.kit.commands.errors import BadUsage
from tui.kit.commands.working_folder import leave_working_folder
from tui.kit.today import today

if TYPE_CHECKING:
    from tui.online.limits import Limits
    from tui.server.host_key import HostKey
    from tui.server.store import StoreThreads

EXAMPLES = examples("serve", "serve --web-port 8080", "serve --host 0.0.0.0 --limit connections=50")


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")
    ] = 2222,
    public_ssh: Annotated[
        str | None, option("HOST[:PORT]", "Where players connect, for the commands they are shown.")
    ] = None,
    web_port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Serve the arcade to browsers there."),
    ] = None,
    web_host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where that listens.")
    ] = "127.0.0.1",
    public_url: Annotated[
        str | None, option("URL", "Where browsers find it, for the links that players share.")
    ] = None,
    web_proxies: Annotated[
        list[str] | None,
        option("ADDRESS", "Believe this proxy's X-Forwarded-For. Repeatable.", "--web-proxy"),
    ] = None,
    database: DatabaseUrl = None,
    balancers: Annotated[
        list[str] | None,
        option("ADDRESS", "Take the PROXY protocol from it. Repeatable.", "--proxy-protocol"),
    ] = None,
    authorized_keys: Annotated[Path | None, option("FILE", "Admit only these keys.")] = None,
    no_guests: Annotated[
        bool, typer.Option("--no-guests", help="Admit only those who have or make an account.")
    ] = False,
    limits: Annotated[
        list[str] | None, option("NAME=VALUE", "Change a limit. Repeatable.", "--limit")
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Serve /metrics and /health there."),
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where those listen.")
    ] = "127.0.0.1",
) -> None:
    """Open the arcade to anyone with ssh, or with a browser."""
    if sys.platform != "linux":
        raise BadUsage("the server needs Linux")
    import asyncio

    from tui.online.limits import Limits
    from tui.server.batching import batching_loop
    from tui.server.server import Server
    from tui.server.ssh_address import SshAddress
    from tui.server.web.options import WebOptions, origin_of

    today()
    try:
        public = SshAddress() if public_ssh is None else SshAddress.parse(public_ssh)
    except ValueError:
        raise BadUsage("--public-ssh takes HOST or HOST:PORT, such as example.org:22") from None
    try:
        site = "" if public_url is None else origin_of(public_url)
    except ValueError:
        raise BadUsage(
            "--public-url takes a site with no path, such as https://example.org"
        ) from None
    forwarders = [_network("--web-proxy", it) for it in web_proxies or []]
    named_balancers = [_network("--proxy-protocol", it) for it in balancers or []]
    changed = dict(map(_limit, limits or []))
    use_database(database)
    authorized_keys = authorized_keys and authorized_keys.absolute()
    leave_working_folder()
    with moderating() as moderation:  # This makes the store, or brings it up to date.
        store, key = _store_and_key(moderation.database, Limits(**changed))
        server = Server(store, changed, authorized_keys, not no_guests, site, named_balancers)
        if no_guests:
            moderation.log("serve --no-guests")
        if metrics_port is not None:
            with _listening_on(metrics_host, metrics_port):
                server.serve_metrics(metrics_host, metrics_port)
        if web_port is not None:
            with _listening_on(web_host, web_port):
                server.open_web_door(WebOptions(web_host, web_port, forwarders))
    with _listening_on(host, port), asyncio.Runner(loop_factory=batching_loop) as runner:
        runner.run(server.serve(host, port, key, public))


def _store_and_key(database: Database, limits: "Limits") -> tuple["StoreThreads", "HostKey"]:
    from saves.postgres.database import PostgresDatabase
    from tui.server.agreeing import keep_shared_time, shared_host_key
    from tui.server.host_key import host_key
    from tui.server.store import SharedStoreThreads, StoreThreads

    folder = data_folder()
    if not isinstance(database, PostgresDatabase):
        return StoreThreads(folder), host_key(folder / HOST_KEY_FILE)
    keep_shared_time(database)
    url = os.environ.pop(DATABASE_VARIABLE)  # No player's process has any use for it.
    store = SharedStoreThreads(folder, url, limits.database_connections)
    return store, shared_host_key(database, folder / HOST_KEY_FILE)


@contextmanager
def _listening_on(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadUsage(f"cannot listen on {quoted(host)}, port {port}: {error.strerror}") from None


def _network(flag: str, text: str) -> Network:
    try:
        return ip_network(text.strip(), strict=False)
    except ValueError:
        raise BadUsage(f"{flag} takes an address or a network, not {quoted(text)}") from None


def _limit(pair: str) -> tuple[str, int]:
    from tui.online.limits import Limits

    name, _, value = (part.strip() for part in pair.lower().replace("-", "_").partition("="))
    if name not in Limits.__struct_fields__:
        raise BadUsage(
            f"there is no limit {quoted(name)}; there are: {', '.join(Limits.__struct_fields__)}"
        )
    if not (value.isdecimal() and len(value) < 13 and int(value)):
        raise BadUsage(f"--limit {name} takes a whole number above 0, not {quoted(value)}")
    return name, int(value)
