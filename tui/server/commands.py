"""What `ssh HOST COMMAND` can do besides playing."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from saves.database import Refused
from tui.server.admission import Admission, Identity


class Request(NamedTuple):
    """Who asks for a command, and the way back to them."""

    admission: Admission
    who: Identity
    send: Callable[[bytes], None]


def command_for(words: Sequence[str], request: Request) -> Awaitable[str] | None:
    """Begin the command that these words name, if any. It gives its last words, or Refused."""
    match words:
        case ["link", code]:
            return _link(request, code)
        case ["replay", code]:
            return _replay(request, code)
    return None


async def _link(request: Request, code: str) -> str:
    if (key := request.who.key) is None:
        raise Refused("There is no key to add. Make one with ssh-keygen.")
    return f"This key now opens the account of {await request.admission.link(key, code)}."


async def _replay(request: Request, code: str) -> str:
    request.send((await request.admission.own_recording(request.who.key, code)).encode())
    return ""
