import pytest

from games.engine.game import IllegalAction, MalformedAction
from games.parasites import events
from games.parasites.body import wound
from games.parasites.levels import cave_rows
from games.parasites.numbers import NUMBERS
from games.parasites.state import BOUNDARY, GRISTLE, Parasite
from tests.support.caves import place, play, state_of

FIELD = "#........ ......... ......... ....@.... ......... ......... ........."


def test_a_heading_holds_at_three_ticks_a_tile_until_a_stop():
    state = state_of("@........#")
    play(state, "right", 7)
    assert place(state.parasite) == (4, 1)
    play(state, "stop", 30)
    assert place(state.parasite) == (4, 1)


def test_a_bite_takes_three_more_ticks_and_scores_ten():
    state = state_of("@####")
    assert play(state, "right", 6) == [events.Ate([(2, 1)])]
    assert play(state, 1) == [events.Ate([(3, 1)])]
    assert (state.score, state.cave.flesh_left) == (20, 2)


def test_a_bite_takes_the_whole_leading_side_for_the_same_ten():
    state = state_of("@@## @@#. ..#.")
    play(state, "right", 1)
    assert cave_rows(state.cave)[1:4] == ["X...#X", "X....X", "X..#.X"]
    assert state.score == 10


def test_two_keys_in_one_tick_each_get_a_step_in_order():
    state = state_of(FIELD)
    play(state, "up", "left", 1)
    assert place(state.parasite) == (5, 3)
    play(state, 3)
    assert place(state.parasite) == (4, 3)


def test_a_held_keys_repeats_do_not_pile_up():
    state = state_of(FIELD)
    play(state, "up")
    with pytest.raises(IllegalAction):
        play(state, "up")
    play(state, "stop", 30)
    assert place(state.parasite) == (5, 3)


def test_after_a_flurry_of_keys_the_last_one_holds():
    state = state_of(FIELD)
    play(state, *["left", "right"] * 10, "down", 7)
    assert (place(state.parasite), state.parasite.turns) == ((5, 5), [])


def test_a_click_is_walked_to_through_flesh_and_ends_there():
    state = state_of("@##.. ..#.. #....")
    play(state, "go 5 2", 60)
    assert (place(state.parasite), state.parasite.goal) == ((5, 2), None)
    assert state.score > 0


def test_a_click_on_the_boundary_gets_as_near_as_it_can_and_bites_it():
    state = state_of("@@..# @@... .....")
    assert events.BitGristle([(3, 4), (4, 4)]) in play(state, "go 4 4", 60)
    assert state.parasite.goal is None


def test_a_key_takes_over_from_a_click():
    state = state_of(FIELD)
    play(state, "go 9 4", 1, "up", 30)
    assert place(state.parasite) == (6, 1)


@pytest.mark.parametrize(
    ("action", "error"),
    [("jump", MalformedAction), ("go -1 2", MalformedAction), ("go 99 1", IllegalAction)],
)
def test_nonsense_is_refused(action, error):
    with pytest.raises(error):
        play(state_of(FIELD), action)


def test_the_boundary_cannot_be_eaten_and_shows_as_gristle_where_bitten():
    state = state_of("@# ..")
    assert play(state, "left", 10) == [events.BitGristle([(0, 1)])]
    assert state.cave.tiles[:3, 0].tolist() == [BOUNDARY, GRISTLE, BOUNDARY]
    assert (place(state.parasite), state.score) == ((1, 1), 0)


def test_size_doubles_at_each_thousand_points_up_to_five():
    state = state_of(" ".join(["#" * 30] * 3 + ["@" + "#" * 29] + ["#" * 30] * 3))
    sizes = []
    play(state, "right")
    for thousands in range(1, 5):
        state.score = thousands * 1000 - 20
        play(state, 6)
        sizes.append(state.parasite.size)
        play(state, 6)
        sizes.append(state.parasite.size)
    assert sizes == [1, 2, 2, 4, 4, 5, 5, 5]


def test_growing_swallows_flesh_and_shifts_off_the_boundary():
    state = state_of("@@### @@### ##### ##### #####", score=990)
    assert events.Grew(4) in play(state, "right", 1)
    assert cave_rows(state.cave)[1:6] == ["X....#X"] * 4 + ["X#####X"]
    assert (place(state.parasite), state.score, state.cave.flesh_left) == ((1, 1), 1000, 9)


@pytest.mark.parametrize(("size", "after"), [(5, 2), (4, 2), (2, 1)])
def test_a_wound_halves_it_within_its_old_outline(size, after):
    parasite = Parasite(10, 10, size)
    assert wound(parasite, NUMBERS[1]) == events.Shrank(after)
    assert parasite.alive
    assert 10 <= parasite.x == parasite.y <= 10 + size - after


def test_a_wound_at_size_one_kills():
    parasite = Parasite(1, 1)
    assert (wound(parasite, NUMBERS[1]), parasite.alive) == (events.Died(), False)


def test_a_click_takes_one_straight_run_and_then_another():
    state = state_of("@#### ##### #####")
    play(state, "go 5 3", 60)
    assert cave_rows(state.cave)[1:4] == ["X.....X", "X####.X", "X####.X"]
