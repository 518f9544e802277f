"""Letting a bot think, or a recording open, without holding up the screen."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeAlias, TypeVar

Answer = TypeVar("Answer")
Thought: TypeAlias = Callable[[Callable[[], object]], Answer]
"""Works something out, calling its argument every millisecond or so."""


class _Abandoned(Exception):
    pass


class Thinker(Generic[Answer]):
    """A thread that takes turns with the event loop.

    Left to Python's own switching, each NumPy call of a frame would wait 5 ms for its turn.
    """

    def __init__(self, thought: Thought[Answer]) -> None:
        self._loop = asyncio.get_running_loop()
        self._loop_is_free = threading.Semaphore(0)
        self.answer: asyncio.Future[Answer] = self._loop.create_future()
        """Cancel this to end the thought."""
        self.answer.add_done_callback(lambda _: self._loop_is_free.release())
        threading.Thread(target=self._think, args=[thought], daemon=True).start()

    def _think(self, thought: Thought[Answer]) -> None:
        try:
            self._breathe()
            self._report(self.answer.set_result, thought(self._breathe))
        except _Abandoned:
            pass
        except Exception as error:
            self._report(self.answer.set_exception, error)

    def _breathe(self) -> None:
        if self._loop.is_closed() or self.answer.done():
            raise _Abandoned
        self._loop.call_soon_threadsafe(self._loop_is_free.release)
        self._loop_is_free.acquire()

    def _report(self, settle: Callable[..., object], value: object) -> None:
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            self._loop.call_soon_threadsafe(lambda: self.answer.done() or settle(value))
