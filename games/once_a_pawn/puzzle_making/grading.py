"""What a puzzle is about, and how hard it is to see."""

from games.once_a_pawn.actions import Move, Ply, notation, squares_of
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.movement import threats_to_king
from games.once_a_pawn.puzzles.catalogue import GRADE_NAMES, Holdings, Idea, Puzzle, Wall
from games.once_a_pawn.puzzles.prover import direct_checks
from games.once_a_pawn.puzzles.solving import main_line
from games.once_a_pawn.turns import after
from maps.chessboard.position import FOREST, MOUNTAIN, RED, WATER, Order, Position
from maps.chessboard.squares import set_of, within

IDEAS: tuple[Idea, ...] = (
    "sacrifice",
    "recruit",
    "double attack",
    "discovered attack",
    "quiet move",
    "capture",
    "chase",
)
"""A puzzle is named for the first of these that its main line has."""
HARD_TO_SEE: set[Idea] = {"sacrifice", "recruit", "quiet move", "discovered attack"}
LEAST_GRADE = {2: 1, 3: 2, 4: 4}
MANY_CHECKS = 8
"""With this many ways to attack the king, the right one is harder to pick."""


def graded(position: Position, board: int, solution: Ply, moves: int) -> Puzzle:
    """Describe a proved position, as a puzzle that has no number yet."""
    assert solution
    line, positions = main_line(position, solution, moves), [position]
    for ply in line:
        positions.append(after(positions[-1], ply))
    ideas = {
        idea
        for at in range(0, len(line) - 1, 2)
        for idea in _ideas_of(positions[at], line[at], line[at + 1], is_last=at == len(line) - 3)
    }
    has_decoys = len(direct_checks(position)) >= MANY_CHECKS
    grade = LEAST_GRADE[moves] + bool(ideas & HARD_TO_SEE) + has_decoys
    return Puzzle(
        id=0,
        moves=moves,
        grade=min(grade, max(GRADE_NAMES)),
        solution=notation(solution),
        piece=solution.kind
        if isinstance(solution, Order)
        else position.mover.units[solution.origin],
        idea=next(idea for idea in IDEAS if idea in ideas | {"chase"}),
        wall=_wall(positions[-3]),
        board=board,
        blue=Holdings.of(position.mover),
        red=Holdings.of(position.opponent),
    )


def _ideas_of(position: Position, ply: Ply, reply: Ply, *, is_last: bool) -> list[Idea]:
    later = after(position, ply)
    attackers, target = threats_to_king(later, RED), squares_of(ply)[-1] if ply else None
    gives_up = isinstance(reply, Move) and reply.target in later.opponent.units and not is_last
    found: dict[Idea, object] = {
        "sacrifice": gives_up,
        "recruit": isinstance(ply, Order) and ply.at not in position.mover.units,
        "double attack": len(attackers) > 1,
        "discovered attack": attackers and target not in attackers,
        "quiet move": not attackers,
        "capture": target in position.opponent.units or target in position.opponent.buildings,
    }
    return [idea for idea, is_there in found.items() if is_there]


def _wall(position: Position) -> Wall:
    """Name what shuts the most squares round the king of the side to move."""
    ground, around = ground_of(position.terrain), within(1, position.mover.king or 0)
    shut: dict[Wall, int] = {
        "open ground": 0,
        "water": (around & ground.marked(WATER)).bit_count(),
        "mountain": (around & ground.marked(MOUNTAIN)).bit_count(),
        "forest": (around & ground.marked(FOREST)).bit_count(),
        "edge": 9 - around.bit_count(),
        "own pieces": (around & set_of(position.mover.units)).bit_count() - 1,
    }
    return max(shut, key=shut.__getitem__)
