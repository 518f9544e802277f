"""Where players reach the server, for the commands that their screens show."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

USUAL_PORT = 22


class SshAddress(NamedTuple):
    host: str = "HOST"
    """A server cannot tell by what name it is reached."""
    port: int | None = None
    """It is `None` if it is the port that the server listens on."""

    @classmethod
    def parse(cls, text: str) -> "SshAddress":
        """Read `HOST` or `HOST:PORT`, or raise ValueError."""
        parts = urlsplit(f"//{text.strip()}")
        if not (parts.hostname and re.fullmatch(r"[\w\[][\w.:\]-]*", text.strip())):
            raise ValueError(text)
        return cls(parts.hostname, parts.port)

    def command(self, listening_on: int) -> str:
        port = self.port or listening_on
        return f"ssh {self.host}" if port == USUAL_PORT else f"ssh -p {port} {self.host}"
