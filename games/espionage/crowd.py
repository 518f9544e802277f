"""The crowd, numbered 1 to 36 by rows, and the areas that can be searched in it."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from games.espionage.numbers import SIDE
from maps.grid import Point

Person: TypeAlias = int
Area: TypeAlias = tuple[Person, ...]

CROWD: Area = tuple(range(1, SIDE * SIDE + 1))


def place_of(person: Person) -> Point:
    y, x = divmod(person - 1, SIDE)
    return x, y


def person_at(x: int, y: int) -> Person:
    return y * SIDE + x + 1


def _people_at_offsets(person: Person, related: Callable[[int, int], bool]) -> Area:
    x, y = place_of(person)
    return tuple(
        other for other in CROWD if related(place_of(other)[0] - x, place_of(other)[1] - y)
    )


def row(person: Person) -> Area:
    return _people_at_offsets(person, lambda _, down: down == 0)


def column(person: Person) -> Area:
    return _people_at_offsets(person, lambda across, _: across == 0)


def block(person: Person) -> Area:
    """Return the 3×3 block around a person, moved inwards at an edge so that it is whole."""
    x, y = (min(max(each, 1), SIDE - 2) for each in place_of(person))
    return _people_at_offsets(
        person_at(x, y), lambda across, down: max(abs(across), abs(down)) <= 1
    )


def rising(person: Person) -> Area:
    return _people_at_offsets(person, lambda across, down: across == -down)


def falling(person: Person) -> Area:
    return _people_at_offsets(person, lambda across, down: across == down)


@cache
def around(person: Person) -> Area:
    return _people_at_offsets(person, lambda across, down: max(abs(across), abs(down)) == 1)


def are_in_line(one: Person, other: Person) -> bool:
    """Tell whether two people share a row, a column or a diagonal."""
    (x, y), (other_x, other_y) = place_of(one), place_of(other)
    return x == other_x or y == other_y or abs(x - other_x) == abs(y - other_y)
