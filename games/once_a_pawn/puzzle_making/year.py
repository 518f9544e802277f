"""Choosing a varied year of puzzles from those that were found."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from games.engine.chance import Purpose, stream
from games.once_a_pawn.puzzles.catalogue import Puzzle
from maps.chessboard.squares import NAMED, distance

IDEA_WEIGHT = 5
"""How many times more a common idea counts against a puzzle than its other traits do."""
SHARES = {4: 24, 3: 190}
"""How many of a year's puzzles take each number of moves. The rest take two."""


def longest_wanted(found: Iterable[Puzzle]) -> int:
    """Stop looking for long puzzles once there are enough, since one can take seconds to prove."""
    counts = Counter(puzzle.moves for puzzle in found)
    return next((moves for moves, share in SHARES.items() if counts[moves] < share), 2)


def year_of(found: Iterable[Puzzle], count: int) -> list[Puzzle]:
    """Choose and number puzzles, always taking the one whose traits are rarest so far."""
    pool = [*found]
    chosen: list[Puzzle] = []
    seen: Counter[object] = Counter()

    def traits(puzzle: Puzzle) -> tuple[object, ...]:
        return puzzle.piece, puzzle.idea, puzzle.wall, puzzle.board

    def commonness(puzzle: Puzzle) -> int:
        return sum(seen[it] for it in traits(puzzle)) + IDEA_WEIGHT * seen[puzzle.idea]

    for moves, share in (*SHARES.items(), (2, count), (3, count)):
        for _ in range(min(share, count - len(chosen))):
            if not (left := [puzzle for puzzle in pool if puzzle.moves == moves]):
                break
            chosen.append(rarest := min(left, key=commonness))
            seen.update(traits(rarest))
            pool = [puzzle for puzzle in pool if not _share_an_ending(puzzle, rarest)]
    order = stream(0, Purpose.GENERATION).permutation(len(chosen))
    return [replace(chosen[at], id=number) for number, at in enumerate(order, 1)]


def _share_an_ending(one: Puzzle, other: Puzzle) -> bool:
    """A variation keeps the stocks of its ending, and moves the king by a step at most."""
    if one.board != other.board:
        return False
    kings = (NAMED[it.red.pieces["king"]] for it in (one, other))
    is_same_moment = (one.blue.wood, one.blue.metal) == (other.blue.wood, other.blue.metal)
    return distance(*kings) <= (1 if is_same_moment else 0)
