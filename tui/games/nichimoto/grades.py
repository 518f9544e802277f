"""How well a symbol is known, in words and in colours."""

from typing import NamedTuple

from games.nichimoto.learner import Memory


class Grade(NamedTuple):
    name: str
    sign: str
    """It is nothing round, which beside a kana would read as a handakuten."""
    paper: str
    ink: str


GRADES = (
    Grade("not met", " ", "card", "muted"),
    Grade("learning", "?", "wood-1", "paper"),
    Grade("familiar", "~", "swirl-0", "paper"),
    Grade("known", "✓", "right", "print"),
)
FAMILIAR_DAYS, KNOWN_DAYS = 4, 14
"""The stability that each grade needs.

One day's answers, however many, give less than the first.
"""


def grade_of(memory: Memory | None) -> int:
    if memory is None:
        return 0
    return 1 + (memory.stability >= FAMILIAR_DAYS) + (memory.stability >= KNOWN_DAYS)


def record_of(memory: Memory | None) -> str:
    if memory is None:
        return ""
    return f"Right {memory.right} of {memory.right + memory.wrong} times; review on {memory.due}"
