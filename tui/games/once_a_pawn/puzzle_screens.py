"""The puzzles: today's, the streak, and the archive by grade."""

import datetime
from collections.abc import Sequence
from functools import partial

from games.engine.log import Setup
from games.engine.setups import free_game
from games.once_a_pawn import INFO, puzzle_number_on
from games.once_a_pawn.progress import PawnProgress, PuzzleRecord
from games.once_a_pawn.puzzles.catalogue import GRADE_NAMES, Puzzle, all_puzzles, puzzle_of
from games.once_a_pawn.rules import GAME
from maps.chessboard.position import Position
from saves.agenda import streak_in
from saves.profile import Profile
from tui.games.once_a_pawn.board_list import BoardList
from tui.kit.today import today
from tui.kit.widgets.menu import Item
from tui.screens.standing import streak_words

DAYS_SHOWN = 14


def puzzle_setup(puzzle: Puzzle) -> Setup:
    return free_game(GAME, 0, {"puzzle": puzzle.id}, today(), chosen=False)


def of_grade(grade: int) -> list[Puzzle]:
    return [puzzle for puzzle in all_puzzles() if puzzle.grade == grade]


def next_unsolved(record: PuzzleRecord, grade: int, after: int = 0) -> Puzzle | None:
    """Return the next puzzle of a grade that is unsolved, going round to the first."""
    left = [puzzle for puzzle in of_grade(grade) if puzzle.id not in record.solved]
    return next((puzzle for puzzle in left if puzzle.id > after), left[0] if left else None)


def daily_words(profile: Profile) -> str:
    """Say how today's puzzle stands."""
    record, number = PawnProgress(profile).puzzles(), puzzle_number_on(today())
    if today() in record.days:
        return "solved" if number in record.solved else "played"
    saved = (it.setup.options.get("puzzle") for it in profile.suspended.all(INFO.id))
    return "under way" if number in saved else "not played"


def task_of(puzzle: Puzzle) -> str:
    return f"Take the red king in {puzzle.moves} moves."


class _PuzzleList(BoardList):
    @property
    def record(self) -> PuzzleRecord:
        return PawnProgress(self.context.profile).puzzles()

    def note(self) -> str:
        current, longest = streak_in(self.context.profile, INFO.id, today())
        best = f"best streak {longest}" if longest > current else ""
        facts = streak_words(current), best, f"{len(self.record.solved)} solved"
        return " · ".join(filter(None, facts))

    def begin(self, puzzle: Puzzle) -> None:
        self.resume_or(partial(self.arcade.play, puzzle_setup(puzzle)), "puzzle", puzzle.id)


class Puzzles(_PuzzleList):
    def __init__(self) -> None:
        super().__init__("Puzzles", "Puzzles")
        self._grades = [grade for grade in GRADE_NAMES if of_grade(grade)]

    def items(self) -> Sequence[Item]:
        record, daily = self.record, puzzle_of(today())
        days = (today() - datetime.timedelta(ago) for ago in reversed(range(DAYS_SHOWN)))
        calendar = "".join("●" if day in record.days else "·" for day in days)
        about = f"{GRADE_NAMES[daily.grade]}. {task_of(daily)}\nLast {DAYS_SHOWN} days: {calendar}"
        standing = daily_words(self.context.profile)
        items = [Item("Daily puzzle", partial(self.begin, daily), standing, about)]
        for grade in self._grades:
            puzzles = of_grade(grade)
            solved = sum(puzzle.id in record.solved for puzzle in puzzles)
            lengths = " or ".join(map(str, sorted({puzzle.moves for puzzle in puzzles})))
            is_first = grade == self._grades[0]
            items.append(
                Item(
                    GRADE_NAMES[grade],
                    partial(self._open_grade, grade),
                    f"{solved}/{len(puzzles)}",
                    f"Take the king in {lengths} moves. Only one first move does it.",
                    after_gap=is_first,
                    heading="The archive" if is_first else "",
                )
            )
        return items

    def position_of(self, index: int) -> Position:
        if not index:
            return puzzle_of(today()).position()
        grade = self._grades[index - 1]
        return (next_unsolved(self.record, grade) or of_grade(grade)[0]).position()

    def _open_grade(self, grade: int) -> None:
        self.app.push_screen(Archive(grade))


class Archive(_PuzzleList):
    def __init__(self, grade: int) -> None:
        super().__init__(GRADE_NAMES[grade], "Puzzles", GRADE_NAMES[grade])
        self._puzzles = of_grade(grade)
        self.menu.index = self._puzzles.index(next_unsolved(self.record, grade) or self._puzzles[0])

    def items(self) -> Sequence[Item]:
        record = self.record
        return [self._item(puzzle, record) for puzzle in self._puzzles]

    def _item(self, puzzle: Puzzle, record: PuzzleRecord) -> Item:
        standing = f"{puzzle.moves} moves"
        if puzzle.id in record.solved:
            standing = "solved" if puzzle.id in record.missed else "★ first try"
        elif puzzle.id in record.missed:
            standing = "tried"
        return Item(f"Puzzle {puzzle.id}", partial(self.begin, puzzle), standing, task_of(puzzle))

    def position_of(self, index: int) -> Position:
        return self._puzzles[index].position()
