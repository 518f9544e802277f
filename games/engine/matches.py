"""Many games between two bots, who swap sides, and what they add up to."""

import statistics
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from games.engine.log import MAX_SEED


class Result(NamedTuple):
    winner: int | None
    """The side that won. Side 0 moves first."""
    turns: int
    used: Counter[str]
    """What the winner bought or played."""


Fixture: TypeAlias = Callable[[tuple[str, str], int], Result]
"""Plays a game between these bots, the first of which moves first, on this seed."""


def play_nth(fixture: Fixture, bots: tuple[str, str], seed: int, number: int) -> tuple[int, Result]:
    """Play game `number` of a match. Each seed is played twice, so both bots have both sides."""
    pair, swapped = divmod(number, 2)
    sides = (bots[1], bots[0]) if swapped else bots
    return swapped, fixture(sides, (seed + pair) % (MAX_SEED + 1))


class Tally:
    """The running totals of a match between two bots."""

    def __init__(self) -> None:
        self.wins = [0, 0]
        self.draws = 0
        self.first_mover_wins = 0
        self._turns: list[int] = []
        self._used: Counter[str] = Counter()

    def add(self, swapped: int, result: Result) -> None:
        self._turns.append(result.turns)
        if result.winner is None:
            self.draws += 1
        else:
            self.wins[result.winner ^ swapped] += 1
            self.first_mover_wins += result.winner == 0
            self._used += result.used

    @property
    def games(self) -> int:
        return len(self._turns)

    @property
    def median_turns(self) -> float:
        return statistics.median(self._turns)

    @property
    def winners_used(self) -> dict[str, float]:
        """The mean number of each thing that a winner used in a game."""
        return {
            name: round(count / sum(self.wins), 1) for name, count in sorted(self._used.items())
        }

    def as_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "first_mover_wins": self.first_mover_wins,
            "median_turns": self.median_turns,
        }
