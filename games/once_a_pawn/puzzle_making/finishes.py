"""Quick finishes to a game, in which blue hunts the king and red puts off its defence too long."""

from collections.abc import Sequence

from msgspec.structs import replace
from numpy.random import RandomState

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots import planner
from games.once_a_pawn.bots.styles import NORMAL, RAIDERS, WORTH
from games.once_a_pawn.movement import attacked_by, threats_to_king
from games.once_a_pawn.puzzles.prover import replies
from games.once_a_pawn.state import State
from games.once_a_pawn.turns import after, legal_plies
from maps.chessboard.position import BLUE, RED, Position
from maps.chessboard.squares import ONLY

HUNTER = replace(NORMAL, nodes=1_500, hunt=70, net=90, raid=0, site_per_yield=0, recruit=0, haste=0)
LONGEST_FINISH = 14
LEAST_FORCE = 600


def can_hunt(position: Position) -> bool:
    raiders = (WORTH[it] for it in position.mover.units.values() if it in RAIDERS)
    return sum(raiders) >= LEAST_FORCE


def finish(position: Position, chance: RandomState) -> list[Position]:
    """List blue's positions until it can take the king, or none if it does not come to that."""
    line: list[Position] = []
    while len(line) < LONGEST_FINISH:
        if threats_to_king(position, RED):
            return line
        line.append(position)
        ply = planner.decide(HUNTER, State(position, position, None), chance, lambda: None)
        position = after(position, ply)
        if threats_to_king(position, BLUE):
            break
        position = replace(after(position, _careless_reply(position, chance)), turn=1)
    return []


def _careless_reply(position: Position, chance: RandomState) -> Ply:
    """Take a unit that hangs. Otherwise step the king, or shield it, at random."""
    plies, fire = [*replies(position)], attacked_by(position, BLUE)
    moves = [ply for ply in plies if isinstance(ply, Move)]
    takes = [
        it for it in moves if it.target in position.opponent.units and not fire & ONLY[it.target]
    ]
    steps = [it for it in moves if it.origin == position.mover.king]
    choices: Sequence[Ply] = takes or steps or plies or legal_plies(position)
    return choices[chance.randint(len(choices))]
