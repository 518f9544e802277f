"""Moving, eating, growing and being wounded."""

import pytest

from games.engine.codec import Bits
from games.parasites.infection import numbers
from games.parasites.infection.feeding import wound
from games.parasites.infection.tiles import SQUARES
from tests.support.caves import play
from tests.support.infections import arena, cues, room, where


@pytest.mark.parametrize(
    ("size", "fill", "steps"), [(2, ".", 6), (2, "#", 4), (3, "#", 4), (4, "#", 3), (5, "#", 3)]
)
def test_a_bite_is_slower_than_a_step_and_a_large_bite_slower_still(size, fill, steps):
    state = room(20, 5, size, fill=fill)
    play(state, "right", 24)
    assert where(state.body) == (steps, 0)


@pytest.mark.parametrize("size", range(1, 6))
def test_a_bite_pays_for_each_tile(size):
    state = room(20, 5, size, fill="#")
    play(state, "right", 1)
    assert state.journey.score == state.cave.eaten == size


def test_an_unbroken_feast_builds_a_multiple_that_a_pause_ends():
    state = room(60, 5, 5, fill="#")
    events = play(state, "right", 8 * 31)
    assert [it.points for it in events if it.cue == "Fed"] == [5] * 14 + [10] * 15 + [15] * 2
    play(state, "stop", numbers.FEAST_PAUSE - 7)
    assert state.body.multiple == 3
    play(state, 1)
    assert state.body.multiple == 1


def test_the_multiple_stops_at_five():
    state = room(9, 1, 1, fill="#")
    state.body.feast = 999
    assert state.body.multiple == 5


@pytest.mark.parametrize("size", range(1, 5))
def test_enough_tiles_add_one_size_even_in_a_corner(size):
    state = room(12, 7, size, fill="#")
    state.body.growth = numbers.TILES_TO_GROW[size] - size - 1
    assert "Grew" not in cues(play(state, "right", 1))
    assert "Grew" in cues(play(state, 8))
    assert (state.body.size, state.body.blink > 0) == (size + 1, True)
    assert state.body.tiles & state.cave.open == state.body.tiles


@pytest.mark.parametrize(("size", "after"), [(5, 3), (4, 2), (3, 2), (2, 1)])
def test_a_wound_halves_the_body_rounding_up_and_ends_the_feast(size, after):
    state = room(9, 9, size)
    state.body.feast, before = 40, state.body.tiles
    wound(state, "pill", [])
    assert (state.body.size, state.body.multiple) == (after, 1)
    assert state.body.tiles & before == state.body.tiles == SQUARES[after] << state.body.at


def test_a_wound_at_size_one_kills_and_names_its_cause():
    state = arena("@.o")
    assert "Died" in cues(play(state, 20))
    assert (state.phase, state.journey.killed_by) == ("lost", "antibody")


def test_after_a_wound_the_body_is_safe_for_two_seconds():
    state = arena("@@@oo @@@.. @@@..")
    while state.body.size == 3:
        play(state, 1)
    assert "Wounded" not in cues(play(state, numbers.BLINK - 1))
    assert "Wounded" in cues(play(state, 1))


@pytest.mark.parametrize(("size", "cue"), [(3, "Wounded"), (4, "Swallowed"), (5, "Swallowed")])
def test_a_large_body_swallows_antibodies(size, cue):
    state = room(9, 5, size, things=[("o", 7, 0)])
    assert cue in cues(play(state, 40))
    assert state.cave.defenders == []


def test_nothing_swallowed_at_the_highest_fever_pays():
    state = room(9, 5, 5, things=[("o", 6, 0)])
    state.cave.fever = numbers.HIGHEST_FEVER
    assert ("Swallowed" in cues(play(state, 20)), state.journey.score) == (True, 0)


def test_the_body_slides_round_a_corner_but_stops_at_a_flat_wall():
    state = arena("@@X... @@.... ......")
    play(state, "right", 60)
    assert where(state.body) == (4, 1)


def test_a_goal_behind_a_wall_is_given_up():
    state = arena("@.X.")
    play(state, "go 4 1", 30)
    assert (where(state.body), state.body.goal) == ((1, 0), None)


def test_points_double_once_the_way_is_open():
    state = room(20, 5, 2, fill="#")
    state.cave.exit = Bits(1 << 64 * 5 + 19)
    play(state, "right", 1)
    assert state.journey.score == 4
