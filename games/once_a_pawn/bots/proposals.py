"""The plans' proposals: each plan adds points to the actions that would further it."""

from functools import cache, partial

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots.context import SearchContext
from games.once_a_pawn.bots.routes import Approach
from maps.chessboard.position import Kind, Position
from maps.chessboard.squares import ONLY, Square, Squares, each, within

SECOND_REASON = 1 / 6
"""An action that serves two plans gets all of the stronger and this much of the weaker."""


class Proposals:
    """The points that the plans give each action, and the facts that they share."""

    def __init__(self, position: Position, context: SearchContext) -> None:
        self.position, self.context, self.style = position, context, context.style
        self.us, self.them = context.us, context.them
        self.obstacles = context.obstacles(self.us, self.them)
        self.unattacked = context.ground.passable & ~self.them.attacks & ~self.obstacles
        self.safe = {
            at: self.us.safe_squares(slot, self.them) for slot, at in enumerate(self.us.places)
        }
        self.points: dict[Ply, float] = {}
        self.extras: dict[Ply, float] = {}
        # Not a cached method, whose cycle would keep the search's armies until a collection.
        self.approach = cache(
            partial(Approach, context.ground, obstacles=self.obstacles, allowed=self.unattacked)
        )

    def units(self, *kinds: Kind) -> list[Square]:
        return [at for at, kind in self.us.units.items() if kind in kinds]

    def guards(self, square: Square) -> list[Square]:
        """List the light units that would stand beside a king on this square."""
        return [at for at in self.units("pawn", "knight") if within(2, square) & ONLY[at]]

    def guards_wanted(self) -> int:
        heavy = sum(kind in ("rook", "queen") for kind in self.them.units.values())
        return min(heavy, self.style.bodyguards)

    def add(self, ply: Ply, points: float) -> None:
        weaker, stronger = sorted((self.points.get(ply, 0), points))
        self.points[ply] = stronger + weaker * SECOND_REASON

    def add_in_full(self, ply: Ply, points: float) -> None:
        """Add points that hold whatever else the action does."""
        self.extras[ply] = self.extras.get(ply, 0) + points

    def send(self, origin: Square, goal: Squares, points: float, fading: float) -> bool:
        """Propose the first move of each shortest unattacked route, and say if there is one.

        The points fade with each move still to go, so whichever unit is nearest goes on first.
        """
        found = self.approach(self.us.units[origin], goal).nearest(self.safe[origin])
        if found:
            moves, steps = found
            for _ in range(moves):
                points *= fading
            for target in each(steps):
                self.add(Move(origin, target), points)
        return bool(found)
