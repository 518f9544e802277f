"""Counting the solver's work, so that a limit on it is the same on every machine.

A unit is about one beat of the search from one state, or one tick of a small room.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

UNITS_BETWEEN_PAUSES = 100


class OverBudget(Exception):
    pass


class Meter:
    def __init__(self, budget: int, pause: Callable[[], object]) -> None:
        self.budget, self.spent = budget, 0
        self._pause, self._since_pause = pause, 0

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self.budget:
            raise OverBudget
        self._since_pause += units or UNITS_BETWEEN_PAUSES // 4
        if self._since_pause >= UNITS_BETWEEN_PAUSES:
            self._since_pause = 0
            self._pause()


_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def metered(budget: int, pause: Callable[[], object]) -> Iterator[Meter]:
    """Limit this thread's work, and call `pause` about every millisecond of it."""
    token = _meter.set(meter := Meter(budget, pause))
    try:
        yield meter
    finally:
        _meter.reset(token)


def spend(units: int) -> None:
    """Count work that is about to be done, or raise OverBudget. With 0 it only offers a pause."""
    if meter := _meter.get():
        meter.spend(units)
