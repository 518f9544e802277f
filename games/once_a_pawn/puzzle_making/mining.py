"""Finding puzzles in the bots' games, and choosing a varied year of them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from msgspec.structs import replace

from games.engine.chance import Purpose, stream
from games.once_a_pawn.actions import parse
from games.once_a_pawn.bots import search
from games.once_a_pawn.bots.armies import SearchContext
from games.once_a_pawn.bots.styles import NORMAL
from games.once_a_pawn.movement import threats_to_king
from games.once_a_pawn.puzzle_making.finishes import can_hunt, chases, finish
from games.once_a_pawn.puzzle_making.grading import graded
from games.once_a_pawn.puzzles.catalogue import Puzzle
from games.once_a_pawn.puzzles.prover import Prover, direct_checks
from games.once_a_pawn.state import State
from games.once_a_pawn.turns import after, legal_plies
from maps.chessboard.position import RED, SIDES, Order, Position, Realm
from maps.chessboard.squares import opposite

FINISHES = 16
"""How many finishes are played out from each game."""
LEAST_UNITS = 3
LEAST_DIFFERENCE = 4
"""Two puzzles of one game have at least this many units in different places."""
WIDEST_IN_FOUR = 135
"""Proving a puzzle in four costs the square of the solver's choices."""
CHASES = 120
SCREEN = replace(NORMAL, nodes=search.WON, width=30)
SHARES = {4: 24, 3: 140}
"""How many of a year's puzzles take each number of moves. The rest take two."""


def mine(game: State, board: int, longest: int = 4) -> list[Puzzle]:
    """Find puzzles by playing on from a game on a generated board. Long ones take far longer."""
    prover, chance = Prover(), stream(board, Purpose.BOTS)
    starts = [it for it in map(_for_blue, _positions(game)) if can_hunt(it)]
    kept: list[Position] = []
    puzzles: list[Puzzle] = []
    for start in chance.permutation(len(starts))[:FINISHES]:
        line = finish(starts[start], chance)
        in_four = _wins_in_four(prover, line) if longest == 4 else ()
        for position, moves in chain(in_four, _last_wins(prover, line, min(longest, 3))):
            if not _is_fit(position) or any(_are_alike(position, other) for other in kept):
                continue
            solutions = [*islice(prover.solutions(position, moves), 2)]
            if len(solutions) == 1 and solutions[0]:
                kept.append(position)
                puzzles.append(graded(position, board, solutions[0], moves))
                break
    return puzzles


def longest_wanted(found: Iterable[Puzzle]) -> int:
    """Stop looking for long puzzles once there are enough, since one can take seconds to prove."""
    counts = Counter(puzzle.moves for puzzle in found)
    return next((moves for moves, share in SHARES.items() if counts[moves] < share), 2)


def year_of(found: Iterable[Puzzle], count: int) -> list[Puzzle]:
    """Choose and number puzzles, always taking the one whose traits are rarest so far."""
    pool = {(it.board, it.red.pieces["king"], it.piece, it.moves): it for it in found}.values()
    chosen: list[Puzzle] = []
    seen: Counter[object] = Counter()

    def traits(puzzle: Puzzle) -> tuple[object, ...]:
        return puzzle.piece, puzzle.idea, puzzle.wall, puzzle.board

    for moves, share in (*SHARES.items(), (2, count), (3, count)):
        left = [puzzle for puzzle in pool if puzzle.moves == moves and puzzle not in chosen]
        for _ in range(min(share, len(left), count - len(chosen))):
            rarest = min(left, key=lambda puzzle: sum(seen[it] for it in traits(puzzle)))
            left.remove(rarest)
            chosen.append(rarest)
            seen.update(traits(rarest))
    order = stream(0, Purpose.GENERATION).permutation(len(chosen))
    return [replace(chosen[at], id=number) for number, at in enumerate(order, 1)]


def _positions(game: State) -> Iterator[Position]:
    yield (position := game.opening)
    for played in game.history[:-1]:
        yield (position := after(position, parse(played.action)))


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


def _wins_in_four(prover: Prover, line: list[Position]) -> Iterator[tuple[Position, int]]:
    """Look for long wins, which are rare, in other ways to chase the king near a line's end."""
    starts = [it for it in line[-3:] if len(legal_plies(it)) <= WIDEST_IN_FOUR]
    likely = filter(_one_check_wins_in_four, islice(chases(starts), CHASES))
    narrow = (it for it in likely if len(legal_plies(it)) <= WIDEST_IN_FOUR)
    return ((it, 4) for it in islice(narrow, 3) if not prover.wins(it, 3))


def _one_check_wins_in_four(position: Position) -> bool:
    """Ask the bots' search, which is quick, but sees only wins that are all checks."""
    found, checks = (
        search.Search(SearchContext(position, SCREEN), lambda: None),
        direct_checks(position),
    )

    def count(moves: int) -> int:
        least = search.WON - 2 * (moves - 1)
        return sum(found.value_after(it, moves - 2, least - 1, least) >= least for it in checks)

    return not count(3) and count(4) == 1


def _are_alike(one: Position, other: Position) -> bool:
    moved = (
        ours.units.items() - theirs.units.items()
        for ours, theirs in zip(one.realms, other.realms, strict=True)
    )
    return sum(map(len, moved)) < LEAST_DIFFERENCE
