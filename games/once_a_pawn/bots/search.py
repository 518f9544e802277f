"""Alpha-beta search of forcing moves only. As in quiescence, it stands pat for the quiet ones."""

from collections.abc import Callable

from games.once_a_pawn.bots import tactics
from games.once_a_pawn.bots.armies import Army, SearchContext
from maps.chessboard.squares import ONLY, Square, Squares, within

WON = 1_000_000
SURE = WON // 2
NODES_BETWEEN_YIELDS = 32
LONGEST_EXCHANGE = 6
SACRIFICE = 120
"""The most that a capture may seem to lose, and still be tried before the horizon."""
POSITIONAL_SWING = 40


class OutOfNodes(Exception):
    pass


class Search:
    """A negamax search with null moves, killer moves and a table of best moves."""

    def __init__(self, context: SearchContext, yield_to_ui: Callable[[], object]) -> None:
        self.context = context
        self.nodes, self.most_nodes = 0, context.style.nodes
        self._yield_to_ui = yield_to_ui
        self._best_moves: dict[tuple[Squares, Squares], tuple[Square, Square]] = {}
        self._killers: dict[int, tuple[Square, Square]] = {}

    def value(
        self,
        us: Army,
        them: Army,
        depth: int,
        alpha: int,
        beta: int,
        ply: int = 1,
        *,
        allow_null_move: bool = True,
    ) -> int:
        """Return the negamax value for `us`, who are to move.

        It is exact between alpha and beta.
        """
        self.nodes += 1
        if self.nodes % NODES_BETWEEN_YIELDS == 0:
            self._yield_to_ui()
            if self.nodes > self.most_nodes:
                raise OutOfNodes
        if us.attacks & ONLY[them.king]:
            return WON - ply
        context = self.context
        if depth < -LONGEST_EXCHANGE:
            return self._evaluate(us, them)
        if them.attacks & ONLY[us.king] or (
            len(us.units) == 1 and _must_step_into_attack(us, them)
        ):
            best, tries = ply + 1 - WON, tactics.evasions(context, us, them)
            depth += depth > 0
        else:
            if depth > 0 and allow_null_move:
                best = -self.value(
                    them, us, depth - 1, -beta, -alpha, ply + 1, allow_null_move=False
                )
            else:
                best = self._evaluate(us, them)
            if best >= beta:
                return best
            if depth > 0:
                tries = self._forcing_moves(us, them)
            else:
                tries = tactics.captures(
                    context, us, them, alpha - best - POSITIONAL_SWING, slack=0
                )

        tries.sort(reverse=True)
        moves = [(origin, target) for _, origin, target in tries]
        if depth > 0:
            for first in (
                self._killers.get(ply),
                self._best_moves.get((us.squares, them.squares)),
            ):
                if first in moves:
                    moves.insert(0, moves.pop(moves.index(first)))
        for move in moves:
            alpha = max(alpha, best)
            value = -self.value(
                *context.after_move(us, them, *move), depth - 1, -beta, -alpha, ply + 1
            )
            if value > best:
                best = value
                if depth > 0:
                    self._best_moves[us.squares, them.squares] = move
                if best >= beta:
                    self._killers[ply] = move
                    break
        return best

    def _forcing_moves(self, us: Army, them: Army) -> list[tactics.Try]:
        scene = self.context, us, them
        quiet = tactics.flights(*scene, 2) + tactics.defences(*scene, 2) + tactics.threats(*scene)
        quiet.sort(reverse=True)
        return tactics.captures(*scene, 0, SACRIFICE) + quiet[: self.context.style.width]

    def _evaluate(self, us: Army, them: Army) -> int:
        style = self.context.style
        guarded = (us.buildings & us.attacks).bit_count() - (
            them.buildings & them.attacks
        ).bit_count()
        king_pressure = (within(1, them.king) & us.attacks).bit_count()
        king_pressure -= (within(1, us.king) & them.attacks).bit_count()
        lead = us.worth - them.worth
        return lead + style.guarded_building * guarded + style.fire_on_king * king_pressure


def _must_step_into_attack(alone: Army, them: Army) -> bool:
    """Detect zugzwang for a lone king: there is no stalemate, so it has to move."""
    steps = alone.reaches[alone.king]
    return not alone.buildings and bool(steps) and not steps & ~them.attacks
