"""Points and directions. A point is `(x, y)` with y growing downwards; arrays are `[y, x]`."""

from enum import Enum
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Point: TypeAlias = tuple[int, int]
Mask: TypeAlias = "NDArray[np.bool_]"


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
