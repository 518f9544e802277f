"""The driver for Linux and macOS, which survives hang-ups, signals and a slow terminal."""

import os
import select
import signal
import sys
import termios
import threading
import time
import tty
from contextlib import suppress
from typing import Any

from tui.kit.terminal import codes, probe
from tui.kit.terminal.driver import TerminalDriver
from tui.kit.terminal.parser import InputParser, ProbeAnswered
from tui.kit.terminal.posix_output import EagerWriter, Output

ENDING_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)


def enter_raw_mode(descriptor: int) -> list[Any]:
    """Have every key sent at once and unchanged. Returns the modes to restore."""
    before, modes = termios.tcgetattr(descriptor), termios.tcgetattr(descriptor)
    modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
    modes[tty.IFLAG] &= ~(termios.IXON | termios.IXOFF | termios.ISTRIP | termios.PARMRK)
    modes[tty.IFLAG] &= ~(termios.ICRNL | termios.INLCR | termios.IGNCR)
    modes[tty.CC][termios.VMIN], modes[tty.CC][termios.VTIME] = 1, 0
    termios.tcsetattr(descriptor, termios.TCSANOW, modes)
    return before


def leave_raw_mode(descriptor: int, modes: list[Any]) -> None:
    """Restore the modes, and drop unread input so that no mouse report reaches the shell."""
    with suppress(termios.error):  # The terminal may have gone.
        termios.tcflush(descriptor, termios.TCIFLUSH)
        termios.tcsetattr(descriptor, termios.TCSANOW, modes)


def ask_text_support(seconds: float) -> probe.TextSupport | None:
    """Probe the terminal on an empty row below the first. It is `None` if no answer comes."""
    descriptor, parser, output = sys.stdin.fileno(), InputParser(), Output(lambda: None)
    modes, deadline = enter_raw_mode(descriptor), time.monotonic() + seconds
    try:
        output.write(probe.ON_THIS_ROW.encode())
        while select.select([descriptor], [], [], max(deadline - time.monotonic(), 0))[0]:
            if not (data := os.read(descriptor, 4096)):
                break
            for message in parser.feed(data, time.monotonic()):
                if isinstance(message, ProbeAnswered):
                    return message.support
        return None
    finally:
        leave_raw_mode(descriptor, modes)


class PosixDriver(TerminalDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._input = sys.stdin.fileno()
        self._modes_before: list[Any] | None = None
        self._input_thread: threading.Thread | None = None
        self._wake_reader, self._wake_writer = os.pipe()
        for ending in ENDING_SIGNALS:
            self._loop.add_signal_handler(ending, self._app.exit)
        self._loop.add_signal_handler(signal.SIGWINCH, self.report_size)
        self._loop.add_signal_handler(signal.SIGTSTP, self.host.suspend_to_shell)

    @property
    def can_suspend(self) -> bool:
        return True

    def start_application_mode(self) -> None:
        try:
            self._modes_before = enter_raw_mode(self._input)
        except termios.error:
            self.hang_up()
        self.take_over(EagerWriter(self.hang_up))
        self._input_thread = threading.Thread(target=self._read_input, name="input", daemon=True)
        self._input_thread.start()

    def disable_input(self) -> None:
        if self._input_thread:
            self.write(codes.STOP_REPORTS)
            os.write(self._wake_writer, b"!")
            self._input_thread.join()
            os.read(self._wake_reader, 1)
        self._input_thread = None

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(codes.GIVE_BACK)
        self.close()
        if self._modes_before:
            leave_raw_mode(self._input, self._modes_before)
        self._modes_before = None

    def stop_until_continued(self) -> None:
        """Give the terminal to the shell until `fg`.

        The system ignores SIGTSTP where there is no shell to come back from, unlike SIGSTOP.
        """
        self.stop_application_mode()
        self._loop.remove_signal_handler(signal.SIGTSTP)
        os.killpg(0, signal.SIGTSTP)
        self._loop.add_signal_handler(signal.SIGTSTP, self.host.suspend_to_shell)
        self.start_application_mode()

    def _read_input(self) -> None:
        try:
            while (data := self._next_input()) is not None:
                self.receive(data, time.monotonic())
        except Exception as error:
            self.report_fault(error)

    def _next_input(self) -> bytes | None:
        """Wait for input or for the parser's deadline. It is `None` once there will be no more."""
        deadline = self.parser.tokenizer.deadline
        timeout = None if deadline is None else max(deadline - time.monotonic(), 0)
        ready, _, _ = select.select([self._input, self._wake_reader], [], [], timeout)
        if self._wake_reader in ready:
            return None
        try:
            if not ready or (data := os.read(self._input, 4096)):
                return data if ready else b""
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self.hang_up()
        return None
