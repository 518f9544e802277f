"""Long work, such as a bot's search, that does not hold up the screen."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeAlias, TypeVar

Result = TypeVar("Result")
Work: TypeAlias = Callable[[Callable[[], object]], Result]
"""Works something out, calling its argument, `yield_to_ui`, about every millisecond."""


class _Cancelled(Exception):
    pass


class BackgroundTask(Generic[Result]):
    """A thread that takes turns with the event loop.

    Left to Python's own switching, each NumPy call of a frame would wait 5 ms for its turn.
    """

    def __init__(self, work: Work[Result]) -> None:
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
        if self._loop.is_closed() or self.future.done():
            raise _Cancelled
        self._loop.call_soon_threadsafe(self._loop_is_free.release)
        self._loop_is_free.acquire()

    def _report(self, settle: Callable[..., object], value: object) -> None:
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            self._loop.call_soon_threadsafe(lambda: self.future.done() or settle(value))
