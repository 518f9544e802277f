"""Wins in four, which are rare. They are sought in the other ways to chase a king."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from games.once_a_pawn.bots.context import SearchContext
from games.once_a_pawn.bots.search import WON, Search
from games.once_a_pawn.bots.styles import NORMAL
from games.once_a_pawn.movement import attacked_by, obstacles, threats_to_king
from games.once_a_pawn.puzzles.prover import Prover, direct_checks, replies
from games.once_a_pawn.turns import after, legal_plies
from maps.chessboard.position import BLUE, RED, Position
from maps.chessboard.squares import ONLY

MOST_CHOICES = 135
"""Proving a puzzle in four costs the square of the solver's choices."""
MOST_CHASES = 120
LONGEST_QUEUE = 20
UNLIMITED = replace(NORMAL, nodes=WON, width=30)


def wins_in_four(prover: Prover, line: list[Position]) -> Iterator[tuple[Position, int]]:
    """Yield likely wins that branch from near a line's end, each with its length."""
    starts = [*filter(_has_few_choices, line[-3:])]
    likely = filter(_one_check_wins_in_four, islice(_chases(starts), MOST_CHASES))
    provable = filter(_has_few_choices, likely)
    return ((it, 4) for it in islice(provable, 3) if not prover.wins(it, 3))


def _has_few_choices(position: Position) -> bool:
    return len(legal_plies(position)) <= MOST_CHOICES


def _chases(starts: list[Position]) -> Iterator[Position]:
    """Yield what follows from these positions by safe checks and their answers, nearest first."""
    queue, seen = deque(starts), set()
    while queue:
        yield (position := queue.popleft())
        if len(queue) >= LONGEST_QUEUE:
            continue
        for checked in _after_safe_checks(position):
            for later in (after(checked, reply) for reply in islice(replies(checked), 3)):
                if (key := obstacles(later)) not in seen and not threats_to_king(later, BLUE):
                    seen.add(key)
                    queue.append(replace(later, turn=1))


def _after_safe_checks(position: Position) -> Iterator[Position]:
    fire = attacked_by(position, RED)
    checked = (after(position, it) for it in direct_checks(position) if not fire & ONLY[it.target])
    return (it for it in checked if not threats_to_king(it, BLUE))


def _one_check_wins_in_four(position: Position) -> bool:
    """Ask the bots' search, which is quick, but sees only wins that are all checks."""
    search = Search(SearchContext(position, UNLIMITED), lambda: None)
    checks = direct_checks(position)

    def winning_checks(moves: int) -> int:
        least = WON - 2 * (moves - 1)
        return sum(search.value_after(it, moves - 2, least - 1, least) >= least for it in checks)

    return not winning_checks(3) and winning_checks(4) == 1
