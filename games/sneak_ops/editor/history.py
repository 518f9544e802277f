"""Undo and redo, and the last of their steps as bytes, to keep until the next sitting."""

import zlib
from collections import deque
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from chunks.draft import Draft, read_draft
from chunks.writer import text_of
from maps.grid import Point
from textfiles.text import BadFile

MOST_STEPS = 2_000
KEPT_STEPS = 50
"""How many steps are kept in each direction."""
LONGEST_UNPACKED = 4_000_000


class Step(NamedTuple):
    draft: Draft
    cursor: Point
    """Where the change was made."""


class _Kept(Struct, array_like=True):
    draft: Draft
    past: Annotated[list[Step], Meta(max_length=KEPT_STEPS)]
    future: Annotated[list[Step], Meta(max_length=KEPT_STEPS)]


class History:
    """Whole drafts, which share all that they have not changed."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._past: deque[Step] = deque(maxlen=MOST_STEPS)
        self._future: list[Step] = []

    @classmethod
    def unpacked(cls, draft: Draft, packed: bytes) -> "History":
        """Take up a draft's kept steps, unless they are damaged or it has changed without them."""
        history = cls(draft)
        with suppress(zlib.error, msgspec.DecodeError, ValueError, BadFile):
            content = zlib.decompressobj().decompress(packed, LONGEST_UNPACKED)
            kept = msgspec.msgpack.decode(content, type=_Kept)
            if _reread(kept.draft) == draft:
                # An import may have brought them, so each is read as a room's file would be.
                past, future = (
                    [step._replace(draft=_reread(step.draft)) for step in steps]
                    for steps in (kept.past, kept.future)
                )
                history._past += past
                history._future += future
        return history

    def packed(self) -> bytes:
        kept = _Kept(self.draft, list(self._past)[-KEPT_STEPS:], self._future[-KEPT_STEPS:])
        return zlib.compress(msgspec.msgpack.encode(kept))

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


def _reread(draft: Draft) -> Draft:
    return read_draft(text_of(draft))
