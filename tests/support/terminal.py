"""A program in a real pseudo-terminal, with its screen read by pyte."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time

import pyte

from tests.support.menus import MenuKeys

GLYPHCADE = [sys.executable, "-m", "tui"]
UP, DOWN, RIGHT, LEFT, ENTER, CTRL_Q = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x11"


_ssh_clients = set()


def drain_ssh_clients():
    """OpenSSH blocks on a terminal that nobody reads, and then neither sends keys nor exits."""
    for terminal in list(_ssh_clients):
        terminal.read(0)


def assert_modes_reset(output):
    """Only wrapping and the cursor are left on."""
    last_setting = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", output))
    assert {mode for mode, setting in last_setting.items() if setting == b"h"} == {b"7", b"25"}
    assert last_setting.keys() >= {b"1000", b"1002", b"1003", b"1049"}


class Terminal(MenuKeys):
    def __init__(self, command, size=(80, 24), controlling=True, screen=pyte.Screen, **environment):
        """Unless it is `controlling`, closing it sends no SIGHUP: the input just ends."""
        self.master, self.slave = pty.openpty()
        self.screen = screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._unfed = b""
        self.output = b""
        self.resize(*size)
        self.modes_at_start = termios.tcgetattr(self.slave)
        hidden = ("COLUMNS", "LINES", "NO_COLOR")
        inherited = {name: value for name, value in os.environ.items() if name not in hidden}

        def prepare():
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # A shell's background job ignores it.
            if controlling:
                fcntl.ioctl(0, termios.TIOCSCTTY)

        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | environment,
            start_new_session=True,
            preexec_fn=prepare,
        )
        if command[0] == "ssh":
            _ssh_clients.add(self)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    def hang_up(self):
        _ssh_clients.discard(self)
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def send(self, keys):
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)

    def read(self, timeout=0.05):
        if not select.select([self.master], [], [], timeout)[0]:
            return b""
        received = os.read(self.master, 1 << 16)
        self.output += received
        self._unfed += received
        return received

    def read_for(self, seconds):
        """Returns how many bytes came."""
        end, count = time.perf_counter() + seconds, 0
        while (left := end - time.perf_counter()) > 0:
            count += len(self.read(left))
        return count

    def read_until_quiet(self, seconds=0.4):
        while self.read(seconds):
            pass

    @property
    def text(self):
        self._stream.feed(self._unfed)
        self._unfed = b""
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def until(self, condition, timeout=30):
        end = time.perf_counter() + timeout
        while not condition():
            assert time.perf_counter() < end, f"gave up waiting; the screen shows:\n{self.text}"
            self.read()
            drain_ssh_clients()

    def expect(self, text):
        self.until(lambda: text in self.text)

    def seconds_until_written(self, text, since):
        """A timing that does not wait on pyte."""
        start = len(self.output)
        self.until(lambda: text.encode() in self.output[start:])
        return time.perf_counter() - since

    def wait_for_exit(self, timeout=30):
        if self.master is not None:
            self.until(lambda: self.process.poll() is not None, timeout)
            self.read_until_quiet(0.05)
        return self.process.wait(timeout)
