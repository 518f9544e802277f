"""Where a player's screens have their work on the store done."""

from collections.abc import Callable, Hashable
from typing import TypeVar

Result = TypeVar("Result")


class Worker:
    """Does the work at once, since a file on this machine answers well within a frame.

    For a store across a network there is `BackgroundWorker`, so `work` must not touch whatever
    the screen goes on changing, and `done` may come when the screen has closed.
    """

    is_background = False

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        key: Hashable = None,
    ) -> None:
        """Do some work and pass on its result. It replaces any of the same key that still waits."""
        result = work()
        if done:
            done(result)

    def save(self, work: Callable[[], object], key: Hashable = None) -> None:
        """Do work whose failure would lose some of the player's play."""
        work()
