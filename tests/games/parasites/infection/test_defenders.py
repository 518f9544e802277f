"""The four defenders, the pills, and the fever that brings them."""

from collections import Counter
from itertools import pairwise

import pytest

from games.engine.game import TICKS_PER_SECOND
from games.parasites.infection import numbers
from games.parasites.infection.defenders import add_defender, count_of
from games.parasites.infection.numbers import BREEDS, STRAINS
from games.parasites.infection.state import NEVER
from games.parasites.infection.tiles import spread
from tests.support.caves import play
from tests.support.infections import arena, cues, infection_run, room, ticks_of, where


def test_an_antibody_takes_the_shortest_open_way():
    state = arena("@#o .#. ...")
    play(state, ticks_of("antibody", 4))
    assert (where(state.cave.defenders[0]), state.cave.flesh.bit_count()) == ((0, 2), 2)


def test_an_antibody_that_is_walled_off_waits_and_at_last_leaves():
    state = arena("@#.o")
    play(state, BREEDS["antibody"].life - 1)
    assert where(state.cave.defenders[0]) == (3, 0)
    play(state, ticks_of("antibody", 1))
    assert state.cave.defenders == []


def test_antibodies_share_no_tile():
    state = arena("@......... ........oo ........oo")
    for _ in range(45):
        play(state, 1)
        assert len({it.at for it in state.cave.defenders}) == 4


@pytest.mark.parametrize("kind", ["antibody", "macrophage", "killer"])
def test_a_defender_is_harmless_until_its_warning_ends(kind):
    state = room(9, 9, 2, at=(3, 3))
    add_defender(state, kind, state.body.at)
    assert play(state, numbers.WARNING - 1) == []
    assert "Wounded" in cues(play(state, 30))


def test_a_macrophage_eats_its_way_to_the_largest_body_and_lessens_the_flesh_to_eat():
    state = room(14, 5, 5, fill="#", things=[("M", 11, 1)])
    assert "Wounded" not in cues(play(state, ticks_of("macrophage", 5)))
    assert "Wounded" in cues(play(state, ticks_of("macrophage", 2)))
    assert state.cave.total == 10_000 - (9 * 5 - 1 - state.cave.flesh.bit_count()) < 10_000


def aimed_killer(size):
    state = room(20, 13, size, at=(8, 4), fill="#", things=[("K", 1, 3 + (size + 1) // 2)])
    while "Aimed" not in cues(play(state, 1)):
        pass
    return state, state.cave.defenders[0]


@pytest.mark.parametrize("size", range(1, 6))
def test_a_killer_cell_marks_its_line_and_then_wounds_whatever_stays_on_it(size):
    state, killer = aimed_killer(size)
    assert killer.lane & state.body.tiles
    assert "Wounded" not in cues(play(state, numbers.AIM))
    assert "Wounded" in cues(play(state, 30))


@pytest.mark.parametrize("way", ["up", "down"])
@pytest.mark.parametrize("size", range(1, 6))
def test_half_a_second_late_and_through_flesh_any_body_can_leave_the_line(size, way):
    state, killer = aimed_killer(size)
    lane = killer.lane
    assert "Wounded" not in cues(play(state, 15, way, 50))
    assert (killer.doing, state.cave.flesh & lane) == ("dazed", 0)


def test_a_dazed_defender_is_food_at_any_size():
    state = arena("@.K. ....")
    state.cave.defenders[0].doing, state.cave.defenders[0].due = "dazed", 99
    assert "Swallowed" in cues(play(state, "right", 9))


def test_a_breeder_stays_put_and_breeds_until_it_is_eaten():
    state = arena("@#.G.... .#...... .#......")
    play(state, ticks_of("breeder", 2) + 1)
    assert (where(state.cave.defenders[0]), count_of(state.cave, "antibody")) == ((3, 0), 3)
    del state.cave.defenders[1:]
    assert "Swallowed" in cues(play(state, "right", 15))
    play(state, ticks_of("breeder", 2))
    assert state.cave.defenders == []


def dosed(size, *mutations, **more):
    state = room(40, 30, size, *mutations, at=(5, 12), fill="#", **more)
    state.cave.next_volley, state.body.growth = 20, -999
    return state


@pytest.mark.parametrize("size", range(1, 6))
@pytest.mark.parametrize("heading", [[], ["right"]])
def test_a_pill_hits_a_body_that_goes_on_as_it_is(size, heading):
    events = play(dosed(size), *heading, 20 + numbers.PILL_WARNING + 8)
    assert [it.cause for it in events if it.cue == "Wounded"] == ["pill"]


@pytest.mark.parametrize("size", range(1, 6))
def test_turning_back_half_a_second_after_the_mark_dodges_a_pill(size):
    state = dosed(size)
    play(state, "right", 20)
    state.cave.next_volley, state.cave.threats = NEVER, state.cave.threats[:1]
    assert "Wounded" not in cues(play(state, 15, "left", 90))


@pytest.mark.parametrize(("strain", "volleys"), [(1, 3), (3, 5)])
def test_a_dose_is_several_volleys_of_three(strain, volleys):
    state, marked = dosed(2, strain=strain), Counter()
    state.body.blink = 999
    for _ in range(7 * TICKS_PER_SECOND):
        play(state, 1)
        marked.update(it.marked_at for it in state.cave.threats if it.marked_at == state.cave.tick)
    assert list(marked.values()) == [3] * volleys


def arrivals(seconds, fever=0, **options):
    state = infection_run(organ="lungs", **options).state
    state.body.blink, state.cave.fever, found = NEVER, state.cave.fever + fever, []
    for _ in range(seconds * TICKS_PER_SECOND):
        if "Coming" in cues(play(state, 1)):
            newest = state.cave.defenders[-1]
            near = spread(state.body.tiles, numbers.NEAREST_ARRIVAL - 1, state.cave.inside)
            assert newest.doing == "coming" and not newest.tiles & near
            found.append(newest.kind)
    return found


def test_fever_depth_and_strain_each_bring_more_waves_and_none_arrives_near():
    usual = len(arrivals(60))
    assert all(
        len(arrivals(60, **it)) > usual for it in ({"fever": 30}, {"level": 4}, {"strain": 2})
    )


def test_the_first_cave_has_no_killers_or_breeders_and_a_late_one_has_all_four():
    assert set(arrivals(120)) == {"antibody", "macrophage"}
    assert set(arrivals(120, level=6)) == set(BREEDS)


def test_each_strain_is_harder_than_the_last_and_easier_in_nothing():
    hardness = [(it.pace, it.volleys, it.fever, -it.antibody_step) for it in STRAINS.values()]
    for easier, harder in pairwise(hardness):
        assert easier != harder and all(a <= b for a, b in zip(easier, harder, strict=True))
    assert infection_run(strain=4).state.cave.fever == 10
