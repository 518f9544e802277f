"""The shape of each organ's cave, in whole numbers alone."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

from games.parasites.infection import numbers
from maps.grid import Mask

Field: TypeAlias = NDArray[np.signedinteger[Any]]

HEART_SIZE, HEART_CENTRE = (58, 46), (29, 21)


class Plan(NamedTuple):
    inside: Mask
    density: Field
    """Flesh fills the tiles where this is highest."""
    feature: "Mask | None" = None
    bone: "Mask | None" = None
    is_feature_bare: bool = True


def throat(chance: RandomState) -> Plan:
    """Draw a tall tube ribbed with flesh, with mucus between the ribs."""
    y, x = np.indices((52, 42))
    inside = abs(x - 18 - _zigzag(y + chance.randint(40), 40) // 3) < 17
    ribs = _zigzag(y + _zigzag(x, 34) // 4 + chance.randint(12), 12)
    mucus = (ribs < 3) & (_noise(chance, x, 3) > 49)
    return Plan(inside, ribs * 14 + _noise(chance, x, 1), mucus)


def gut(chance: RandomState) -> Plan:
    """Draw a tube bent double, lined with fingers of flesh, with pools of acid."""
    y, x = np.indices((37, 63))
    bend = _oval(x, y, (44, 18), 18, 18)
    inside = (bend | (x < 44)) & ~((abs(y - 18) < 2) & (x < 44))
    pools = np.zeros_like(inside)
    for row in (4, 25):
        for column in (8, 23, 38):
            centre = column + chance.randint(5), row + 8 * chance.randint(2)
            pools |= _oval(x, y, centre, 3, 2)
    fingers = _zigzag(x + _zigzag(y, 12) // 3, 9) * 9 + abs(y % 19 - 9) * 3
    return Plan(inside, fingers + _noise(chance, x, 1), pools)


def lungs(chance: RandomState) -> Plan:
    """Draw two lobes of foam, joined by an airway."""
    y, x = np.indices((42, 63))
    lobes = _oval(x, y, (15, 22), 14, 20) | _oval(x, y, (47, 22), 14, 20)
    airway = (abs(y - 15) < 6) & (abs(x - 31) < 12)
    return Plan(lobes | airway, _nearest_two(chance, x, y, 9)[0] * 4 + _noise(chance, x, 1) // 4)


def veins(chance: RandomState) -> Plan:
    """Draw three long vessels between banks of flesh."""
    y, x = np.indices((36, 63))
    ripple = _zigzag(x + chance.randint(20), 20) // 4
    inside = (y > ripple) & (y < 33 + ripple)
    vessels = (abs(2 * (y % numbers.VESSEL_ROWS) - 13) < 4) & (y < 3 * numbers.VESSEL_ROWS)
    from_vessel = _zigzag(y - 1, numbers.VESSEL_ROWS)
    return Plan(inside, _noise(chance, x, 2) - from_vessel * 2, vessels)


def liver(chance: RandomState) -> Plan:
    """Draw a wedge of lobules with narrow ducts between them."""
    y, x = np.indices((40, 62))
    inside = _oval(x, y, (28, 22), 33, 22) & (2 * x + 5 * y < 215)
    nearest, second = _nearest_two(chance, x, y, 12)
    return Plan(inside, (second - nearest) * 4 + _noise(chance, x, 1) // 8)


def bone(chance: RandomState) -> Plan:
    """Draw a shaft with knobs at its ends, and struts that a small body can always go round."""
    y, x = np.indices((42, 63))
    inside = (abs(y - 20) < 13) & (abs(x - 31) < 24)
    for centre in ((12, 11), (12, 30), (50, 11), (50, 30)):
        inside |= _oval(x, y, centre, 11, 10)
    shapes = chance.randint(1, 4, size=(5, 7))[y // 10, x // 10]
    across, down = (x + 8) % 10, (y + 7) % 10
    shapes = np.roll(shapes, (3, 2), axis=(0, 1))
    bars = (shapes % 2 == 1) & (across < 7) & (down < 2)
    posts = (shapes > 1) & (across < 2) & (down < 7)
    return Plan(inside, _noise(chance, x, 2), bone=bars | posts)


def nerves(chance: RandomState) -> Plan:
    """Draw a star, whose flesh sheathes a net of fibres."""
    y, x = np.indices((47, 63))
    dx, dy = abs(x - 31), abs(y - 23)
    inside = (dx + 7) * (dy + 5) < 480
    across, down = _zigzag(x - 31 + 8 * chance.randint(2), 16), _zigzag(y - 23, 14)
    from_fibre = np.minimum(across, down)
    density = _noise(chance, x, 1) - from_fibre * 8
    return Plan(inside, density, from_fibre == 0, is_feature_bare=False)


def heart(chance: RandomState) -> Plan:
    """Draw two lobes over a point, with rings of muscle round the core."""
    y, x = np.indices(HEART_SIZE[::-1])
    dx = abs(x - HEART_CENTRE[0])
    inside = _oval(dx, y, (12, 15), 15, 14) | ((y >= 15) & (dx < 27) & (dx + y < 50))
    radius = from_core()
    rings = _zigzag(radius, 8) * 8 + _noise(chance, x, 1) - 99 * (radius < 10)
    return Plan(inside & (radius > numbers.CORE_RADII[0]), rings)


def from_core() -> Field:
    """Measure each tile of the heart from its centre, on an octagon that is nearly a circle."""
    y, x = np.indices(HEART_SIZE[::-1])
    dx, dy = abs(x - HEART_CENTRE[0]), abs(y - HEART_CENTRE[1])
    radius: Field = np.maximum(np.maximum(dx, dy), ((dx + dy) * 5 + 4) // 7)
    return radius


def _oval(x: Field, y: Field, centre: tuple[int, int], across: int, down: int) -> Mask:
    dx, dy, width, height = x - centre[0], y - centre[1], 2 * across + 1, 2 * down + 1
    oval: Mask = (2 * dx * height) ** 2 + (2 * dy * width) ** 2 < (width * height) ** 2
    return oval


def _zigzag(along: Field, period: int) -> Field:
    return np.minimum(along % period, -along % period)


def _noise(chance: RandomState, like: Field, reach: int) -> Field:
    """Blur random numbers into lumps, which lie around 50."""
    side = 2 * reach + 1
    rough = chance.randint(100, size=(len(like) + side - 1, like.shape[1] + side - 1))
    squares = np.lib.stride_tricks.sliding_window_view(rough, (side, side))
    lumps: Field = squares.sum(axis=(2, 3)) // side**2
    return lumps


def _nearest_two(chance: RandomState, x: Field, y: Field, spacing: int) -> tuple[Field, Field]:
    """Scatter points about a lattice, and square each tile's distances to the nearest two."""
    lattice = np.indices((len(x) // spacing + 2, x.shape[1] // spacing + 2)).reshape(2, -1)
    rows, columns = lattice * spacing + chance.randint(spacing * 2 // 3, size=lattice.shape) - 2
    squared = np.sort((x[..., None] - columns) ** 2 + (y[..., None] - rows) ** 2)
    return squared[..., 0], squared[..., 1]
