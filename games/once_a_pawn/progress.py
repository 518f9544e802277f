"""What outlasts a match: the puzzles solved, the days of the streak, and the battles won."""

import datetime

from msgspec import Struct, field

from games.engine.progress import Progress
from games.once_a_pawn import INFO
from games.once_a_pawn.puzzles.catalogue import puzzle_of


class PuzzleRecord(Struct, forbid_unknown_fields=True):
    solved: list[int] = field(default_factory=list)
    missed: list[int] = field(default_factory=list)
    """The puzzles in which a wrong move or a hint came before they were solved."""
    days: list[datetime.date] = field(default_factory=list)
    """The dates whose own puzzle was solved on the day."""

    def streak(self, today: datetime.date) -> int:
        """Count the days in a row up to today, or to yesterday while today's is unsolved."""
        runs, day = self._runs(), today.toordinal()
        return runs.get(day) or runs.get(day - 1, 0)

    @property
    def best_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def joined_with(self, other: "PuzzleRecord") -> "PuzzleRecord":
        return PuzzleRecord(
            sorted({*self.solved, *other.solved}),
            sorted({*self.missed, *other.missed}),
            sorted({*self.days, *other.days}),
        )

    def _runs(self) -> dict[int, int]:
        """Return the length of the streak on each of the days, by its ordinal."""
        runs: dict[int, int] = {}
        for day in sorted(map(datetime.date.toordinal, self.days)):
            runs[day] = runs.get(day - 1, 0) + 1
        return runs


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
        """Enter a finished try. Any try that solves the day's puzzle keeps the streak going."""
        is_missed = (aided or not solved) and number not in self.puzzles().solved
        is_daily = solved and number == puzzle_of(today).id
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
