"""Points and directions. A point is `(x, y)` with y growing downwards; arrays are `[y, x]`."""

from enum import Enum
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Point: TypeAlias = tuple[int, int]
Mask: TypeAlias = "NDArray[np.bool_]"

COMPASS: dict[str, Point] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}
COMPASS_NAMES = {offset: name for name, offset in COMPASS.items()}


def distance_squared(one: Point, other: Point) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def beside(point: Point) -> list[Point]:
    """List the four tiles that share an edge with a point."""
    x, y = point
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


class Direction(Enum):
    UP = "up", 0, -1
    RIGHT = "right", 1, 0
    DOWN = "down", 0, 1
    LEFT = "left", -1, 0

    _value_: str
    dx: int
    dy: int

    def __new__(cls, word: str, dx: int = 0, dy: int = 0) -> "Direction":
        direction = object.__new__(cls)
        direction._value_, direction.dx, direction.dy = word, dx, dy
        return direction
