"""What the drivers for POSIX and Windows share, and what they need from the app."""

import os
import shutil
from collections.abc import Mapping
from typing import Any, Protocol, cast

from textual import events
from textual.driver import Driver
from textual.drivers._writer_thread import WriterThread
from textual.geometry import Size
from textual.message import Message

from tui.kit.look.depth import is_gnu_screen
from tui.kit.look.glyphs import to_ascii
from tui.kit.terminal import codes, probe
from tui.kit.terminal.anchoring import anchored
from tui.kit.terminal.parser import InputParser, MouseHoldsEscape, ProbeAnswered

USUAL_SIZE = 80, 24
STANDARD_OUTPUT = 1
"""Textual replaces `sys.stdout` while the app runs."""


class TerminalHost(Protocol):
    """The app, as its driver sees it."""

    @property
    def environment(self) -> Mapping[str, str]: ...

    def foresee(self, event: events.InputEvent) -> None:
        """Hear of some input on the input thread, before it waits its turn."""

    def suspend_to_shell(self) -> None: ...

    def fail(self, error: Exception) -> None: ...


class TerminalDriver(Driver):
    """Takes over a terminal, and reads its input with our own parser."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.host = cast(TerminalHost, self._app)
        self.parser = InputParser(self.host.environment.get("TERM", ""))
        self._writer_thread: WriterThread | None = None
        self._takes_utf8 = True

    def write(self, data: str) -> None:
        self.write_placed(anchored(data))

    def write_placed(self, data: str) -> None:
        """Write output that already moves the cursor after each word with marks."""
        if self._writer_thread:
            self._writer_thread.write(data if self._takes_utf8 else to_ascii(data))

    def take_over(self, writer: WriterThread) -> None:
        """Set the terminal's modes, and ask about it. The first paint does not wait for answers."""
        self._writer_thread = writer
        self._writer_thread.start()
        self.report_size()
        self.write(codes.TAKE_OVER)
        if self._takes_utf8:
            self.write(probe.PROBE)
        if is_gnu_screen(self.host.environment):
            self.write(codes.ASK_WHICH_TERMINAL)
        if self.host.environment.get("TERM_PROGRAM") != "Apple_Terminal":  # It prints the question.
            self.write(codes.ASK_FOR_SYNC)

    def stop_until_continued(self) -> None:
        """Give the terminal back to the shell for a while, where the system can do that."""

    def close(self) -> None:
        if self._writer_thread:
            self._writer_thread.stop()
        self._writer_thread = None

    def send_message(self, message: Message) -> None:
        """Post a message from any thread, without the task and future that Textual would make."""
        self._loop.call_soon_threadsafe(self._app.post_message, message)

    def report_size(self) -> None:
        self._size = window_size()
        self.send_message(events.Resize(Size(*self._size), Size(*self._size)))

    def receive(self, data: bytes, now: float) -> None:
        """Send the app the events in some input, on the input thread."""
        messages = self.parser.feed(data, now)
        for at, message in enumerate(messages):
            if isinstance(message, ProbeAnswered):
                self._takes_utf8 = message.support is not probe.TextSupport.NOT_UTF8
            elif isinstance(message, MouseHoldsEscape):
                self.write(codes.STOP_MOUSE)
            if not _is_overtaken(message, messages[at + 1 : at + 2]):
                if isinstance(message, events.InputEvent):
                    self.host.foresee(message)
                self.process_message(message)

    def hang_up(self) -> None:
        """Save and leave because the terminal has gone, from any thread."""
        self._loop.call_soon_threadsafe(self._app.exit)

    def report_fault(self, error: Exception) -> None:
        """End the app as any crash does, from another thread."""
        self._loop.call_soon_threadsafe(self.host.fail, error)


def _is_overtaken(message: Message, following: list[Message]) -> bool:
    """Tell whether this is a hover that the next report makes stale."""
    hovers = [
        it for it in (message, *following) if isinstance(it, events.MouseMove) and not it.button
    ]
    return len(hovers) == 2


def window_size() -> tuple[int, int]:
    """Ask the terminal. COLUMNS and LINES go stale, so they count only where it cannot say."""
    try:
        columns, rows = os.get_terminal_size(STANDARD_OUTPUT)
    except OSError:
        columns = rows = 0
    if columns and rows:
        return columns, rows
    return shutil.get_terminal_size(USUAL_SIZE)
