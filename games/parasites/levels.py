"""Making a level: its cave, and where everyone starts."""

import numpy as np

from games.engine.chance import Purpose, stream
from games.parasites import numbers
from games.parasites.defences import summon_antibodies
from games.parasites.state import BOUNDARY, FLESH, OPEN, Cave, Grid, Parasite, State
from maps.caves import grow_cave
from maps.rooms import number_rooms


def new_level(seed: int, level: int, rules: int) -> State:
    chance = stream(seed, Purpose.GENERATION, level)
    solid = grow_cave(numbers.cave_width(level), numbers.cave_height(level), chance)
    inside = np.where(solid[1:-1, 1:-1], FLESH, OPEN).astype(np.uint8)
    cave = cave_of(np.pad(inside, 1, constant_values=BOUNDARY))
    empty = np.argwhere(~solid)
    y, x = empty[chance.randint(len(empty))].tolist()
    state = State(seed, level, cave, Parasite(x, y), rules=rules)
    summon_antibodies(state, numbers.opening_antibodies(level), chance)
    return state


def cave_of(tiles: Grid) -> Cave:
    flesh = int(np.count_nonzero(tiles == FLESH))
    return Cave(tiles, number_rooms(tiles == OPEN), flesh_at_first=flesh, flesh_left=flesh)


def cave_rows(cave: Cave) -> list[str]:
    """Write the cave as text: `.` open, `#` flesh, `X` boundary."""
    return ["".join(".#XX"[tile] for tile in row) for row in cave.tiles.tolist()]
