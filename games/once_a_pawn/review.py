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
        self._searched: list[Rating] = []

    def rate_all(self, yield_to_ui: Callable[[], object] = lambda: None) -> None:
        for before, played in zip(self.moments, self.history, strict=False):
            rating = rate(before.position, parse(played.action), yield_to_ui)
            self._look_again(len(self._searched) - 2, rating.advice.lead, yield_to_ui)
            self._searched.append(rating)

    def _look_again(self, index: int, lead_now: int, yield_to_ui: Callable[[], object]) -> None:
        """Search a move more deeply if it seemed sound, but its side is worse off a turn later."""
        seemed_sound = index >= 0 and not self._searched[index].fault
        if seemed_sound and self._loss_of(index, lead_now) >= MISTAKE:
            position, ply = self.moments[index].position, parse(self.history[index].action)
            self._searched[index] = rate(position, ply, yield_to_ui, SECOND_LOOK_NODES)

    @property
    def is_done(self) -> bool:
        return len(self._searched) == len(self.history)

    def rating_of(self, index: int) -> Rating | None:
        """Return a move's rating. Its loss is never more than the next position bears out."""
        if not 0 <= index < len(self._searched):
            return None
        rating = self._searched[index]
        if index + 1 == len(self._searched):
            return rating
        lead = self._searched[index + 1].advice.lead
        loss = min(rating.loss, max(self._loss_of(index, lead), 0))
        return rating._replace(lead=lead, loss=loss)

    def _loss_of(self, index: int, later_lead: int) -> int:
        """Measure how far the lead has turned against a move's side, since just before it."""
        gain = later_lead - self._searched[index].advice.lead
        return gain if self.history[index].side == RED else -gain

    @property
    def ratings(self) -> list[Rating]:
        """Those of the first moves, so far."""
        return [*filter(None, map(self.rating_of, range(len(self._searched))))]

    def lead_at(self, moves: int) -> int | None:
        """Return how far blue was ahead after so many moves, if that is known yet."""
        if rating := self.rating_of(moves - 1):
            return rating.lead
        return self._searched[0].advice.lead if self._searched and not moves else None

    def signs(self) -> dict[int, str]:
        """Return the sign of each fault, by its move's index."""
        return {index: SIGNS[it.fault] for index, it in enumerate(self.ratings) if it.fault}

    def count(self, side: Side, fault: str) -> int:
        rated = zip(self.history, self.ratings, strict=False)
        return sum(played.side == side and rating.fault == fault for played, rating in rated)
