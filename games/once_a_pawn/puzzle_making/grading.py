"""Judging a position: whether it is fit for a puzzle, what it is about, and how hard it is."""

from functools import reduce

from games.once_a_pawn.actions import Ply, notation
from games.once_a_pawn.movement import threats_to_king
from games.once_a_pawn.puzzles.catalogue import GRADE_NAMES, Holdings, Idea, Puzzle
from games.once_a_pawn.puzzles.prover import direct_checks
from games.once_a_pawn.puzzles.solving import main_line
from games.once_a_pawn.puzzles.themes import theme_of, wall_of
from games.once_a_pawn.turns import after
from maps.chessboard.position import SIDES, Order, Position

LEAST_UNITS = 3
EASY_TO_SEE: set[Idea] = {"chase", "capture", "dead end", "leap", "pin"}
LEAST_GRADE = {2: 1, 3: 2, 4: 4}
MANY_CHECKS = 8
"""With this many ways to attack the king, the right one is harder to pick."""


def is_fit(position: Position) -> bool:
    has_armies = min(len(realm.units) for realm in position.realms) >= LEAST_UNITS
    return has_armies and not any(threats_to_king(position, side) for side in SIDES)


def graded(position: Position, board: int, solution: Ply, moves: int) -> Puzzle:
    """Describe a proved position, as a puzzle that has no number yet."""
    assert solution
    line = main_line(position, solution, moves)
    idea, has_decoys = theme_of(position, line).idea, len(direct_checks(position)) >= MANY_CHECKS
    grade = LEAST_GRADE[moves] + (idea not in EASY_TO_SEE) + has_decoys
    piece = solution.kind if isinstance(solution, Order) else position.mover.units[solution.origin]
    return Puzzle(
        id=0,
        moves=moves,
        grade=min(grade, max(GRADE_NAMES)),
        solution=notation(solution),
        piece=piece,
        idea=idea,
        wall=wall_of(reduce(after, line[:-2], position)),
        board=board,
        blue=Holdings.of(position.mover),
        red=Holdings.of(position.opponent),
    )
