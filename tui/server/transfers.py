"""Moving a profile or a set in or out. The work is done in a process of its own, one at a time."""

import asyncio
import signal
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Protocol

from saves.database import Refused
from textfiles.text import MEGABYTE
from tui.online.limits import Limits
from tui.server.launch_arguments import StoreAccess
from tui.server.process import FORK_SERVER
from tui.server.store import StoreThreads
from tui.server.transfer_job import FILE_NAME, Job, Outcome

PIECE_BYTES = 256_000
FIRST_BYTE_SECONDS = 15


class Stream(Protocol):
    """The standard input and output of a client's command."""

    async def read(self, most: int) -> bytes:
        """Read some input, or none at its end. Raises Refused if the client has gone."""

    async def write(self, output: bytes) -> None:
        """Send output, and wait until the client has taken nearly all of it."""

    def remark(self, line: str) -> None:
        """Write a line to standard error."""


def _work(job: Job, folder: Path, access: StoreAccess | None, answer: Connection) -> None:
    """Run in the job's process, so that the server itself never imports the games' rules."""
    from tui.server.transfer_work import work_on

    answer.send(work_on(job, folder, access))


class Transfers:
    def __init__(self, store: StoreThreads) -> None:
        self._store, self._turn = store, asyncio.Lock()
        self._busy: set[int] = set()

    async def run(self, job: Job, stream: Stream) -> str:
        """Do a job with the client's input or output. Return its last words, or raise Refused."""
        with self._one_for(job.profile), tempfile.TemporaryDirectory(prefix="glyphcade-") as name:
            file = Path(name, FILE_NAME)
            if job.command != "export":
                async with _in_time(job.limits):
                    await _receive(stream, file, job)
            async with self._turn:
                outcome = await _in_a_process(job, file.parent, self._store)
            for line in outcome.remarks:
                stream.remark(line)
            if not outcome.has_succeeded:
                raise Refused(outcome.last_words)
            if job.command == "export":
                async with _in_time(job.limits):
                    await _send(stream, file)
            return outcome.last_words

    @contextmanager
    def _one_for(self, profile: int) -> Iterator[None]:
        if profile in self._busy:
            raise Refused("Your account is moving another file. Wait for that to end.")
        self._busy.add(profile)
        try:
            yield
        finally:
            self._busy.remove(profile)


@asynccontextmanager
async def _in_time(limits: Limits) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(limits.transfer_seconds):
            yield
    except TimeoutError:
        raise Refused(f"A file must move within {limits.transfer_seconds} seconds.") from None


async def _receive(stream: Stream, path: Path, job: Job) -> None:
    most = job.limits.upload_bytes
    try:
        piece = await asyncio.wait_for(stream.read(PIECE_BYTES), FIRST_BYTE_SECONDS)
    except TimeoutError:
        piece = b""
    if not piece:
        raise Refused("Nothing came. End the command with < and the name of a file.")
    with path.open("wb") as file:
        while piece:
            if file.tell() + len(piece) > most:
                raise Refused(f"That is larger than the limit of {most / MEGABYTE:g} MB.")
            file.write(piece)
            piece = await stream.read(PIECE_BYTES)


async def _send(stream: Stream, path: Path) -> None:
    with path.open("rb") as file:
        while piece := file.read(PIECE_BYTES):
            await stream.write(piece)


async def _in_a_process(job: Job, folder: Path, store: StoreThreads) -> Outcome:
    answers, answer = FORK_SERVER.Pipe(duplex=False)
    with answers:
        with answer, store.access() as access:
            arguments = job, folder, access, answer
            process = FORK_SERVER.Process(target=_work, args=arguments, daemon=True)
            process.start()
        try:
            await _readable(answers.fileno())
            outcome: Outcome = answers.recv()
        except EOFError:
            await _readable(process.sentinel)
            if process.exitcode == -signal.SIGPROF:
                raise Refused("That is more work than this arcade does for one file.") from None
            raise OSError(f"{job.command} ended with {process.exitcode}") from None
        finally:
            process.kill()
            await _readable(process.sentinel)
            process.close()
    return outcome


async def _readable(descriptor: int) -> None:
    loop, is_ready = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(descriptor, is_ready.set)
    try:
        await is_ready.wait()
    finally:
        loop.remove_reader(descriptor)
