"""Seeded streams of chance, kept apart so that drawing on one never shifts another."""

from collections.abc import Sequence
from enum import IntEnum
from typing import TypeVar

from numpy.random import RandomState

Thing = TypeVar("Thing")


class Purpose(IntEnum):
    GENERATION = 1
    RULES = 2
    BOTS = 3
    DECORATION = 4


def stream(seed: int, purpose: Purpose, occasion: int = 0) -> RandomState:
    """Return the random stream for one occasion, such as a tick, so that no state stores one."""
    return RandomState([*divmod(seed, 2**32), purpose, occasion])


def pick(things: Sequence[Thing], chance: RandomState) -> Thing:
    return things[chance.randint(len(things))]


def shuffled(things: Sequence[Thing], chance: RandomState) -> list[Thing]:
    return [things[at] for at in chance.permutation(len(things))]
