"""Long work, such as a bot's search, that does not hold up the screen."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeAlias, TypeVar

Result = TypeVar("Result")
Work: TypeAlias = Callable[[Callable[[], object]], Result]
"""Works something out, calling its argument, `yield_to_ui`, about every millisecond."""
BURST_SECONDS = 1
"""The CPU that an allowance can save up, so that short work is never slowed."""


class _Cancelled(Exception):
    pass


class CpuAllowance:
    """A share of one core, for work that must leave a server's other players the rest."""

    def __init__(self, share: float, now: Callable[[], float] = time.monotonic) -> None:
        self._share, self._now = share, now
        self._paid_until = float("-inf")

    def rest_after(self, cpu_seconds: float) -> float:
        """Count some work, and return how many seconds to rest before any more."""
        now = self._now()
        saved_since = now - BURST_SECONDS / self._share
        self._paid_until = max(self._paid_until, saved_since) + cpu_seconds / self._share
        return max(self._paid_until - now, 0)


class BackgroundTask(Generic[Result]):
    """A thread that takes turns with the event loop.

    Left to Python's own switching, each NumPy call of a frame would wait 5 ms for its turn.
    """

    def __init__(self, work: Work[Result], allowance: CpuAllowance | None = None) -> None:
        self._allowance, self._cpu_counted = allowance, 0.0
        self._loop = asyncio.get_running_loop()
        self._loop_is_free = threading.Semaphore(0)
        self.future: asyncio.Future[Result] = self._loop.create_future()
        """The result. Cancelling it ends the work at its next yield."""
        self.future.add_done_callback(lambda _: self._loop_is_free.release())
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Work[Result]) -> None:
        try:
            self._yield_to_ui()
            self._report(self.future.set_result, work(self._yield_to_ui))
        except _Cancelled:
            pass
        except Exception as error:
            self._report(self.future.set_exception, error)

    def _yield_to_ui(self) -> None:
        if self._allowance:
            before, self._cpu_counted = self._cpu_counted, time.thread_time()
            time.sleep(self._allowance.rest_after(self._cpu_counted - before))
        if self._loop.is_closed() or self.future.done():
            raise _Cancelled
        self._loop.call_soon_threadsafe(self._loop_is_free.release)
        self._loop_is_free.acquire()

    def _report(self, settle: Callable[..., object], value: object) -> None:
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            self._loop.call_soon_threadsafe(lambda: self.future.done() or settle(value))
