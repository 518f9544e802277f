"""Ways across the board for one kind of unit, counted in moves."""

from functools import partial

from games.once_a_pawn.ground import Ground
from maps.chessboard.position import Kind
from maps.chessboard.squares import Squares

FURTHEST = 24


class Approach:
    """A lazy breadth-first search out from a goal, in rings of squares one more move away."""

    def __init__(
        self, ground: Ground, kind: Kind, goal: Squares, obstacles: Squares, allowed: Squares
    ) -> None:
        """Start a search in which every stop on the way is one of the `allowed` squares."""
        self._spread = partial(ground.spread, kind, obstacles=obstacles)
        self._allowed = allowed
        self._rings = [goal]
        self._seen = goal

    def nearest(self, squares: Squares, furthest: int = FURTHEST) -> tuple[int, Squares] | None:
        """Return the fewest moves from any of `squares` to the goal, and the squares that near."""
        for moves in range(furthest + 1):
            if moves == len(self._rings):
                self._rings.append(self._spread(self._rings[-1]) & self._allowed & ~self._seen)
                self._seen |= self._rings[-1]
            if found := self._rings[moves] & squares:
                return moves, found
            if not self._rings[moves]:
                break
        return None
