"""A turn's animation: a unit slides, its prey falls, and then what is new rises."""

from collections.abc import Sequence

from games.engine.game import Event
from games.once_a_pawn.events import Captured, Finished, Moved, Seized
from maps.chessboard.position import BUILDINGS
from maps.chessboard.squares import Square, distance, point_of, square_at
from tui.games.once_a_pawn.tiles import RISEN, Mark, Tile

LONGEST_SLIDE = 6
FLASH = Mark("white", "*", "gold", halo="white")
FLASH_TICKS = 4
REST_TICKS = 4
"""The pause after an animation, so that the reply to a move does not follow too closely."""


class Motion:
    """Animates by altering the tiles of the position after the turn, so nothing shows too soon."""

    def __init__(self, happened: Sequence[Event] = ()) -> None:
        self._move = next((each for each in happened if isinstance(each, Moved)), None)
        self._losses = [each for each in happened if isinstance(each, Captured | Seized)]
        self._arrival = next((each for each in happened if isinstance(each, Finished)), None)
        move = self._move
        # The age, in ticks, at which each stage is over.
        self._slid = min(distance(move.origin, move.target) + 1, LONGEST_SLIDE) if move else 0
        self._flashed = self._slid + (FLASH_TICKS if self._losses else 0)
        self._risen = self._flashed + (RISEN if self._arrival else 0)
        self._end = self._risen + REST_TICKS if happened else 0
        self._age = 0

    @property
    def is_over(self) -> bool:
        return self._age >= self._end

    def tick(self) -> None:
        self._age += 1

    def finish(self) -> None:
        self._age = self._end

    def squares(self) -> list[Square]:
        """List the squares that the animation needs a tile for, though nothing may stand there."""
        return [self._sliding_over(self._move)] if self._move and self._age < self._slid else []

    def alter(self, tiles: dict[Square, Tile]) -> None:
        if self._arrival and self._age < self._risen:
            at, risen = self._arrival.at, max(self._age - self._flashed, 0)
            tiles[at] = tiles[at]._replace(
                risen=risen, building_rises=self._arrival.kind in BUILDINGS
            )
        move = self._move
        if move and self._age < self._slid:
            target = tiles[move.target]._replace(unit=None)
            for loss in self._losses:
                if isinstance(loss, Captured):
                    target = target._replace(unit=(1 - loss.side, loss.kind))
                else:
                    target = target._replace(building=(1 - loss.side, loss.kind))
            tiles[move.target] = target._replace(mark=Mark())
            at = self._sliding_over(move)
            tiles[at] = tiles[at]._replace(unit=(move.side, move.kind))
        elif move and self._age < self._flashed:
            tiles[move.target] = tiles[move.target]._replace(mark=FLASH)

    def _sliding_over(self, move: Moved) -> Square:
        along = (self._age + 1) / self._slid
        ends = zip(point_of(move.origin), point_of(move.target), strict=True)
        return square_at(*(round(start + (end - start) * along) for start, end in ends))
