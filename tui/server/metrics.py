"""`--metrics-port`: a few figures for Prometheus, and a health check."""

import threading
from collections.abc import Callable, Iterable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socket import AF_INET, AF_INET6
from typing import Literal, NamedTuple


class Metric(NamedTuple):
    name: str
    kind: Literal["gauge", "counter"]
    about: str
    value: float

    def __str__(self) -> str:
        name = f"glyphcade_{self.name}"
        return f"# HELP {name} {self.about}\n# TYPE {name} {self.kind}\n{name} {self.value}\n"


def serve_metrics(
    host: str,
    port: int,
    metrics: Callable[[], Iterable[Metric]],
    trouble: Callable[[], str | None],
) -> ThreadingHTTPServer:
    """Answer from threads, so that the health check can tell that the server's loop has hung."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 5

        def do_GET(self) -> None:
            if self.path == "/metrics":
                self._answer(HTTPStatus.OK, "".join(map(str, metrics())))
            elif self.path != "/health":
                self._answer(HTTPStatus.NOT_FOUND, "There is /metrics and /health.\n")
            elif cause := trouble():
                self._answer(HTTPStatus.SERVICE_UNAVAILABLE, f"{cause}\n")
            else:
                self._answer(HTTPStatus.OK, "ok\n")

        def _answer(self, status: HTTPStatus, text: str) -> None:
            self.send_response(status)
            self.send_header("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, format: str, *arguments: object) -> None:
            """Say nothing, since these are asked for every few seconds."""

    class Server(ThreadingHTTPServer):
        address_family = AF_INET6 if ":" in host else AF_INET

    server = Server((host, port), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server
