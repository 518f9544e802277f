"""Judging positions and moves, for Review and for hints. All points are a pawn's hundredths."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec.structs import replace

from games.engine.chance import Purpose, stream
from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots import planner, styles
from games.once_a_pawn.bots.reasons import Piece, Reason, prospect_of, reason_for
from games.once_a_pawn.bots.search import SURE, WON, OutOfNodes
from games.once_a_pawn.puzzles.prover import Prover
from games.once_a_pawn.puzzles.solving import main_line
from games.once_a_pawn.state import State
from games.once_a_pawn.turns import after
from maps.chessboard.position import BLUE, Position

REVIEW_NODES, HINT_NODES = 3_000, 25_000
SEQUEL_NODES = 1_500
LONGEST_PROOF = 3
"""A forced win this short is spelt out by the prover, which finds the longest defence."""
DECISIVE = 2_000
"""The lead of a side that can force the king's capture. No other lead counts for as much."""
MISTAKE, BLUNDER = 90, 250
"""The least that each loses."""


class Advice(NamedTuple):
    """What a search makes of a position."""

    lead: int
    """How far blue is ahead after the best play, from `-DECISIVE` to `DECISIVE`."""
    best: Ply
    reason: Reason
    wins_in: int | None
    """In how many of its own moves the mover takes the king by force, if the search sees that."""
    sequel: tuple[Reason, ...] = ()
    """The best reply and the action after it, for a hint or a fault."""
    prospect: Reason | None = None
    """What the unit that moves could threaten next."""


class Rating(NamedTuple):
    """How a played action compares with the best."""

    advice: Advice
    """The advice for the position before the action."""
    lead: int
    """How far blue is ahead after the action."""
    loss: int
    """What the action gives away, beside the best. It is never negative."""
    punishment: Advice | None = None
    """After a fault, the other side's best reply, and its reason."""

    @property
    def fault(self) -> Literal["mistake", "blunder"] | None:
        return "blunder" if self.loss >= BLUNDER else "mistake" if self.loss >= MISTAKE else None


def advise(
    position: Position, yield_to_ui: Callable[[], object] = lambda: None, nodes: int = HINT_NODES
) -> Advice:
    """Find the best action while both kings stand, calling `yield_to_ui` every millisecond."""
    advice = _Analysis(position, yield_to_ui, nodes).compare()[0]
    return _with_sequel(advice, position, yield_to_ui)


def _with_sequel(advice: Advice, start: Position, yield_to_ui: Callable[[], object]) -> Advice:
    position, line, moves, sequel = start, [advice.best], advice.wins_in or 0, []
    if 1 < moves <= LONGEST_PROOF and Prover().works(position, advice.best, moves):
        line = main_line(position, advice.best, moves)
    for at in (1, 2):
        if (position := after(position, line[at - 1])).opponent.king is None:
            break
        if at == len(line):
            line.append(_Analysis(position, yield_to_ui, SEQUEL_NODES).root.best_ply())
        sequel.append(reason_for(position, line[at]))
    prospect = prospect_of(start, advice.best) if sequel and isinstance(advice.best, Move) else None
    return advice._replace(sequel=tuple(sequel), prospect=prospect)


def rate(
    position: Position,
    played: Ply,
    yield_to_ui: Callable[[], object] = lambda: None,
    nodes: int = REVIEW_NODES,
) -> Rating:
    """Rate a legal action in the position before it."""
    advice, (best_value, value) = _Analysis(position, yield_to_ui, nodes).compare(played)
    loss = max(_capped(best_value) - _capped(value), 0)
    if loss < MISTAKE:
        return Rating(advice, _blue_lead(position, value), loss)
    advice = _with_sequel(advice, position, yield_to_ui)
    punishment = advise(after(position, played), yield_to_ui, nodes)
    return Rating(advice, _blue_lead(position, value), loss, punishment)


class _Analysis:
    def __init__(self, position: Position, yield_to_ui: Callable[[], object], nodes: int) -> None:
        self.position, self.nodes = position, nodes
        self.root = planner.root_search(
            replace(styles.ANALYST, nodes=nodes),
            State(position, position, None),
            stream(0, Purpose.BOTS),
            yield_to_ui,
        )

    def compare(self, *others: Ply) -> tuple[Advice, list[int]]:
        """Find the best action, and value it and the others, all at one depth."""
        root, position = self.root, self.position
        plies = root.best_ply(), *others
        root.search.most_nodes = WON
        values = [root.value_of(ply, 0) for ply in plies]
        root.search.most_nodes = root.search.nodes + self.nodes
        with suppress(OutOfNodes):
            for depth in range(1, root.depth + 2):
                values = [root.value_of(ply, depth) for ply in plies]
        reason = reason_for(position, plies[0])
        wins_in = (WON - values[0]) // 2 + 1 if values[0] > SURE else None
        if wins_in and wins_in > 1:
            king = Piece("king", root.context.them.king)
            reason = reason._replace(idea="forces a win", targets=(king,), amount=wins_in)
        return Advice(_blue_lead(position, values[0]), plies[0], reason, wins_in), values


def _capped(value: int) -> int:
    most = DECISIVE if abs(value) > SURE else DECISIVE * 3 // 4
    return min(max(value, -most), most)


def _blue_lead(position: Position, value: int) -> int:
    return _capped(value if position.to_move == BLUE else -value)
