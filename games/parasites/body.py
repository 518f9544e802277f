"""The parasite's own rules: moving, eating, growing and being wounded."""

import numpy as np

from games.engine.game import Event
from games.parasites.events import Ate, BitGristle, Died, Grew, Shrank
from games.parasites.numbers import STARTING_SIZE, Numbers
from games.parasites.state import BOUNDARY, FLESH, GRISTLE, OPEN, Cave, Parasite, State
from games.parasites.steering import next_direction
from maps.grid import Direction, Point
from maps.rooms import dig


def move_parasite(state: State) -> list[Event]:
    parasite = state.parasite
    parasite.blink = max(parasite.blink - 1, 0)
    parasite.rest = max(parasite.rest - 1, 0)
    if parasite.rest or (direction := next_direction(parasite, state.cave.size)) is None:
        return []
    return _step(state, direction)


def _step(state: State, direction: Direction) -> list[Event]:
    parasite, cave, numbers = state.parasite, state.cave, state.numbers
    parasite.last_step = direction
    corner = parasite.x + direction.dx, parasite.y + direction.dy
    if _held_inside(cave, corner, parasite.size) != corner:
        bitten = _turn_tiles(cave, corner, parasite.size, BOUNDARY, GRISTLE)
        return [BitGristle(bitten)] if bitten else []

    parasite.x, parasite.y = corner
    eaten = _swallow(parasite, cave)
    parasite.stride = parasite.rest = numbers.parasite_step + (numbers.bite_delay if eaten else 0)
    if not eaten:
        return []
    state.score += numbers.points_per_bite
    if state.score % numbers.points_per_growth == 0 and parasite.size < numbers.largest_size:
        return [Ate(eaten), grow(parasite, cave, numbers)]
    return [Ate(eaten)]


def grow(parasite: Parasite, cave: Cave, numbers: Numbers) -> Event:
    """Double the parasite, off the boundary and over any flesh, which scores nothing more."""
    _resize(parasite, min(parasite.size * 2, numbers.largest_size))
    parasite.x, parasite.y = _held_inside(cave, (parasite.x, parasite.y), parasite.size)
    _swallow(parasite, cave)
    return Grew(parasite.size)


def wound(parasite: Parasite, numbers: Numbers) -> Event:
    """Halve the parasite. At its starting size there is nothing left to lose."""
    if parasite.size == STARTING_SIZE:
        parasite.alive = False
        return Died()
    _resize(parasite, parasite.size // 2)
    parasite.blink = numbers.blink
    return Shrank(parasite.size)


def points_to_growth(score: int, numbers: Numbers) -> int:
    return numbers.points_per_growth - score % numbers.points_per_growth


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
