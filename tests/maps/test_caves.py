from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.random import RandomState

from maps.caves import grow_cave, seed_islands, smooth
from maps.paths import UNREACHABLE, EightWays, distances, shortest_path
from maps.rooms import dig, nearest_reachable, number_rooms

seeds = st.integers(0, 2**32 - 1)


def walkable(picture):
    return np.array([[mark == "." for mark in row] for row in picture.split()])


@given(seeds, st.integers(2, 60))
def test_each_pass_agrees_with_counting_by_hand(seed, percent):
    solid = RandomState(seed).randint(100, size=(9, 12)) < percent

    def count(x, y, reach):
        square = [
            (x + i, y + j) for i in range(-reach, reach + 1) for j in range(-reach, reach + 1)
        ]
        return sum(not (0 <= i < 12 and 0 <= j < 9) or solid[j, i] for i, j in square)

    smoothed, seeded = smooth(solid), seed_islands(solid)
    for y, x in np.ndindex(solid.shape):
        assert smoothed[y, x] == (count(x, y, 1) >= 5)
        assert seeded[y, x] == (count(x, y, 1) >= 5 or count(x, y, 2) < 2)


@pytest.mark.slow
def test_caves_are_about_38_percent_flesh():
    sizes = [(37, 26), (50, 35)] * 100
    caves = [grow_cave(*size, RandomState(seed)) for seed, size in enumerate(sizes)]
    assert np.mean([cave[1:-1, 1:-1].mean() for cave in caves]) == pytest.approx(0.38, abs=0.03)


def test_a_path_goes_round_walls_in_four_directions():
    assert shortest_path(walkable(".#. ..."), (0, 0), (2, 0)) == [(0, 1), (1, 1), (2, 1), (2, 0)]
    assert shortest_path(walkable(".# #."), (0, 0), (1, 1)) == []


def test_distances_stop_at_walls():
    sources = np.array([[True, False, False, False]])
    assert distances(walkable("..#."), sources).tolist() == [[0, 1, UNREACHABLE, UNREACHABLE]]


@given(seeds)
def test_digging_keeps_the_rooms_as_numbering_afresh_would(seed):
    chance = RandomState(seed)
    rooms = number_rooms(np.pad(chance.randint(100, size=(10, 14)) < 45, 1))
    for _ in range(8):
        side = chance.randint(1, 4)
        dig(rooms, (chance.randint(1, 16 - side), chance.randint(1, 12 - side)), side)
        afresh = number_rooms(rooms > 0)
        pairs = set(zip(rooms.flat, afresh.flat, strict=True))
        assert len(pairs) == len(set(rooms.flat)) == len(set(afresh.flat))


def test_the_nearest_reachable_tile_is_the_goal_or_the_closest_in_the_room():
    rooms = number_rooms(walkable("...#. .###."))
    assert nearest_reachable(rooms, (0, 1), (1, 0)) == (1, 0)
    assert nearest_reachable(rooms, (0, 1), (4, 1)) == (2, 0)


def test_equal_paths_are_told_apart_by_turning_clockwise_from_north():
    field = walkable("... ... ...")
    assert shortest_path(field, (0, 2), (2, 0)) == [(0, 1), (0, 0), (1, 0), (2, 0)]
    assert shortest_path(field, (2, 0), (0, 2)) == [(2, 1), (2, 2), (1, 2), (0, 2)]
    assert EightWays(field).path((0, 2), (1, 0)) == [(0, 1), (1, 0)]
    assert EightWays(field).path((0, 0), (2, 1)) == [(1, 0), (2, 1)]


@pytest.mark.parametrize("seed", range(20))
def test_our_own_paths_are_as_short_as_tcods(seed):
    chance = np.random.RandomState(seed)
    field = chance.randint(100, size=(9, 11)) < 72
    start, goal = (tuple(at[::-1]) for at in chance.permutation(np.argwhere(field))[:2].tolist())

    def cost(path):
        return path and sum(
            1 + abs(x - a) + abs(y - b) for (a, b), (x, y) in pairwise([start, *path])
        )

    assert cost(shortest_path(field, start, goal)) == cost(
        shortest_path(field, start, goal, tcod_ties=True)
    )
    assert cost(EightWays(field).path(start, goal)) == cost(
        EightWays(field, tcod_ties=True).path(start, goal)
    )


@pytest.mark.slow
@pytest.mark.parametrize("tcod_ties", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_lines_and_remembered_searches_give_what_a_fresh_search_would(seed, tcod_ties):
    chance = np.random.RandomState(seed)
    field = chance.randint(100, size=(9, 11)) < 60 + 6 * seed
    paths, tiles = (
        EightWays(field, tcod_ties=tcod_ties),
        np.argwhere(field | True)[:, ::-1].tolist(),
    )
    for one, other in chance.randint(len(tiles), size=(150, 2)):
        start, goal = tuple(tiles[one]), tuple(tiles[other])
        if start != goal and field[goal[::-1]] and (tcod_ties or field[start[::-1]]):
            fresh = EightWays(field, tcod_ties=tcod_ties)._search(start, goal)
            assert [paths.path(start, goal) for _ in range(2)] == [fresh] * 2
