"""The parasite's own rules: moving, eating, growing and being wounded."""

import numpy as np

from games.engine.game import Event
from games.parasites import numbers
from games.parasites.events import Ate, BitGristle, Died, Grew, Shrank
from games.parasites.state import BOUNDARY, FLESH, GRISTLE, OPEN, Cave, Parasite, State
from games.parasites.steering import next_direction
from maps.grid import Direction, Point
from maps.rooms import dig


def move_parasite(state: State) -> list[Event]:
    parasite = state.parasite
    parasite.blink = max(parasite.blink - 1, 0)
    parasite.rest = max(parasite.rest - 1, 0)
    if parasite.rest or (direction := next_direction(parasite, state.cave)) is None:
        return []
    return _step(state, direction)


def _step(state: State, direction: Direction) -> list[Event]:
    parasite, cave = state.parasite, state.cave
    parasite.last_step = direction
    corner = parasite.x + direction.dx, parasite.y + direction.dy
    if _held_inside(cave, corner, parasite.size) != corner:
        bitten = _turn_tiles(cave, corner, parasite.size, BOUNDARY, GRISTLE)
        return [BitGristle(bitten)] if bitten else []

    parasite.x, parasite.y = corner
    eaten = _swallow(parasite, cave)
    parasite.stride = parasite.rest = numbers.PARASITE_STEP + (numbers.BITE_DELAY if eaten else 0)
    if not eaten:
        return []
    state.score += numbers.POINTS_PER_BITE
    if state.score % numbers.POINTS_PER_GROWTH == 0 and parasite.size < numbers.LARGEST_SIZE:
        return [Ate(eaten), grow(parasite, cave)]
    return [Ate(eaten)]


def grow(parasite: Parasite, cave: Cave) -> Event:
    """Double the parasite, off the boundary and over any flesh, which scores nothing more."""
    _resize(parasite, min(parasite.size * 2, numbers.LARGEST_SIZE))
    parasite.x, parasite.y = _held_inside(cave, (parasite.x, parasite.y), parasite.size)
    _swallow(parasite, cave)
    return Grew(parasite.size)


def wound(parasite: Parasite) -> Event:
    """Halve the parasite. At its starting size there is nothing left to lose."""
    if parasite.size == numbers.STARTING_SIZE:
        parasite.alive = False
        return Died()
    _resize(parasite, parasite.size // 2)
    parasite.blink = numbers.BLINK
    return Shrank(parasite.size)


def points_to_growth(score: int) -> int:
    return numbers.POINTS_PER_GROWTH - score % numbers.POINTS_PER_GROWTH


def _resize(parasite: Parasite, size: int) -> None:
    x, y = parasite.centre
    parasite.x, parasite.y, parasite.size = x - size // 2, y - size // 2, size


def _held_inside(cave: Cave, corner: Point, size: int) -> Point:
    width, height = cave.size
    return min(max(corner[0], 1), width - 1 - size), min(max(corner[1], 1), height - 1 - size)


def _swallow(parasite: Parasite, cave: Cave) -> list[Point]:
    corner = parasite.x, parasite.y
    eaten = _turn_tiles(cave, corner, parasite.size, FLESH, OPEN)
    if eaten:
        cave.flesh_left -= len(eaten)
        dig(cave.rooms, corner, parasite.size)
    return eaten


def _turn_tiles(cave: Cave, corner: Point, side: int, old: int, new: int) -> list[Point]:
    """Turn every `old` tile of a square into `new`, and say which they were."""
    x, y = corner
    square = cave.tiles[y : y + side, x : x + side]
    rows, columns = np.nonzero(square == old)
    square[rows, columns] = new
    return [(x + dx, y + dy) for dx, dy in zip(columns.tolist(), rows.tolist(), strict=True)]
