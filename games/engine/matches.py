"""Many games between two bots, who swap sides, and what they add up to."""

import math
import statistics
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from games.engine.bots import Bot, Forfeit, take_turn
from games.engine.game import GIVE_UP
from games.engine.run import AnyRun
from games.engine.spec import Seats

Z_95 = statistics.NormalDist().inv_cdf(0.975)

Summarize: TypeAlias = Callable[[Any], tuple[int, Counter[str]]]
"""Takes a finished game's state, and gives its turns and what the winner bought or played."""


class Result(NamedTuple):
    winner: int | None
    """The side that won. Side 0 moves first."""
    turns: int
    used: Counter[str]
    forfeit: str | None = None
    """How the loser failed to play, if that is why it lost."""


def play_out(run: AnyRun, seats: Seats, bots: tuple[Bot, Bot], summarize: Summarize) -> Result:
    """Play a new game to its end. The first bot plays every seat of the team that moves first."""
    first, forfeit = run.status.to_act or 0, None
    while (seat := run.status.to_act) is not None:
        try:
            action = take_turn(bots[seats.team_of(seat) != seats.team_of(first)], run, seat)
        except Forfeit as failure:
            action, forfeit = GIVE_UP, str(failure)
        run.act(action, seat)
    winner = {"won": 0, "lost": 1}.get(seats.outcome_for(first, run.status) or "")
    return Result(winner, *summarize(run.state), forfeit)


class Tally:
    """The running totals of a match between two bots."""

    def __init__(self) -> None:
        self.wins = [0, 0]
        self.forfeits = [0, 0]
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
            self.forfeits[(1 - result.winner) ^ swapped] += result.forfeit is not None
            self.first_mover_wins += result.winner == 0
            self._used += result.used

    @property
    def games(self) -> int:
        return len(self._turns)

    def points(self, bot: int) -> float:
        """Return a bot's share of the points. A draw is half a win."""
        return (self.wins[bot] + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the first bot's share of the points."""
        share, weight = self.points(0), Z_95**2 / self.games
        middle = (share + weight / 2) / (1 + weight)
        reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
        return max(middle - reach, 0), min(middle + reach, 1)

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
            "forfeits": self.forfeits,
            "points": round(self.points(0), 4),
            "interval": [round(end, 4) for end in self.interval],
            "first_mover_wins": self.first_mover_wins,
            "median_turns": self.median_turns,
        }
