"""Boards from a seed: a river between two starts, each with woods and hills to claim."""

from typing import NamedTuple

from numpy.random import RandomState

from maps.chessboard.position import BRIDGE, FOREST, MOUNTAIN, OPEN, PASSABLE, WATER
from maps.chessboard.squares import (
    NAMES,
    ONLY,
    SIDE,
    STRIDE,
    Square,
    Squares,
    distance,
    each,
    joined_to,
    opposite,
    set_of,
    square_at,
    widened,
    within,
)

HALF = SIDE // 2
HOME_PATCH, RICH_PATCH, SPARE_PATCH, COPSE = 9, 17, 7, 3
"""How many squares each kind of patch has."""
HOME_REACH = 6
"""The home patches are centred no further than this from the city."""


class Layout(NamedTuple):
    """Blue's start. Red's is the same, half a turn round."""

    terrain: str
    king: Square
    city: Square
    pawns: tuple[Square, ...]


def generate(chance: RandomState) -> Layout:
    while True:
        try:
            return _Draft(chance).finished()
        except _NoRoom:
            continue


class _NoRoom(Exception):
    pass


class _Draft:
    """One attempt at a board. It draws Blue's bank, and repeats each mark half a turn round."""

    def __init__(self, chance: RandomState) -> None:
        self.chance = chance
        self.marks = dict.fromkeys(NAMES, OPEN)
        self.city = square_at(chance.randint(5, SIDE - 5), chance.randint(SIDE - 5, SIDE - 3))
        self.kept_clear = within(2, self.city)

    def finished(self) -> Layout:
        self._river()
        bank = self._reached_over(OPEN)
        if bank & ONLY[opposite(self.city)]:
            raise _NoRoom
        near_home = within(HOME_REACH, self.city)
        riverside = widened(self._marked(WATER), 4) & ~within(HOME_REACH + 4, self.city)
        for size, places, spacing in (
            (HOME_PATCH, near_home, 0),
            (RICH_PATCH, riverside, 6),
            (SPARE_PATCH, ~near_home, 5),
        ):
            for mark in (FOREST, MOUNTAIN):
                self._patch(mark, size, bank, places & ~widened(self._marked(mark), spacing))
        for mark in (FOREST, MOUNTAIN, FOREST):
            self._patch(mark, COPSE, bank, ~near_home)
        if self._reached_over(PASSABLE) != self._marked(PASSABLE):
            raise _NoRoom
        if self._reached_over(OPEN) != bank & self._marked(OPEN):
            raise _NoRoom
        city = self.city
        pawns = city - STRIDE - 1, city - STRIDE, city - STRIDE + 1
        return Layout("".join(self.marks.values()), city + STRIDE, city, pawns)

    def _river(self) -> None:
        """Draw the river: straight under each bridge, and in places narrow enough for a knight."""
        inner, outer = (HALF - 1, HALF + 3)[self.chance.randint(2)], self.chance.randint(25, 30)
        bridged = {inner, inner + 1, outer, outer + 1}
        y, drift = HALF - 1, self.chance.randint(-1, 2)
        for x in range(HALF, SIDE):
            straight = x == HALF or bridged & {x - 1, x, x + 1}
            bend = 0 if straight else self.chance.randint(-1, 2) + drift
            y = min(max(y + min(max(bend, -1), 1), HALF - 5), HALF + 3)
            narrow = not straight and not bend and self.chance.randint(2)
            for row in (y,) if narrow else (y, y + 1):
                self._mark(square_at(x, row), BRIDGE if x in bridged else WATER)
        self.kept_clear |= widened(self._marked(BRIDGE), 2)

    def _patch(self, mark: str, size: int, bank: Squares, centres: Squares) -> None:
        """Grow a patch from a centre, apart from all other patches, with room to walk round it."""
        room = bank & ~self.kept_clear & ~widened(self._marked(FOREST + MOUNTAIN + WATER))
        spacious = [
            square
            for square in each(room & centres)
            if (within(2, square) & room).bit_count() >= min(size * 3 // 2, 20)
        ]
        if not spacious:
            raise _NoRoom
        centre = spacious[self.chance.randint(len(spacious))]
        patch = ONLY[centre]
        for _ in range(size - 1):
            edge = (patch << 1 | patch >> 1 | patch << STRIDE | patch >> STRIDE) & room & ~patch
            if not edge:
                raise _NoRoom
            patch |= ONLY[min(each(edge), key=lambda at: self._remoteness(at, centre))]
        for square in each(patch):
            self._mark(square, mark)

    def _remoteness(self, square: Square, centre: Square) -> int:
        return distance(square, centre) * 2 + self.chance.randint(5)

    def _mark(self, square: Square, mark: str) -> None:
        self.marks[square] = self.marks[opposite(square)] = mark

    def _reached_over(self, marks: str) -> Squares:
        """Return where a king could walk from the city on this terrain alone."""
        return joined_to(ONLY[self.city], self._marked(marks))

    def _marked(self, marks: str) -> Squares:
        return set_of(square for square, mark in self.marks.items() if mark in marks)
