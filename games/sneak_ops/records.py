"""A career's marks: each day's grade, the best in each room, and runs to race."""

import datetime
from collections.abc import Iterable, Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

from games.engine.game import Action
from games.engine.log import MAX_TICKS, Entry, Move, Setup
from games.sneak_ops.career import Count, GeneratorVersion, Save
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
    generator: GeneratorVersion = 1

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
    """A room that has been met, with its best crossing: the most marks, then the least time.

    Only the plain room counts, since a variant or a twist has other timings and another par.
    """

    id: str
    won: StoredMarks = 0
    ticks: Count | None = None
    """It is `None` until the room has been crossed."""

    @property
    def marks(self) -> Marks:
        return Marks(self.won)

    def beats(self, other: "RoomBest | None") -> bool:
        return other is None or self._rank() > other._rank()

    def _rank(self) -> tuple[int, int]:
        return (-1, 0) if self.ticks is None else (self.won.bit_count(), -self.ticks)


class Moves(Struct, forbid_unknown_fields=True):
    """What was done in a run, without the checks of its log."""

    actions: list[tuple[Count, Action]]
    """Each with the tick at which it was played."""
    length: Annotated[int, Meta(ge=0, le=MAX_TICKS)]

    @classmethod
    def of(cls, log: Iterable[Entry], length: int) -> "Moves":
        return cls([(it.tick, it.action) for it in log if isinstance(it, Move)], length)


class RoomRun(Struct, forbid_unknown_fields=True):
    """The best practice run of a room. It is kept here because replays soon make way for others."""

    result: RoomBest
    rules: int
    moves: Moves

    def supersedes(self, other: "RoomRun") -> bool:
        """Tell whether it is by newer rules, or is a better run by the same."""
        if self.rules != other.rules:
            return self.rules > other.rules
        return self.result.beats(other.result)


class Rival(Struct, forbid_unknown_fields=True):
    """A run to race against."""

    setup: Setup
    moves: Moves


class LatestRace(Struct, forbid_unknown_fields=True):
    """Whom a game races, so that the race goes on when the game is continued."""

    game_uid: str
    rival: Rival
