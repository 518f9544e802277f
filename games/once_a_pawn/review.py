"""A match with each of its moves rated, which can be read while the rating goes on."""

from collections.abc import Callable

from games.once_a_pawn.actions import parse
from games.once_a_pawn.bots.analysis import MISTAKE, Rating, rate
from games.once_a_pawn.history import moments_of
from games.once_a_pawn.state import State
from maps.chessboard.position import RED, Side

SECOND_LOOK_NODES = 10_000
SIGNS = {"mistake": "?", "blunder": "??"}


class Review:
    def __init__(self, state: State) -> None:
        self.history, self.moments = state.history, moments_of(state)
        self.ratings: list[Rating] = []
        """Those of the first moves, so far."""

    def rate_all(self, yield_to_ui: Callable[[], object] = lambda: None) -> None:
        for before, played in zip(self.moments, self.history, strict=False):
            rating = rate(before.position, parse(played.action), yield_to_ui)
            self._look_again(len(self.ratings) - 2, rating.advice.lead, yield_to_ui)
            self.ratings.append(rating)

    def _look_again(self, index: int, lead_now: int, yield_to_ui: Callable[[], object]) -> None:
        """Search a move more deeply if it seemed sound, but its side is worse off a turn later."""
        if (rating := self.rating_of(index)) and not rating.fault:
            played, gain = self.history[index], lead_now - rating.advice.lead
            if (gain if played.side == RED else -gain) >= MISTAKE:
                position, ply = self.moments[index].position, parse(played.action)
                self.ratings[index] = rate(position, ply, yield_to_ui, SECOND_LOOK_NODES)

    @property
    def is_done(self) -> bool:
        return len(self.ratings) == len(self.history)

    def rating_of(self, index: int) -> Rating | None:
        return self.ratings[index] if 0 <= index < len(self.ratings) else None

    def lead_at(self, moves: int) -> int | None:
        """Return how far blue was ahead after so many moves, if that is known yet."""
        if rating := self.rating_of(moves - 1):
            return rating.lead
        return self.ratings[0].advice.lead if self.ratings and not moves else None

    def signs(self) -> dict[int, str]:
        """Return the sign of each fault, by its move's index."""
        return {index: SIGNS[it.fault] for index, it in enumerate([*self.ratings]) if it.fault}

    def count(self, side: Side, fault: str) -> int:
        rated = zip(self.history, [*self.ratings], strict=False)
        return sum(played.side == side and rating.fault == fault for played, rating in rated)
