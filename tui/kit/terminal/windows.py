"""The driver for Windows, which saves the game when its console window is closed."""

import sys

assert sys.platform == "win32"

import codecs
import ctypes
import threading
import time
from collections.abc import Callable
from ctypes import wintypes
from typing import Any

from textual.drivers import win32
from textual.drivers._writer_thread import WriterThread

from tui.kit.terminal import codes
from tui.kit.terminal.driver import TerminalDriver

KEY_EVENT, RESIZE_EVENT = 1, 4
POLL_MILLISECONDS = 50
SECONDS_TO_SAVE = 4
"""Windows ends the process five seconds after its window is closed."""
LONGEST_WRITE = 8192
"""Python's console output can lose the end of a longer one."""
ConsoleHandler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)


class Output:
    """The console. If it has gone, the writer's thread must still drain."""

    def __init__(self, on_failure: Callable[[], None]) -> None:
        assert sys.__stdout__
        self._file, self._on_failure = sys.__stdout__, on_failure

    def write(self, text: str) -> None:
        try:
            for start in range(0, len(text), LONGEST_WRITE):
                self._file.write(text[start : start + LONGEST_WRITE])
                self._file.flush()
        except OSError:
            self._on_failure()

    def flush(self) -> None:
        pass


class WindowsDriver(TerminalDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._restore_console: Callable[[], None] | None = None
        self._input_thread: threading.Thread | None = None
        self._is_ending, self._has_stopped = threading.Event(), threading.Event()
        self._handler = ConsoleHandler(self._on_console_event)

    def start_application_mode(self) -> None:
        self._restore_console = win32.enable_application_mode()
        win32.KERNEL32.SetConsoleCtrlHandler(self._handler, True)
        self.take_over(WriterThread(Output(self.hang_up)))
        self._input_thread = threading.Thread(target=self._read_input, name="input", daemon=True)
        self._input_thread.start()

    def disable_input(self) -> None:
        self._is_ending.set()
        if self._input_thread:
            self._input_thread.join()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(codes.GIVE_BACK)
        self.close()
        if self._restore_console:
            self._restore_console()
        self._has_stopped.set()
        win32.KERNEL32.SetConsoleCtrlHandler(self._handler, False)

    def _on_console_event(self, kind: int) -> bool:
        """Save and leave at a close, a log-off or Ctrl+Break. The process may end on return."""
        self.hang_up()
        self._has_stopped.wait(SECONDS_TO_SAVE)
        return True

    def _read_input(self) -> None:
        console, decode = (
            win32.GetStdHandle(win32.STD_INPUT_HANDLE),
            codecs.getincrementaldecoder("utf-16-le")("ignore").decode,
        )
        try:
            while not self._is_ending.is_set():
                is_ready = win32.wait_for_handles([console], POLL_MILLISECONDS) is not None
                typed = self._read_records(console) if is_ready else ""
                text = decode(typed.encode("utf-16-le", "surrogatepass"))
                self.receive(text.encode(), time.monotonic())
        except Exception as error:
            self.report_fault(error)

    def _read_records(self, console: wintypes.HANDLE) -> str:
        """Read what has been typed, in which the console spells keys and the mouse as codes."""
        records, count, typed = (win32.INPUT_RECORD * 1024)(), wintypes.DWORD(), []
        if not win32.KERNEL32.ReadConsoleInputW(
            console, ctypes.byref(records), len(records), ctypes.byref(count)
        ):
            self._is_ending.set()
            self.hang_up()
        for record in records[: count.value]:
            key = record.Event.KeyEvent
            if record.EventType == RESIZE_EVENT:
                self.report_size()
            elif record.EventType == KEY_EVENT and key.bKeyDown and key.uChar.UnicodeChar != "\0":
                typed.append(key.uChar.UnicodeChar)
        return "".join(typed)
