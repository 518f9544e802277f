import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.random import RandomState

from games.parasites import events, numbers
from games.parasites.defences import call_defences, scatter_pills, summon_antibodies
from games.parasites.levels import new_level
from games.parasites.rules import GAME
from games.parasites.state import OPEN, Pill
from tests.support.caves import place, play, state_of

seeds = st.integers(0, 2**32 - 1)


def gap(state, thing):
    return math.dist(place(thing), state.parasite.nearest_part(*place(thing)))


def test_an_antibody_is_slower_than_a_runner_and_faster_than_an_eater():
    runner, eater = state_of("o.@" + "." * 50 + "#"), state_of("o.@" + "#" * 51)
    assert events.Died() not in play(runner, "right", 140)
    assert events.Died() in play(eater, "right", 140)


def test_an_antibody_takes_the_short_way_round_a_tile_every_five_ticks():
    state = state_of("o#@ .#. ...")
    route = [play(state, 5) or place(state.antibodies[0]) for _ in range(5)]
    assert route == [(1, 2), (1, 3), (2, 3), (3, 3), (3, 2)]


@pytest.mark.parametrize(("level", "delay"), [(1, 22), (5, 18), (8, 15), (30, 15)])
def test_an_antibody_replans_after_its_reaction_delay(level, delay):
    state = state_of("@#" + "." * 20 + "o" + "." * 20, level=level)
    play(state, 1)
    state.parasite.x = 43
    hunter = state.antibodies[0]
    play(state, delay - 1)
    assert all(x < hunter.x for x, _ in hunter.route)
    play(state, 1)
    assert hunter.route[0][0] > hunter.x


def test_an_antibody_charges_past_where_its_prey_was_until_a_wall_stops_it():
    state = state_of("o@.# ....")
    state.parasite.blink = 99
    play(state, 1, "down", "stop", 20)
    assert place(state.antibodies[0]) == (3, 1)


def test_a_walled_off_antibody_waits_as_near_as_it_can_and_comes_when_the_wall_is_eaten():
    state = state_of("o...#. ....#@")
    play(state, 60)
    assert place(state.antibodies[0]) == (4, 2)
    assert events.Died() in play(state, "left", "stop", 40)


def test_antibodies_queue_instead_of_sharing_a_tile():
    state = state_of("ooo...#@")
    play(state, 100)
    assert sorted(map(place, state.antibodies)) == [(4, 1), (5, 1), (6, 1)]


def test_an_antibody_that_wounds_bursts_and_the_parasite_blinks_unharmed_for_45_ticks():
    state = state_of("o@@o# .@@..")
    assert play(state, 1) == [events.Burst((2, 1)), events.Shrank(1)]
    assert len(state.antibodies) == 1
    state.pills = [Pill(*place(state.parasite), life=99)]
    assert play(state, 44) == []
    assert events.Died() in play(state, 1)
    assert GAME.status(state).outcome == "lost"


@pytest.mark.parametrize("space", range(6))
def test_the_two_cannot_pass_through_each_other(space):
    assert events.Died() in play(state_of("@" + "." * space + "o.....#"), "right", 18)


def test_a_warning_neither_moves_nor_wounds():
    state = state_of("@o...#")
    state.antibodies[0].warning = 10
    assert play(state, "right", "stop", 8) == []
    assert place(state.antibodies[0]) == place(state.parasite)
    assert events.Died() in play(state, 2)


@given(seeds, st.integers(1, 30))
def test_antibodies_come_to_open_tiles_eight_away_after_a_warning_up_to_the_cap(seed, level):
    state = new_level(seed, level, rules=1)
    assert len(state.antibodies) == min(level - 1, 20)
    summon_antibodies(state, 99, RandomState(seed))
    assert len(set(map(place, state.antibodies))) == min(level * 3, 20)
    for antibody in state.antibodies:
        assert gap(state, antibody) >= 8
        assert antibody.warning > 0
        assert state.cave.tiles[antibody.y, antibody.x] == OPEN


@given(seeds, st.sampled_from([1, 2, 4, 5]))
def test_four_to_eight_pills_come_five_to_ten_tiles_from_the_edge_of_the_body(seed, size):
    state = state_of(" ".join(["@" + "." * 29] + ["." * 30] * 29))
    state.parasite.x, state.parasite.y, state.parasite.size = 13, 13, size
    scatter_pills(state, RandomState(seed))
    assert 4 <= len(state.pills) <= 8
    assert all(5 <= gap(state, pill) <= 10 for pill in state.pills)


@pytest.mark.slow
def test_the_odds_are_33_percent_in_five_seconds_and_10_percent_in_ten():
    state = state_of("@" + "." * 30)
    times = {events.AntibodyComing: [], events.PillsAppeared: []}
    for state.tick in range(30, 150 * 2000 + 1, 30):
        state.level_tick, state.antibodies, state.pills = state.tick, [], []
        for event in call_defences(state):
            times[type(event)].append(state.tick)
    antibodies, pills = times.values()
    assert {tick % 150 for tick in antibodies} == {tick % 300 for tick in pills} == {0}
    assert len(antibodies) / 2000 == pytest.approx(0.33, abs=0.03)
    assert len(pills) / 1000 == pytest.approx(0.10, abs=0.025)


def test_a_pill_wounds_as_an_antibody_does():
    state = state_of("@@p.# @@...")
    assert play(state, "right", 1) == [events.Burst((3, 1), is_pill=True), events.Shrank(1)]
    assert (state.pills, state.parasite.blink) == ([], numbers.NUMBERS[1].blink)


def test_pills_are_absorbed_after_five_seconds():
    state = state_of("@.....#")
    state.pills = [Pill(6, 1, numbers.NUMBERS[1].pill_life)]
    play(state, 149)
    assert state.pills
    play(state, 1)
    assert not state.pills
