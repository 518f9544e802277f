"""What outlasts a match: the puzzles solved, the days of the streak, and the battles won."""

import datetime

from msgspec import Struct, field

from games.engine.daily import Habit, Task
from games.engine.progress import Owner, Progress
from games.once_a_pawn import INFO, puzzle_number_on


class PuzzleRecord(Struct, forbid_unknown_fields=True):
    solved: list[int] = field(default_factory=list)
    missed: list[int] = field(default_factory=list)
    """The puzzles in which a wrong move or a hint came before they were solved."""
    days: list[datetime.date] = field(default_factory=list)
    """The dates whose own puzzle was played to its end on the day."""

    def joined_with(self, other: "PuzzleRecord") -> "PuzzleRecord":
        return PuzzleRecord(
            sorted({*self.solved, *other.solved}),
            sorted({*self.missed, *other.missed}),
            sorted({*self.days, *other.days}),
        )


class ExportedProgress(Struct, forbid_unknown_fields=True):
    puzzles: PuzzleRecord = field(default_factory=PuzzleRecord)
    battles: dict[int, int] = field(default_factory=dict)


class PawnProgress(Progress[ExportedProgress]):
    game_id = INFO.id
    export_type = ExportedProgress

    def puzzles(self) -> PuzzleRecord:
        return self.values.get("puzzles", PuzzleRecord) or PuzzleRecord()

    def enter_puzzle(
        self, number: int, today: datetime.date, *, solved: bool, aided: bool = False
    ) -> PuzzleRecord:
        """Enter a finished try. Any try at the day's puzzle keeps the streak going."""
        is_missed = (aided or not solved) and number not in self.puzzles().solved
        is_daily = number == puzzle_number_on(today)
        self._add(PuzzleRecord([number] * solved, [number] * is_missed, [today] * is_daily))
        return self.puzzles()

    def battles(self) -> dict[int, int]:
        """Return the fewest turns in which each battle has been won, by its number."""
        return self.values.get("battles", dict[int, int]) or {}

    def enter_battle(self, number: int, turns: int) -> None:
        with self.values.locked():
            won = self.battles()
            if turns < won.get(number, turns + 1):
                self.values.put("battles", won | {number: turns})

    def export(self) -> ExportedProgress:
        return ExportedProgress(self.puzzles(), self.battles())

    def merge(self, other: ExportedProgress) -> None:
        self._add(other.puzzles)
        for number, turns in other.battles.items():
            self.enter_battle(number, turns)

    def _add(self, more: PuzzleRecord) -> None:
        with self.values.locked():
            record = self.puzzles()
            if (joined := record.joined_with(more)) != record:
                self.values.put("puzzles", joined)


def habit_of(owner: Owner, settings: object, today: datetime.date) -> Habit:
    days = PawnProgress(owner).puzzles().days
    return Habit(days, [Task("Puzzle", "done" if today in days else "new")])
