"""A career's marks: each day's grade, and the best in each room. It needs no NumPy."""

import datetime
from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

from games.sneak_ops.career import Count, Save
from games.sneak_ops.marks import ALL_MARKS, Grade, Marks, count_marks
from games.sneak_ops.state import Crossing

StoredMarks: TypeAlias = Annotated[int, Meta(ge=0, le=ALL_MARKS.value)]


class Carried(Struct, forbid_unknown_fields=True):
    """The account of the rooms that goes with a day's save."""

    checkpoint: int
    ticks: Count
    crossings: dict[int, Crossing]

    def goes_with(self, save: Save | None) -> bool:
        return save is not None and (save.checkpoint, save.ticks) == (self.checkpoint, self.ticks)


class Report(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The marks of one day's level."""

    date: datetime.date
    grade: Grade | None = None
    rooms: list[StoredMarks] = field(default_factory=list)
    """The marks of each room, in the finished mission that had the most."""
    carried: Carried | None = None

    @property
    def marks(self) -> list[Marks]:
        return [Marks(marks) for marks in self.rooms]

    def keep_better(self, grade: Grade | None, rooms: Sequence[Marks]) -> None:
        if grade and (grade, count_marks(rooms)) > (self.grade or 0, count_marks(self.marks)):
            self.grade, self.rooms = grade, [int(marks) for marks in rooms]

    def merge(self, other: "Report", save: Save | None) -> None:
        """Keep the better mission, and the account that goes with the day's merged save."""
        self.keep_better(other.grade, other.marks)
        if other.carried and other.carried.goes_with(save):
            self.carried = other.carried


class RoomBest(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A room that has been met, with every mark ever won there and the quickest crossing."""

    id: str
    won: StoredMarks = 0
    ticks: Count | None = None

    @property
    def marks(self) -> Marks:
        return Marks(self.won)

    def merge(self, other: "RoomBest") -> None:
        self.won |= other.won
        self.ticks = min(filter(None, (self.ticks, other.ticks)), default=None)


class RoomRun(Struct, forbid_unknown_fields=True):
    """The best practice run of a room. It is kept here because replays soon make way for others."""

    id: str
    won: StoredMarks
    ticks: Count
    moves: list[tuple[Count, str]]

    def beats(self, other: "RoomRun | None") -> bool:
        """Tell whether it has more marks, or as many in less time."""
        return other is None or self._rank() > other._rank()

    def _rank(self) -> tuple[int, int]:
        return self.won.bit_count(), -self.ticks


class RaceChoice(Struct, forbid_unknown_fields=True):
    """What the latest race is against, so that it goes on when its game is continued."""

    game: str
    source: str
    """The uid of a replay, or a word for a ghost that is not one."""
