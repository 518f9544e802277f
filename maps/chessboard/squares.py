"""Squares as numbers, and sets of squares as bitboards."""

from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_lowercase
from typing import TypeAlias

from maps.grid import Point

Square: TypeAlias = int
Squares: TypeAlias = int

SIDE = 32
STRIDE = SIDE + 2
"""Two unused numbers end each rank, so that not even a knight's leap wraps round to the next."""
FILES = (*ascii_lowercase, *(f"a{letter}" for letter in "abcdef"))


def square_at(x: int, y: int) -> Square:
    """Return the square at a point. Rank 32 is at the top, where `y` is 0."""
    return y * STRIDE + x


def point_of(square: Square) -> Point:
    y, x = divmod(square, STRIDE)
    return x, y


NAMES = {square_at(x, y): f"{FILES[x]}{SIDE - y}" for y in range(SIDE) for x in range(SIDE)}
NAMED = {name: square for square, name in NAMES.items()}
ONLY = [1 << square for square in range(SIDE * STRIDE)]
"""The bitboard of each square alone."""


def opposite(square: Square) -> Square:
    """Return the square that half a turn of the board takes this one to."""
    return square_at(SIDE - 1, SIDE - 1) - square


def distance(one: Square, other: Square) -> int:
    """Return the Chebyshev distance, in which a diagonal step counts as one."""
    (x, y), (other_x, other_y) = point_of(one), point_of(other)
    return max(abs(x - other_x), abs(y - other_y))


def set_of(squares: Iterable[Square]) -> Squares:
    bitboard = 0
    for square in squares:
        bitboard |= ONLY[square]
    return bitboard


def each(squares: Squares) -> Iterator[Square]:
    while squares:
        square = squares.bit_length() - 1
        squares ^= ONLY[square]
        yield square


WHOLE_BOARD = set_of(NAMES)


def widened(squares: Squares, radius: int = 1) -> Squares:
    """Dilate a bitboard: add every square within `radius` of one of these."""
    for _ in range(radius):
        squares |= squares << 1 | squares >> 1
        squares = (squares | squares << STRIDE | squares >> STRIDE) & WHOLE_BOARD
    return squares


@cache
def within(radius: int, square: Square) -> Squares:
    return widened(ONLY[square], radius)


def joined_to(start: Squares, among: Squares) -> Squares:
    """Flood-fill from `start` to all of `among` that a king could walk to."""
    while (further := widened(start) & among) & ~start:
        start |= further
    return start
