"""A puzzle as it is played: the solver's right move, and the best defence to it."""

from games.once_a_pawn.actions import Move, Ply, parse
from games.once_a_pawn.movement import threats_to_king
from games.once_a_pawn.puzzles.catalogue import puzzle_numbered
from games.once_a_pawn.puzzles.prover import Prover, replies
from games.once_a_pawn.state import State
from games.once_a_pawn.turns import after, legal_plies
from maps.chessboard.position import BLUE, RECRUITS, Position


def moves_left(state: State) -> int:
    """Count the moves that the solver still has, the king's capture included."""
    made = sum(played.side == BLUE for played in state.history)
    return puzzle_numbered(state.puzzle).moves - made


def is_right(state: State, ply: Ply) -> bool:
    """Tell whether a legal action of the solver's still takes the king in time."""
    if not state.history:
        return ply == parse(puzzle_numbered(state.puzzle).solution)
    return Prover().works(state.position, ply, moves_left(state))


def best_ply(state: State) -> Ply:
    """Return a right move for the solver, or red's best defence. After a wrong move, it escapes."""
    if state.position.to_move != BLUE:
        return best_defence(state.position, moves_left(state), is_lost=not state.failed)
    if not state.history:
        return parse(puzzle_numbered(state.puzzle).solution)
    return quickest_win(state.position, moves_left(state))


def quickest_win(position: Position, most: int) -> Ply:
    if takers := threats_to_king(position, 1 - position.to_move):
        return Move(takers[0], position.opponent.king or 0)
    prover = Prover()
    return next(ply for moves in range(2, most + 1) for ply in prover.solutions(position, moves))


def best_defence(position: Position, moves: int, *, is_lost: bool = True) -> Ply:
    """Choose the reply that lasts longest against so many moves, and then that takes the most."""
    prover = Prover()
    if not is_lost:
        return prover.defences(position, moves)[0]

    def spoils(reply: Ply) -> int:
        victim = position.opponent.units.get(reply.target) if isinstance(reply, Move) else None
        return RECRUITS.index(victim) + 1 if victim in RECRUITS else 0

    options = sorted(replies(position), key=spoils, reverse=True)
    for too_few in range(moves - 1, 0, -1):
        for reply in options:
            if not prover.wins(after(position, reply), too_few):
                return reply
    plies = options or legal_plies(position)
    king = position.mover.king
    return next((it for it in plies if isinstance(it, Move) and it.origin == king), plies[0])


def main_line(position: Position, solution: Ply, moves: int) -> list[Ply]:
    """List both sides' best actions, from a puzzle's solution to the king's capture."""
    line = [solution]
    for left in range(moves - 1, 0, -1):
        position = after(position, line[-1])
        line.append(best_defence(position, left))
        position = after(position, line[-1])
        line.append(quickest_win(position, left))
    return line
