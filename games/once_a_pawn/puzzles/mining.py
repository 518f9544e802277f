"""Finding puzzles in the bots' games, and choosing a varied year of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from msgspec.structs import replace

from games.engine.chance import Purpose, stream
from games.once_a_pawn.actions import parse
from games.once_a_pawn.movement import threats_to_king
from games.once_a_pawn.puzzles.catalogue import Puzzle
from games.once_a_pawn.puzzles.grading import graded
from games.once_a_pawn.puzzles.prover import Prover, direct_checks, replies
from games.once_a_pawn.state import State
from games.once_a_pawn.turns import after
from maps.chessboard.position import BLUE, RED, SIDES, Order, Position, Realm
from maps.chessboard.squares import distance, opposite

LAST_MOVES = 6
"""How many of the winner's last moves are looked at."""
OTHER_REPLIES = 3
LEAST_UNITS = 3
KINGS_APART = 3
"""Two puzzles of one game have the king at least this far apart."""
SHARES = {4: 24, 3: 150}
"""How many of a year's puzzles take each number of moves. The rest take two."""


def mine(game: State, board: int, longest: int = 4) -> list[Puzzle]:
    """Find the puzzles at the end of a game on a generated board. Long ones take far longer."""
    prover = Prover()
    positions = [it for it in map(_for_blue, _endings(game)) if _is_fit(it)]
    lengths = [_length_of_win(prover, position, longest) for position in positions]
    kept: list[Position] = []
    puzzles: list[Puzzle] = []
    for moves in range(longest, 1, -1):
        for position in (it for it, n in zip(positions, lengths, strict=True) if n == moves):
            if any(_are_alike(position, other) for other in kept):
                continue
            solutions = [*islice(prover.solutions(position, moves), 2)]
            if len(solutions) == 1 and solutions[0]:
                kept.append(position)
                puzzles.append(graded(position, board, solutions[0], moves))
    return puzzles


def longest_wanted(found: Iterable[Puzzle]) -> int:
    """Stop looking for puzzles in four once there are enough, since each takes seconds to prove."""
    return 4 if sum(puzzle.moves == 4 for puzzle in found) < SHARES[4] else 3


def year_of(
    found: Iterable[Puzzle], count: int, shares: Mapping[int, int] = SHARES
) -> list[Puzzle]:
    """Choose and number puzzles, always taking the one whose traits are rarest so far."""
    pool, chosen = [*found], list[Puzzle]()
    seen: Counter[object] = Counter()

    def traits(puzzle: Puzzle) -> tuple[object, ...]:
        return puzzle.piece, puzzle.idea, puzzle.wall, puzzle.board

    for moves, share in (*shares.items(), (2, count)):
        left = [puzzle for puzzle in pool if puzzle.moves == moves]
        for _ in range(min(share, len(left), count - len(chosen))):
            rarest = min(left, key=lambda puzzle: sum(seen[it] for it in traits(puzzle)))
            left.remove(rarest)
            chosen.append(rarest)
            seen.update(traits(rarest))
    order = stream(0, Purpose.GENERATION).permutation(len(chosen))
    return [replace(chosen[at], id=number) for number, at in enumerate(order, 1)]


def _endings(game: State) -> Iterator[Position]:
    """Yield the winner's last positions, and those that other answers to its checks would give."""
    position, first = game.opening, len(game.history) - 2 * LAST_MOVES
    for at, played in enumerate(game.history):
        ply = parse(played.action)
        earlier, position = position, after(position, ply)
        if at >= first and played.side == game.loser:
            yield position
            if threats_to_king(earlier, played.side):
                others = islice((it for it in replies(earlier) if it != ply), OTHER_REPLIES)
                yield from (after(earlier, reply) for reply in others)


def _for_blue(position: Position) -> Position:
    """Copy a position under the first rules. For red, turn it half round and swap the sides."""
    place = opposite if position.to_move == RED else int

    def copy(realm: Realm) -> Realm:
        units, buildings = (
            {place(at): kind for at, kind in layer.items()}
            for layer in (realm.units, realm.buildings)
        )
        pending = realm.pending and Order(realm.pending.kind, place(realm.pending.at))
        return Realm(realm.wood, realm.metal, units, buildings, pending)

    return Position("", position.terrain, (copy(position.mover), copy(position.opponent)))


def _is_fit(position: Position) -> bool:
    has_armies = min(len(realm.units) for realm in position.realms) >= LEAST_UNITS
    return has_armies and not any(threats_to_king(position, side) for side in SIDES)


def _length_of_win(prover: Prover, position: Position, longest: int) -> int | None:
    """Find the fewest moves of a forced win. To save time, one in four must be all checks."""
    if moves := prover.fewest_moves(position, min(longest, 3)):
        return moves
    return 4 if longest == 4 and _wins_by_checks(prover, position, 4) else None


def _wins_by_checks(prover: Prover, position: Position, moves: int) -> bool:
    if moves == 2:
        return prover.wins(position, 2)
    return any(
        not threats_to_king(later, BLUE)
        and all(_wins_by_checks(prover, after(later, it), moves - 1) for it in replies(later))
        for later in (after(position, check) for check in direct_checks(position))
    )


def _are_alike(one: Position, other: Position) -> bool:
    return distance(one.opponent.king or 0, other.opponent.king or 0) < KINGS_APART
