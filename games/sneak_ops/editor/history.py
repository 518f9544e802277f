"""Undo and redo."""

from collections import deque
from typing import NamedTuple

from chunks.draft import Draft
from maps.grid import Point

MOST_STEPS = 2_000


class Step(NamedTuple):
    draft: Draft
    cursor: Point
    """Where the change was made."""


class History:
    """Whole drafts, which share all that they have not changed."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._past: deque[Step] = deque(maxlen=MOST_STEPS)
        self._future: list[Step] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def record(self, draft: Draft, cursor: Point) -> None:
        if draft != self.draft:
            self._past.append(Step(self.draft, cursor))
            self.draft, self._future = draft, []

    def undo(self) -> Point:
        step = self._past.pop()
        self._future.append(step._replace(draft=self.draft))
        self.draft = step.draft
        return step.cursor

    def redo(self) -> Point:
        step = self._future.pop()
        self._past.append(step._replace(draft=self.draft))
        self.draft = step.draft
        return step.cursor
