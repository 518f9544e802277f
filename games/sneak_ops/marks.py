"""The marks that a room earns, and the grade that they add up to. It needs no NumPy."""

from collections.abc import Sequence
from enum import IntEnum, IntFlag
from typing import TYPE_CHECKING

from chunks.chunk import Chunk
from chunks.pars import par_seconds
from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.state import Crossing

if TYPE_CHECKING:
    from games.sneak_ops.mission import Mission

GRADED_KINDS = ("normal", "final", "tutorial")


class Marks(IntFlag):
    CLEAN = 1
    DISKS = 2
    PAR = 4


NO_MARKS = Marks(0)
ALL_MARKS = Marks.CLEAN | Marks.DISKS | Marks.PAR


class Grade(IntEnum):
    """Each name has five letters, which is what a day of the smallest calendar holds."""

    DECOY = 1
    THIEF = 2
    AGENT = 3
    SHADE = 4
    GHOST = 5

    @property
    def word(self) -> str:
        return self.name.title()


LEAST_PERCENT = {
    Grade.DECOY: 0,
    Grade.THIEF: 40,
    Grade.AGENT: 65,
    Grade.SHADE: 85,
    Grade.GHOST: 100,
}
"""The share of a mission's marks that each grade takes."""


def is_graded(chunk: Chunk) -> bool:
    return chunk.kind in GRADED_KINDS


def par_of(chunk: Chunk) -> int | None:
    """Return a room's par in ticks. A safe chunk has none, and nor has a player's own."""
    seconds = chunk.par or par_seconds().get(chunk.id)
    return seconds and seconds * TICKS_PER_SECOND


def marks_won(mission: "Mission", index: int) -> Marks | None:
    """Return a room's marks. It is `None` if the chunk is not graded, or has not been left."""
    crossing = mission.state.crossings.get(index)
    if crossing is None or crossing.left_at is None:
        return None
    chunk = mission.level.chunks[index]
    kept = _not_yet_lost(chunk, crossing)
    return kept & ~Marks.DISKS if crossing.disks_left else kept


def marks_in_reach(mission: "Mission") -> Marks | None:
    """Return the marks that the agent's room can still earn, or `None` if it is not graded."""
    index = mission.here
    crossing = mission.state.crossings.get(index)
    return _not_yet_lost(mission.level.chunks[index], crossing) if crossing else None


def _not_yet_lost(chunk: Chunk, crossing: Crossing) -> Marks:
    marks, par = Marks.DISKS, par_of(chunk)
    if crossing.is_clean:
        marks |= Marks.CLEAN
    if par and crossing.ticks <= par:
        marks |= Marks.PAR
    return marks


def marks_by_room(mission: "Mission") -> list[Marks]:
    """List the marks of every graded room, from the first. One not yet left has none."""
    chunks = enumerate(mission.level.chunks)
    return [marks_won(mission, index) or NO_MARKS for index, it in chunks if is_graded(it)]


def count_marks(rooms: Sequence[Marks]) -> int:
    return sum(marks.bit_count() for marks in rooms)


def marks_of_level(mission: "Mission") -> Marks:
    """Return the kinds of mark that a level's rooms can earn."""
    return ALL_MARKS & ~Marks.PAR if mission.state.blueprint.is_players_own else ALL_MARKS


def marks_on_offer(mission: "Mission") -> int:
    graded = filter(is_graded, mission.level.chunks)
    return count_marks([ALL_MARKS if par_of(it) else ALL_MARKS & ~Marks.PAR for it in graded])


def marks_needed(grade: Grade, on_offer: int) -> int:
    return -(-on_offer * LEAST_PERCENT[grade] // 100)


def grade_for(won: int, on_offer: int) -> Grade:
    return max(grade for grade in Grade if won >= marks_needed(grade, on_offer))


def grade_of(mission: "Mission") -> Grade | None:
    """Grade a mission, if it has been finished."""
    if mission.state.outcome != "won":
        return None
    return grade_for(count_marks(marks_by_room(mission)), marks_on_offer(mission))
