"""The real app in a terminal, with a recording's moves for a player and a stopwatch inside."""

import gc
import json
import os
import sys
import time
from collections import deque
from pathlib import Path

import numpy as np
import psutil

from games.engine.log import Move
from saves.location import data_folder
from saves.profile import open_local_profile
from saves.recordings import read_recording
from tui.app import Arcade
from tui.kit.canvas.widget import Canvas
from tui.kit.terminal import direct
from tui.screens.base import Page
from tui.screens.context import PlayerContext
from tui.screens.play.ticking import RealTimeTicker

ENDLESS_ALERT = "GLYPHCADE_BENCH_ENDLESS_ALERT"
"""The tick from which a Sneak Ops alert never ends and the agent cannot die, as no play could."""


def keep_alert_going(state):
    state.alert, state.player.oxygen = 180, 150
    for room in state.rooms:
        for guard in room.guards:
            guard.timer = guard.timer if guard.timer > 2 else 22


def new_arcade(opening=None):
    return Arcade(PlayerContext(open_local_profile(data_folder()), os.environ), opening)


def perform(recording_path, first_tick, on_tick):
    """Run the arcade from `first_tick` of a recording, calling `on_tick(screen)` after each."""
    recording = read_recording(Path(recording_path))
    moves = deque(entry for _, entry in recording.entries if isinstance(entry, Move))
    arcade, real_tick = new_arcade(recording.setup), RealTimeTicker.tick
    alert_from = float(os.environ.get(ENDLESS_ALERT, "inf"))
    del recording

    def tick(ticker):
        screen = ticker._screen
        while screen.run.tick < first_tick:
            while moves and moves[0].tick == screen.run.tick:
                screen.run.act(moves.popleft().action)
            screen.run.advance()
        while moves and moves[0].tick == screen.run.tick:
            screen.act(moves.popleft().action)
        if screen.run.tick >= alert_from:
            keep_alert_going(screen.run.state)
        real_tick(ticker)
        on_tick(screen)

    RealTimeTicker.tick = tick
    RealTimeTicker.stalled = lambda ticker: None
    arcade.run()
    if arcade.failure:
        raise arcade.failure


def film(result, recording, first_tick, ticks):
    """Keep the frame on screen at each tick."""
    frames = []

    def keep(screen):
        screen.redraw()
        if screen.canvas._frame.width:
            frames.append(screen.canvas._frame.cells.copy())
        if len(frames) == int(ticks) + 1:
            np.save(result, np.array(frames))
            screen.app.exit()

    perform(recording, int(first_tick), keep)


def play(result, recording, first_tick, ticks):
    """The CPU time of the whole process over so many ticks, and its memory after them."""
    times = []

    def time_it(screen):
        if screen.canvas._frame.width:
            times.append(time.process_time())
        if len(times) == int(ticks) + 1:
            _report(result, cpu=times[-1] - times[0], rss=psutil.Process().memory_info().rss)
            screen.app.exit()

    perform(recording, int(first_tick), time_it)


def marathon(result, recording, settled_tick, last_tick):
    """Memory early and late in a long game, played and painted as fast as it will go."""
    sizes = {}

    def hurry(screen):
        if screen.run.tick == 1:
            screen.arcade.clock.hold(True)
            screen.call_later(dash, screen)

    def dash(screen):
        screen.arcade.clock.step(6)
        for name, tick in (("early", settled_tick), ("late", last_tick)):
            if screen.run.tick >= int(tick):
                sizes.setdefault(name, psutil.Process().memory_info().rss)
        if "late" in sizes:
            _report(result, **sizes)
            screen.app.exit()
        else:
            screen.app._loop.call_soon(dash, screen)

    perform(recording, 0, hurry)


def paint(result, frames_path):
    """The canvas alone, showing filmed frames on the arcade's own clock."""
    frames, real_write = np.load(frames_path), direct.write

    class Cinema(Page):
        wants_ticks = True
        number = written = 0

        def body(self):
            self.canvas = Canvas(lambda frame: np.copyto(frame.cells, frames[self.number]))
            yield self.canvas

        def on_mount(self):
            self.set_timer(1, self.start)

        def start(self):
            gc.freeze()
            direct.write = self.count
            self.cpu = time.process_time()
            self.arcade.clock.follow(self)

        def count(self, app, codes):
            self.written += len(codes.encode())
            real_write(app, codes)

        def tick(self):
            self.number += 1
            if self.number == len(frames) - 1:
                _report(result, cpu=time.process_time() - self.cpu, bytes=self.written)
                self.wants_ticks = False
                self.app.exit()

        def redraw(self):
            self.canvas.redraw()

    arcade = new_arcade()
    arcade.call_later(lambda: arcade.go(Cinema()))
    arcade.run()


def _report(path, **figures):
    Path(path).write_text(json.dumps(figures))


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    globals()[sys.argv[1]](*sys.argv[2:])
