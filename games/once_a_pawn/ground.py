"""What a board's terrain allows: where each kind of unit can go, and what each square yields."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import TypeAlias

from games.once_a_pawn import numbers
from maps.chessboard.position import FOREST, MOUNTAIN, OPEN, PASSABLE, Kind
from maps.chessboard.squares import NAMES, ONLY, SIDE, Square, Squares, set_of, square_at, within

Gait: TypeAlias = tuple[tuple[int, int], ...]
"""Each step that a unit can take, and how many times in a row."""

STRAIGHT = tuple(square_at(*offset) for offset in ((0, -1), (1, 0), (0, 1), (-1, 0)))
DIAGONAL = tuple(square_at(*offset) for offset in ((1, -1), (1, 1), (-1, 1), (-1, -1)))
LEAPS = tuple(square_at(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y))


def _gait(steps: tuple[int, ...], times: int) -> Gait:
    return tuple((step, times) for step in steps)


GAITS: dict[Kind, Gait] = {
    "pawn": _gait(STRAIGHT + DIAGONAL, numbers.PAWN_STEPS),
    "knight": _gait(LEAPS, 1),
    "bishop": _gait(DIAGONAL, SIDE) + _gait(STRAIGHT, 1),
    "rook": _gait(STRAIGHT, SIDE),
    "queen": _gait(STRAIGHT + DIAGONAL, SIDE),
    "king": _gait(STRAIGHT + DIAGONAL, 1),
}
HARVESTS: dict[Kind, str] = {"camp": FOREST, "mine": MOUNTAIN}
MOST_REMEMBERED = 48


class Rays(dict[Squares, Squares]):
    """The rays of one kind of unit on one square, and its reach by the blockers that are on them.

    As with a chess engine's magic bitboards, `rays[rays.mask & obstacles]` is one look-up.
    """

    __slots__ = "_origin", "_shadows", "lines", "mask"

    def __init__(
        self, origin: Square, lines: Squares, mask: Squares, shadows: dict[int, list[Squares]]
    ) -> None:
        self._origin, self.lines, self._shadows = origin, lines, shadows
        self.mask = mask
        """The squares on which a blocker matters: all of each ray but its end."""

    def __missing__(self, blockers: Squares) -> Squares:
        reached, left = self.lines, blockers
        while left:
            left ^= ONLY[blocker := left.bit_length() - 1]
            reached ^= reached & self._shadows[blocker - self._origin][blocker]
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        self[blockers] = reached
        return reached


class RayTable(dict[Square, Rays]):
    """One kind of unit's rays from each square, traced when they are first asked for."""

    def __init__(self, trace: Callable[[Square], Rays]) -> None:
        self._trace = trace

    def __missing__(self, origin: Square) -> Rays:
        rays = self[origin] = self._trace(origin)
        return rays


class Ground:
    """One board's terrain as bitboards, with the rays of each kind of unit."""

    def __init__(self, terrain: str) -> None:
        self._marks = dict(zip(NAMES, terrain, strict=True))
        self.passable = self.marked(PASSABLE)
        self.buildable = self.marked(OPEN)
        self.harvests = {kind: self.marked(mark) for kind, mark in HARVESTS.items()}
        self._runs = {step: self._trace_runs(step) for step in STRAIGHT + DIAGONAL}
        self._shadows = {
            step * times: runs for step, runs in self._runs.items() for times in range(1, SIDE)
        }
        """By a blocker's offset from a unit, and then by its square: what lies behind it."""
        self.rays = {kind: RayTable(partial(self._trace_rays, kind)) for kind in GAITS}
        self.yield_of = cache(self._yield_of)

    def marked(self, marks: str) -> Squares:
        return set_of(square for square, mark in self._marks.items() if mark in marks)

    def reach(self, kind: Kind, origin: Square, obstacles: Squares) -> Squares:
        """Return a unit's attack bitboard: each ray, up to and including the first blocker."""
        rays = self.rays[kind][origin]
        return rays[rays.mask & obstacles]

    def spread(self, kind: Kind, origins: Squares, obstacles: Squares) -> Squares:
        """Return the reach of a unit from any of these squares.

        Every move is the same backwards.
        """
        reached, passable, clear = 0, self.passable, ~obstacles
        for step, times in GAITS[kind]:
            front = origins
            while front and times:
                front = (front << step if step > 0 else front >> -step) & passable
                reached |= front
                front &= clear
                times -= 1
        return reached

    def harvested_from(self, kind: Kind, square: Square) -> Squares:
        return within(numbers.HARVEST_RADIUS, square) & self.harvests.get(kind, 0)

    def _yield_of(self, kind: Kind, square: Square) -> int:
        return self.harvested_from(kind, square).bit_count()

    def _trace_runs(self, step: int) -> list[Squares]:
        """Find, for each square, the unbroken run of passable ones that follows in a direction."""
        runs = [0] * len(ONLY)
        for square in sorted(self._marks, reverse=step > 0):
            if self._marks.get(square + step, FOREST) in PASSABLE:
                runs[square] = runs[square + step] | ONLY[square + step]
        return runs

    def _trace_rays(self, kind: Kind, origin: Square) -> Rays:
        lines = mask = 0
        for step, times in GAITS[kind]:
            if times > 1:
                run = self._runs[step][origin]
                lines |= (ray := run if times == SIDE else run & within(times, origin))
                mask |= ray & (ray >> step if step > 0 else ray << -step)
            elif self._marks.get(origin + step, FOREST) in PASSABLE:
                lines |= ONLY[origin + step]
        return Rays(origin, lines, mask, self._shadows)


ground_of = lru_cache(maxsize=2)(Ground)
