"""Finding puzzles in the bots' games on generated boards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from games.engine.chance import Purpose, stream
from games.once_a_pawn.actions import Move, Ply, parse
from games.once_a_pawn.history import moments_of
from games.once_a_pawn.puzzle_making.finishes import can_hunt, finish
from games.once_a_pawn.puzzle_making.grading import graded, is_fit
from games.once_a_pawn.puzzle_making.long_wins import wins_in_four
from games.once_a_pawn.puzzle_making.varying import varied
from games.once_a_pawn.puzzle_making.year import longest_wanted
from games.once_a_pawn.puzzles.catalogue import Puzzle
from games.once_a_pawn.puzzles.prover import Prover
from games.once_a_pawn.state import State
from maps.chessboard.position import RED, Order, Position, Realm
from maps.chessboard.squares import Square, opposite

FINISHES = 16
"""How many finishes are played out from each game."""
LEAST_DIFFERENCE = 4
"""Two puzzles of one game have at least this many units in different places."""


def mine(game: State, board: int, found: Sequence[Puzzle]) -> list[Puzzle]:
    """Find a game's puzzles, and vary each short win. `found` is what other games have given."""
    moments = moments_of(game)
    positions = [_for_blue(it.position) for it in moments[:-1] or moments]
    puzzles = _from_finishes(positions, board, longest_wanted(found))
    ideas = Counter(it.idea for it in found)
    wins = [(it.position(), parse(it.solution), it.moves) for it in puzzles if it.moves < 4]
    for position, blow, moves in (*wins, *_ending(positions)):
        if isinstance(blow, Move) and (puzzle := varied(position, blow, moves, board, ideas)):
            puzzles.append(puzzle)
            ideas[puzzle.idea] += 1
    return puzzles


def _from_finishes(positions: list[Position], board: int, longest: int) -> list[Puzzle]:
    """Find puzzles by playing on from a game's positions. Long ones take far longer."""
    prover, chance = Prover(), stream(board, Purpose.BOTS)
    starts = [*filter(can_hunt, positions)]
    kept: list[Position] = []
    puzzles: list[Puzzle] = []
    for start in chance.permutation(len(starts))[:FINISHES]:
        line = finish(starts[start], chance)
        in_four = wins_in_four(prover, line) if longest == 4 else ()
        for position, moves in chain(in_four, _last_wins(prover, line, min(longest, 3))):
            if not is_fit(position) or any(_are_alike(position, other) for other in kept):
                continue
            solutions = [*islice(prover.solutions(position, moves), 2)]
            if len(solutions) == 1 and solutions[0]:
                kept.append(position)
                puzzles.append(graded(position, board, solutions[0], moves))
                break
    return puzzles


def _ending(positions: list[Position]) -> Iterator[tuple[Position, Ply, int]]:
    """Yield the longest short win that a game ended in, with its first action and its length."""
    prover, winners_turns = Prover(), positions[-5:-1:2]
    for position, moves in _last_wins(prover, winners_turns, 3)[:1]:
        if moves > 1:
            yield position, next(prover.solutions(position, moves)), moves


def _last_wins(prover: Prover, line: list[Position], longest: int) -> list[tuple[Position, int]]:
    """List the forced wins that end a line, with their lengths, longest first."""
    wins = []
    for position in reversed(line):
        if not (moves := prover.fewest_moves(position, longest)):
            break
        wins.append((position, moves))
    return sorted(wins, key=lambda win: -win[1])


def _for_blue(position: Position) -> Position:
    """Copy a position under the first rules. For red, turn it half round and swap the sides."""

    def place(square: Square) -> Square:
        return opposite(square) if position.to_move == RED else square

    def copy(realm: Realm) -> Realm:
        units, buildings = (
            {place(at): kind for at, kind in layer.items()}
            for layer in (realm.units, realm.buildings)
        )
        pending = realm.pending and Order(realm.pending.kind, place(realm.pending.at))
        return Realm(realm.wood, realm.metal, units, buildings, pending)

    return Position("", position.terrain, (copy(position.mover), copy(position.opponent)))


def _are_alike(one: Position, other: Position) -> bool:
    moved = (
        ours.units.items() - theirs.units.items()
        for ours, theirs in zip(one.realms, other.realms, strict=True)
    )
    return sum(map(len, moved)) < LEAST_DIFFERENCE
