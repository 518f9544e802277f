"""Finding puzzles in the bots' games, and choosing a varied year of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from msgspec.structs import replace

from games.engine.chance import Purpose, stream
from games.once_a_pawn.actions import Move, Ply, parse
from games.once_a_pawn.bots import search
from games.once_a_pawn.bots.context import SearchContext
from games.once_a_pawn.bots.styles import NORMAL
from games.once_a_pawn.movement import threats_to_king
from games.once_a_pawn.puzzle_making.finishes import can_hunt, chases, finish
from games.once_a_pawn.puzzle_making.grading import graded
from games.once_a_pawn.puzzle_making.variations import VARIATIONS, Draft, NoRoom
from games.once_a_pawn.puzzles.catalogue import Idea, Puzzle
from games.once_a_pawn.puzzles.prover import Prover, direct_checks
from games.once_a_pawn.state import State
from games.once_a_pawn.turns import after, legal_plies, why_not
from maps.chessboard.position import RED, SIDES, Order, Position, Realm
from maps.chessboard.squares import NAMED, distance, opposite

FINISHES = 16
"""How many finishes are played out from each game."""
LEAST_UNITS = 3
LEAST_DIFFERENCE = 4
"""Two puzzles of one game have at least this many units in different places."""
WIDEST_IN_FOUR = 135
"""Proving a puzzle in four costs the square of the solver's choices."""
CHASES = 120
GUESSES, PROOFS = 160, 3
"""How often a variation is tried on one ending, and how many of its guesses are proved in full."""
SCREEN = replace(NORMAL, nodes=search.WON, width=30)
IDEA_WEIGHT = 5
"""How many times more a common idea counts against a puzzle than its other traits do."""
SHARES = {4: 24, 3: 190}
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


def with_variations(game: State, board: int, found: Sequence[Puzzle]) -> list[Puzzle]:
    """Mine a game, and vary each short win in it. `found` is what other games have given."""
    puzzles, ideas = mine(game, board, longest_wanted(found)), Counter(it.idea for it in found)
    wins = [(it.position(), parse(it.solution), it.moves) for it in puzzles if it.moves < 4]
    for position, blow, moves in (*wins, *endings(game)):
        if isinstance(blow, Move) and (puzzle := varied(position, blow, moves, board, ideas)):
            puzzles.append(puzzle)
            ideas[puzzle.idea] += 1
    return puzzles


def endings(game: State) -> Iterator[tuple[Position, Move, int]]:
    """Yield the longest short win that a game ended in, with its first move and its length."""
    prover, line = Prover(), [*map(_for_blue, [*_positions(game)][-5:-1:2])]
    for position, moves in _last_wins(prover, line, 3)[:1]:
        if moves > 1 and isinstance(blow := next(prover.solutions(position, moves)), Move):
            yield position, blow, moves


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
            if (
                why_not(guess, first)
                or not _is_fit(guess)
                or not prover.works(guess, first, length)
            ):
                continue
            if prover.wins(guess, length - 1) or _has_another_check(prover, guess, first, length):
                continue
            if (puzzle := graded(guess, board, first, length)).idea == idea:
                proofs += length > 2
                if [*islice(prover.solutions(guess, length), 2)] == [first]:
                    return puzzle
    return None


def _has_another_check(prover: Prover, position: Position, first: Ply, moves: int) -> bool:
    return any(it != first and prover.works(position, it, moves) for it in direct_checks(position))


def longest_wanted(found: Iterable[Puzzle]) -> int:
    """Stop looking for long puzzles once there are enough, since one can take seconds to prove."""
    counts = Counter(puzzle.moves for puzzle in found)
    return next((moves for moves, share in SHARES.items() if counts[moves] < share), 2)


def year_of(found: Iterable[Puzzle], count: int) -> list[Puzzle]:
    """Choose and number puzzles, always taking the one whose traits are rarest so far."""
    pool = [*found]
    chosen: list[Puzzle] = []
    seen: Counter[object] = Counter()

    def traits(puzzle: Puzzle) -> tuple[object, ...]:
        return puzzle.piece, puzzle.idea, puzzle.wall, puzzle.board

    def commonness(puzzle: Puzzle) -> int:
        return sum(seen[it] for it in traits(puzzle)) + IDEA_WEIGHT * seen[puzzle.idea]

    for moves, share in (*SHARES.items(), (2, count), (3, count)):
        for _ in range(min(share, count - len(chosen))):
            if not (left := [puzzle for puzzle in pool if puzzle.moves == moves]):
                break
            chosen.append(rarest := min(left, key=commonness))
            seen.update(traits(rarest))
            pool = [puzzle for puzzle in pool if not _share_an_ending(puzzle, rarest)]
    order = stream(0, Purpose.GENERATION).permutation(len(chosen))
    return [replace(chosen[at], id=number) for number, at in enumerate(order, 1)]


def _share_an_ending(one: Puzzle, other: Puzzle) -> bool:
    """A variation keeps the stocks of its ending, and moves the king by a step at most."""
    if one.board != other.board:
        return False
    kings = (NAMED[it.red.pieces["king"]] for it in (one, other))
    is_same_moment = (one.blue.wood, one.blue.metal) == (other.blue.wood, other.blue.metal)
    return distance(*kings) <= is_same_moment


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
