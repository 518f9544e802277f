"""Someone's own bot: a program that reads a line of JSON for each move, and answers with a line.

Its command comes from the command line and from nowhere else, and is never stored.
"""

import errno
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, NamedTuple, Self

import msgspec

from games.engine.bots import Forfeit
from games.engine.game import GIVE_UP, Action
from games.engine.run import AnyRun
from textfiles.text import quoted
from tui.kit.commands.errors import BadUsage

PREFIX = "exec:"
LONGEST_ANSWER = 1000
LONGEST_MOVE_SECONDS = 86_400
SLICE_SECONDS = 0.05
"""Waiting is counted in slices, so that time spent stopped by Ctrl+Z is not the bot's."""
SECONDS_TO_LEAVE = 1.0

_running: set["subprocess.Popen[bytes]"] = set()


class BotCommand(NamedTuple):
    """How to start an outside bot, and how long it has for a move."""

    words: tuple[str, ...]
    folder: Path
    move_seconds: float


def names_a_command(name: str) -> bool:
    return name.strip().lower().startswith(PREFIX)


def parse_command(name: str, move_seconds: float) -> BotCommand:
    """Split `exec:COMMAND` into words as a shell would, though no shell runs it."""
    if not names_a_command(name):
        raise BadUsage(f'your own bot is named as exec:"python mybot.py", not {quoted(name)}')
    if not 0 < move_seconds <= LONGEST_MOVE_SECONDS:
        raise BadUsage(f"--move-seconds must be more than 0, and at most {LONGEST_MOVE_SECONDS}")
    lexer = shlex.shlex(name.strip()[len(PREFIX) :], posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "" if sys.platform == "win32" else "\\"
    try:
        program, *arguments = map(os.path.expanduser, [*lexer] or [""])
    except ValueError as error:
        raise BadUsage(f"{quoted(name)} is not a command: {str(error).lower()}") from None
    if not (found := shutil.which(program)):
        advice = 'write exec:"python mybot.py" or exec:./mybot'
        if Path(program).is_file():
            advice = "that file needs its interpreter before it, or ./ and chmod +x"
        raise BadUsage(f"there is no program {quoted(program)} to run; {advice}")
    return BotCommand((str(Path(found).absolute()), *arguments), Path.cwd(), move_seconds)


class OutsideBot:
    """One game's process. Closing it ends that, and every process that it has started."""

    def __init__(self, command: BotCommand, errors: IO[bytes] | None = None) -> None:
        """The bot's standard error goes to `errors`, or else to ours."""
        self._command, self._errors = command, errors
        self._process: subprocess.Popen[bytes] | None = None
        self._questions: SimpleQueue[tuple[bytes, Future[bytes]] | None] = SimpleQueue()
        self._unanswered: tuple[bytes, Future[bytes]] | None = None
        self._failure: str | None = None
        self._has_answered = False

    def __enter__(self) -> Self:
        try:
            self._process = subprocess.Popen(
                self._command.words,
                cwd=self._command.folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                start_new_session=True,
            )
        except OSError as error:
            cause = "it has no #! line" if error.errno == errno.ENOEXEC else error.strerror
            self._failure = f"it could not be run: {cause}"
        else:
            _running.add(self._process)
            threading.Thread(target=self._converse, args=[self._process], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        process, self._process = self._process, None
        if process:
            self._questions.put(None)
            try:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0 if self._unanswered else SECONDS_TO_LEAVE)
            finally:
                _end_with_descendants(process)
                process.wait()

    @property
    def failed_to_start(self) -> bool:
        """Whether it could not be run, or has ended in an error before its first answer."""
        has_crashed = self._process is not None and bool(self._process.poll())
        return not self._has_answered and (has_crashed or self._failure is not None)

    def choose(
        self, run: AnyRun, seat: int, yield_to_ui: Callable[[], object] = lambda: None
    ) -> Action:
        if self._failure:
            raise Forfeit(self._failure)
        legal = run.legal_actions(seat)
        question = {
            "game": run.setup.game,
            "seat": seat,
            "observation": run.observe(seat),
            "legal_actions": legal,
        }
        line = self._ask(msgspec.json.encode(question) + b"\n", yield_to_ui)
        if not line:
            raise Forfeit(self._why_silent())
        self._has_answered = True
        action = line.decode("utf-8-sig", errors="replace").strip()
        if action != GIVE_UP and action not in legal:
            raise Forfeit(f"{quoted(action, 24)} is not a legal action; debug on standard error")
        return action

    def _ask(self, question: bytes, yield_to_ui: Callable[[], object]) -> bytes:
        """Wait for the answer. A question that was cancelled and is asked again is sent once."""
        if not self._unanswered or self._unanswered[0] != question:
            self._unanswered = question, Future()
            self._questions.put(self._unanswered)
        answer, left = self._unanswered[1], self._command.move_seconds
        while not wait([answer], min(left, SLICE_SECONDS)).done:
            if (left := left - SLICE_SECONDS) <= 0:
                raise Forfeit(self._why_late())
            yield_to_ui()
        self._unanswered = None
        return answer.result()

    def _why_late(self) -> str:
        return f"it did not answer, and flush its output, within {self._command.move_seconds:g} s"

    def _why_silent(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            if self._process:
                code = self._process.wait(SECONDS_TO_LEAVE)
                where = "; quit to see its errors" if self._errors else ""
                return f"it ended without answering, with exit code {code}{where}"
        return "it closed its input or output without answering"

    def _converse(self, process: "subprocess.Popen[bytes]") -> None:
        """Write and read on a thread, since a bot that does neither would block either."""
        assert process.stdin and process.stdout
        with suppress(OSError), process.stdout, process.stdin:
            for question, answer in iter(self._questions.get, None):
                try:
                    process.stdin.write(question)
                    process.stdin.flush()
                    answer.set_result(process.stdout.readline(LONGEST_ANSWER))
                except OSError:
                    answer.set_result(b"")


def end_every_bot() -> None:
    """Kill the bots that are running, because this process is being ended."""
    for process in list(_running):
        _end_with_descendants(process)


def _end_with_descendants(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    _running.discard(process)
