"""What `ssh HOST COMMAND` can do besides playing."""

import shlex
from collections.abc import Sequence

from saves.database import Refused
from textfiles.text import quoted
from tui.server.admission import Admission, Identity
from tui.server.transfer_job import Job
from tui.server.transfers import Stream, Transfers

USAGE = {
    "export": "export > profile.toml",
    "import": "import < profile.toml",
    "add-set": "add-set NAME < words.csv",
    "replay": "replay CODE > game.jsonl",
    "link": "link CODE",
}
LONGEST_COMMAND = 500


def is_command(line: str) -> bool:
    return next(iter(line.lower().split(maxsplit=1)), "") in USAGE


class Commands:
    def __init__(self, admission: Admission) -> None:
        self._admission, self._transfers = admission, Transfers(admission.store)

    async def run(self, line: str, who: Identity, stream: Stream) -> str:
        """Do what a line asks, and return the last words for standard output. Raises Refused."""
        name, *arguments = _words_of(line)
        match name.lower(), arguments:
            case "link", [code]:
                return await self._link(who, code)
            case "replay", [code]:
                text = await self._admission.own_recording(who.key, code.lower())
                await stream.write(text.encode())
                return ""
            case "export", []:
                job = Job("export", (), await self._account_of(who), self._admission.limits)
                stream.remark(await self._transfers.run(job, stream))
                return ""
            case ("import", []) | ("add-set", [_, *_]):
                return await self._upload(who, arguments, stream)
        raise Refused(f"After the server's name, write: {USAGE[name.lower()]}")

    async def _link(self, who: Identity, code: str) -> str:
        if who.key is None:
            raise Refused("There is no key to add. Make one with ssh-keygen.")
        return f"This key now opens the account of {await self._admission.link(who.key, code)}."

    async def _upload(self, who: Identity, arguments: Sequence[str], stream: Stream) -> str:
        """A new key gets its account here, since to move in may be the first thing that it does."""
        if who.is_guest:
            raise Refused("A guest keeps nothing. For an account, run ssh-keygen once.")
        profile, limits = (await self._admission.admit(who)).profile, self._admission.limits
        job = Job("add-set" if arguments else "import", arguments, profile, limits)
        return await self._transfers.run(job, stream)

    async def _account_of(self, who: Identity) -> int:
        if (profile := await self._admission.existing_account(who)) is None:
            raise Refused("You have no account here yet, so there is nothing to export.")
        return profile


def _words_of(line: str) -> list[str]:
    if len(line) > LONGEST_COMMAND:
        raise Refused(f"A command may have {LONGEST_COMMAND} characters.")
    name, *rest = line.split(maxsplit=1)
    try:
        return [name, *shlex.split("".join(rest))]
    except ValueError:
        raise Refused(f"A quotation mark is not closed in {quoted(line)}.") from None
