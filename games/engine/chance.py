"""Seeded streams of chance, kept apart so that drawing on one never shifts another."""

from enum import IntEnum

from numpy.random import RandomState


class Purpose(IntEnum):
    GENERATION = 1
    RULES = 2
    BOTS = 3
    DECORATION = 4


def stream(seed: int, purpose: Purpose, occasion: int = 0) -> RandomState:
    """Return the random stream for one occasion, such as a tick, so that no state stores one."""
    return RandomState([*divmod(seed, 2**32), purpose, occasion])
