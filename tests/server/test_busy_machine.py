"""What the server and its players do to wake less often under load."""

import selectors
import socket
import sys
from types import SimpleNamespace

import pytest

from tests.support.terminal import CTRL_Q, DOWN, Terminal
from tui.server import batching

BUSY_PLAYER = """
import sys
from types import SimpleNamespace

from saves.profile import open_local_profile
from tui.kit import clock
from tui.launch import run_in_terminal
from tui.online.limits import Limits
from tui.screens.base import ArcadeScreen
from tui.screens.context import PlayerContext
from tui.server.served_arcade import ServedArcade

clock.LATE_SECONDS, clock.STALL_TICKS = (-1, -1), 10**9
log, take_key = open(sys.argv[1], "w", buffering=1), ArcadeScreen.take_key


def logging(screen, event):
    print(event.key, type(screen).__name__, file=log)
    take_key(screen, event)


class Logged(ServedArcade):
    def take_key_at_once(self, key):
        print("kept", file=log)
        super().take_key_at_once(key)


ArcadeScreen.take_key = logging
context = PlayerContext(open_local_profile(None), {}, no_sound="this is a test")
run_in_terminal(Logged(context, SimpleNamespace(game="sneak-ops", limits=Limits())))
"""


@pytest.mark.exhaustive
def test_keys_that_wait_for_a_frame_keep_their_order_and_reach_the_screens_they_open(tmp_path):
    log = tmp_path / "keys.log"
    with Terminal([sys.executable, "-c", BUSY_PLAYER, log]) as terminal:
        terminal.expect("Credits")
        terminal.send("\r")
        terminal.expect("Oxygen")
        terminal.until(lambda: "kept" in log.read_text() or terminal.send("."))
        terminal.send(f"adp{DOWN}pw")
        terminal.until(lambda: "\nw " in log.read_text())
        terminal.send(CTRL_Q)
        assert terminal.wait_for_exit() == 0
    taken = [line for line in log.read_text().splitlines() if line != "kept"]
    assert taken[-7:] == [
        *("a Play", "d Play", "p Play"),
        *("down Pause", "p Pause"),
        *("w Play", "ctrl+q Play"),
    ]


def test_the_loop_waits_for_a_batch_only_after_a_busy_second_and_never_past_a_timer(monkeypatch):
    now, pauses = [0], []
    monkeypatch.setattr(
        batching, "time", SimpleNamespace(monotonic=lambda: now[0], sleep=pauses.append)
    )
    near, far = socket.socketpair()
    with near, far, batching.BatchingSelector() as selector:
        selector.register(near, selectors.EVENT_WRITE)
        for _ in range(batching.BUSY_EVENTS + 1):
            selector.select()
        assert not pauses
        now[0] = 1
        assert all(selector.select(timeout) for timeout in (None, 5, 0.002, 0))
        assert pauses == [batching.BATCH_SECONDS, batching.BATCH_SECONDS, 0.002]
        now[0] = 2
        selector.select()
        assert len(pauses) == 3
