"""Game time: a fixed tick, from the wall clock or from a key script."""

import asyncio
import time
from bisect import bisect_left
from collections.abc import Callable
from typing import Protocol

from games.engine.game import TICKS_PER_SECOND

STALL_TICKS = TICKS_PER_SECOND // 2
LATE_SECONDS = 0.004, 0.008
"""How late beats must usually be for a clock that shares to play two ticks a frame, and three."""


class Ticking(Protocol):
    """Whatever the clock drives."""

    @property
    def wants_ticks(self) -> bool: ...

    def tick(self) -> None: ...

    def redraw(self) -> None: ...

    def stalled(self) -> None:
        """Handle a stall: time has passed that the player never saw."""


class Clock:
    """Ticks whichever screen is in front. With nothing to tick, it costs nothing."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._listener: Ticking | None = None
        self._held = False
        self._timer: asyncio.TimerHandle | None = None
        self._began = 0.0
        self._ticks = 0
        self.shares = False
        """Whether to draw less often when the machine is busy, as a server's players must."""
        self.before_beat: Callable[[], None] = lambda: None
        self._due_at = self._lateness = 0.0

    @property
    def ticks_a_frame(self) -> int:
        return 1 + bisect_left(LATE_SECONDS, self._lateness) if self.shares else 1

    @property
    def is_busy(self) -> bool:
        """Whether the machine has too little to spare for a frame at every tick."""
        return self.ticks_a_frame > 1

    @property
    def will_draw_later(self) -> bool:
        """Whether the machine is so busy that what a key does should wait for the next frame."""
        return self.is_busy and bool(self._listener and self._listener.wants_ticks)

    @property
    def will_beat(self) -> bool:
        """Whether `before_beat` has yet to be called for the next beat. Any thread may ask."""
        return self._timer is not None

    def follow(self, listener: Ticking) -> None:
        self._listener = listener
        self._restart()

    def hold(self, held: bool) -> None:
        """Hold or release the clock. While it is held, only `step` moves time."""
        self._held = held
        self._restart()

    def step(self, ticks: int, on_tick: Callable[[int], object] = lambda taken: None) -> int:
        """Give the listener up to so many ticks and one redraw. Returns how many it took."""
        listener, taken = self._listener, 0
        while listener and taken < ticks and listener.wants_ticks:
            listener.tick()
            taken += 1
            on_tick(taken)
        if listener and taken:
            listener.redraw()
        return taken

    def beat(self) -> None:
        """Play the ticks that have come due. After a stall, say so instead of catching up."""
        self._timer = None
        self.before_beat()
        if self._held or self._timer or not (self._listener and self._listener.wants_ticks):
            return
        now = self._now()
        self._lateness += (min(now - self._due_at, 1 / TICKS_PER_SECOND) - self._lateness) / 20
        due = int((now - self._began) * TICKS_PER_SECOND) - self._ticks
        self._ticks += due
        self._schedule()
        if due > STALL_TICKS:
            self._listener.stalled()
        else:
            self.step(due)

    def _restart(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._began, self._ticks = None, self._now(), 0
        if not self._held:
            self._schedule()

    def _schedule(self) -> None:
        each = self.ticks_a_frame  # Frames keep to a grid, so that a late one delays no other.
        self._due_at = self._began + (self._ticks // each + 1) * each / TICKS_PER_SECOND
        self._timer = asyncio.get_running_loop().call_later(self._due_at - self._now(), self.beat)
