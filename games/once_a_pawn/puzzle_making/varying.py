"""Trying variations on a forced win, until the prover accepts one as a puzzle."""

from collections import Counter
from itertools import islice

from games.engine.chance import Purpose, stream
from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.puzzle_making.grading import graded, is_fit
from games.once_a_pawn.puzzle_making.variations import VARIATIONS, Draft, NoRoom
from games.once_a_pawn.puzzles.catalogue import Idea, Puzzle
from games.once_a_pawn.puzzles.prover import Prover, direct_checks
from games.once_a_pawn.turns import why_not
from maps.chessboard.position import Position

GUESSES, PROOFS = 160, 3
"""How often a variation is tried on one ending, and how many of its guesses are proved in full."""


def varied(
    position: Position, blow: Move, moves: int, board: int, found: Counter[Idea]
) -> Puzzle | None:
    """Vary a forced win until it is a puzzle, aiming first at the ideas that are rarest so far."""
    chance, prover = stream(board, Purpose.GENERATION), Prover()
    for idea in sorted(VARIATIONS, key=found.__getitem__):
        proofs = 0
        for variation in VARIATIONS[idea] * GUESSES:
            draft = Draft(position, blow, chance)
            try:
                first, more = variation(draft)
            except NoRoom:
                continue
            guess, length = draft.position, moves + more
            if length > 3 or proofs == PROOFS:
                break
            if not _is_promising(prover, guess, first, length):
                continue
            if (puzzle := graded(guess, board, first, length)).idea == idea:
                proofs += length > 2
                if [*islice(prover.solutions(guess, length), 2)] == [first]:
                    return puzzle
    return None


def _is_promising(prover: Prover, position: Position, first: Ply, moves: int) -> bool:
    """Tell whether `first` wins in just so many moves, and no other check does."""
    if why_not(position, first) or not is_fit(position):
        return False
    if not prover.works(position, first, moves) or prover.wins(position, moves - 1):
        return False
    others = (it for it in direct_checks(position) if it != first)
    return not any(prover.works(position, it, moves) for it in others)
