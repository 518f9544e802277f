"""An event loop that, under load, wakes once for many packets."""

import asyncio
import selectors
import time

BUSY_EVENTS = 1000
"""In a second. It takes some 50 players in real time."""
BATCH_SECONDS = 0.01


class BatchingSelector(selectors.DefaultSelector):
    """Lets events gather while they come fast, since waking costs more than handling one."""

    def __init__(self) -> None:
        super().__init__()
        self._events, self._count_until, self._is_busy = 0, 0.0, False

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if (now := time.monotonic()) >= self._count_until:
            self._is_busy = self._events > BUSY_EVENTS
            self._events, self._count_until = 0, now + 1
        if self._is_busy and timeout != 0:
            time.sleep(min(timeout or BATCH_SECONDS, BATCH_SECONDS))
            timeout = 0
        ready = super().select(timeout)
        self._events += len(ready)
        return ready


def batching_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(BatchingSelector())
