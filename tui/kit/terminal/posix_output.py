"""Writing to a POSIX terminal, always in UTF-8, without ever waiting for a slow one."""

import os
import select
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from textual.drivers._writer_thread import WriterThread

from tui.kit.terminal.driver import STANDARD_OUTPUT


class Output:
    """Standard output. If it fails, the writer's thread must still drain."""

    def __init__(self, on_failure: Callable[[], None]) -> None:
        self._on_failure = on_failure
        self.writes_done = 0

    def write(self, unwritten: bytes) -> None:
        while unwritten:
            try:
                unwritten = unwritten[os.write(STANDARD_OUTPUT, unwritten) :]
            except BlockingIOError:  # Another program has left the terminal non-blocking.
                select.select([], [STANDARD_OUTPUT], [])
            except OSError:
                self._on_failure()
                break
        self.writes_done += 1

    def flush(self) -> None:
        pass


class EagerWriter(WriterThread):
    """Writes what the terminal takes at once, since waking the thread costs as much as a frame."""

    def __init__(self, on_failure: Callable[[], None]) -> None:
        self._output = Output(on_failure)
        super().__init__(cast(Any, self._output))
        self._lock = threading.Lock()
        self._writes_queued = 0
        self._unblocked: int | None = None
        # Standard output itself is shared with the shell, and so must stay blocking.
        with suppress(OSError):
            flags = os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY
            self._unblocked = os.open(os.ttyname(STANDARD_OUTPUT), flags)

    def write(self, text: str) -> None:
        unwritten = text.encode(errors="replace")
        with self._lock:
            if self._unblocked is not None and self._writes_queued == self._output.writes_done:
                with suppress(OSError):  # The thread meets the same fault, and deals with it.
                    unwritten = unwritten[os.write(self._unblocked, unwritten) :]
            if unwritten:
                self._writes_queued += 1
                self._queue.put(cast(Any, unwritten))

    def stop(self) -> None:
        super().stop()
        with self._lock:
            if self._unblocked is not None:
                os.close(self._unblocked)
            self._unblocked = None
