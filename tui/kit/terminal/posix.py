"""Textual's POSIX driver, taught what to do when the terminal or the process is taken away."""

import codecs
import os
import select
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

ENDING_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)
ESCAPE_POLL_SECONDS = 0.1


class Output:
    """Standard output, always in UTF-8. If it fails, the writer's thread must still drain."""

    def __init__(self, on_failure: Callable[[], None]) -> None:
        self._descriptor = sys.stdout.fileno()
        self._on_failure = on_failure

    def write(self, text: str) -> None:
        unwritten = text.encode(errors="replace")
        try:
            while unwritten:
                unwritten = unwritten[os.write(self._descriptor, unwritten) :]
        except OSError:
            self._on_failure()

    def flush(self) -> None:
        pass


class SelectableEvent(threading.Event):
    """An event that `select` can wait for, so that an idle input thread need not poll."""

    def __init__(self) -> None:
        super().__init__()
        self._reading, self._writing = os.pipe()

    def fileno(self) -> int:
        return self._reading

    def set(self) -> None:
        if not self.is_set():
            super().set()
            os.write(self._writing, b"!")

    def clear(self) -> None:
        if self.is_set():
            super().clear()
            os.read(self._reading, 1)


class PosixDriver(LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file = Output(self._hang_up)  # type: ignore[assignment]
        self.exit_event = self._alarm = SelectableEvent()
        for ending in ENDING_SIGNALS:
            self._loop.add_signal_handler(ending, self._app.exit)

    def _hang_up(self) -> None:
        self._loop.call_soon_threadsafe(self._app.exit)

    def _enable_mouse_support(self) -> None:
        # Drags, for terminals that ignore 1003. The last mode set wins, so 1003 follows.
        super()._enable_mouse_support()
        self.write("\x1b[?1002h\x1b[?1003h")

    def _disable_mouse_support(self) -> None:
        self.write("\x1b[?1002l\x1b[?1016l")
        super()._disable_mouse_support()

    def _sigcont_application(self, *arguments: object) -> None:
        # After a plain SIGSTOP nothing was shut down, and starting again would leave the
        # terminal raw at exit.
        if self._must_signal_resume:
            super()._sigcont_application(*arguments)

    def run_input_thread(self) -> None:
        """As Textual's, which spins for ever at the end of input and dies on a stray byte."""
        parser = XTermParser(self._debug)
        decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        last_input = 0.0
        while not self.exit_event.is_set():
            may_be_an_escape = time.monotonic() < last_input + 1
            timeout = ESCAPE_POLL_SECONDS if may_be_an_escape else None
            if self.fileno in select.select([self.fileno, self._alarm], [], [], timeout)[0]:
                last_input = time.monotonic()
                if not (received := self._read()):
                    self._hang_up()
                    return
                if text := decode(received):
                    for message in parser.feed(text):
                        self.process_message(message)
            for message in parser.tick():
                self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
