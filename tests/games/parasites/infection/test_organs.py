"""Each organ's cave and hazard, and the fight at the heart."""

import pytest
from numpy.random import RandomState

from games.engine.codec import Bits
from games.parasites.infection import heart, numbers
from games.parasites.infection.defenders import count_of
from games.parasites.infection.organs import HEART, ORGANS, new_cave
from games.parasites.infection.state import NEVER, Patch
from games.parasites.infection.tiles import SQUARES, covered, fitting, spread
from tests.support.caves import play
from tests.support.infections import arena, cues, infection_run, room, ticks_of, where


@pytest.mark.parametrize("organ", ORGANS)
def test_a_body_of_any_size_starts_clear_and_can_reach_nine_tenths_of_the_flesh(organ):
    for seed in range(12):
        cave, start = new_cave(organ, 1 + seed % 7, RandomState(seed))
        assert SQUARES[3] << start & (cave.open & ~cave.feature) == SQUARES[3] << start
        assert cave.total > 800
        for size in range(1, 6):
            places = fitting(
                cave.inside if size >= numbers.LARGE else cave.inside ^ cave.bone, size
            )
            reached = covered(spread(1 << start, 150, places), size)
            assert (reached & cave.flesh).bit_count() > 0.9 * cave.total


def test_no_two_organs_have_one_shape():
    assert len({new_cave(organ, 1, RandomState(0))[0].inside for organ in ORGANS}) == len(ORGANS)


def test_mucus_halves_the_speed_of_the_body_and_of_an_antibody():
    state = arena("@~~~~~~~~~~~~~~~~~~~~~~~~~~~~.o", organ="throat")
    play(state, "right", ticks_of("antibody", 8))
    assert (where(state.body), where(state.cave.defenders[0])) == ((7, 0), (25, 0))


def with_pool(picture):
    state = arena(picture, organ="gut")
    state.cave.threats.append(Patch("acid", state.cave.feature, 0, 0, NEVER))
    return state


def test_acid_wounds_the_body_and_dissolves_an_antibody():
    state = with_pool("@@..~..o @@..~...")
    assert cues(play(state, ticks_of("antibody", 3))) == ["Dissolved"]
    assert [it.cause for it in play(state, "right", 12) if it.cue == "Wounded"] == ["acid"]


def test_acid_only_dazes_a_macrophage():
    state = with_pool("@...~.M.. ....~.... ....~....")
    play(state, ticks_of("macrophage", 3))
    assert state.cave.defenders[0].doing == "dazed"


@pytest.mark.parametrize(("picture", "is_burnt"), [("@.~", True), ("@#~", False), ("@..~", False)])
def test_after_a_warning_the_tide_floods_two_tiles_of_open_ground(picture, is_burnt):
    state = with_pool(picture)
    assert play(state, numbers.TIDE_INTERVAL + numbers.WARNING - 1) == []
    assert ("Wounded" in cues(play(state, 1))) == is_burnt


def test_after_a_warning_gusts_blow_each_way_in_turn_and_flesh_is_shelter():
    state = arena("..@....#.......", organ="lungs")
    assert cues(play(state, numbers.BREATH - numbers.GUST - 1)) == ["GustComing"]
    play(state, numbers.GUST)
    assert where(state.body) == (6, 0)
    play(state, numbers.BREATH)
    assert where(state.body) == (0, 0)


@pytest.mark.parametrize(("row", "moved"), [(3, 5), (14, -5)])
def test_the_currents_of_neighbouring_vessels_run_opposite_ways(row, moved):
    state = room(21, 18, 1, at=(10, row), organ="veins")
    state.cave.feature = state.cave.inside
    play(state, 5 * numbers.CURRENT_STEP)
    assert where(state.body) == (10 + moved, row)


def test_the_liver_buds_and_regrows_but_never_on_the_body_or_once_the_way_is_open():
    state = room(30, 6, 2, at=(0, 2), fill="#", organ="liver")
    state.body.growth = -999
    play(state, "right", 100, "stop", 19)
    eaten = state.cave.flesh
    play(state, 1)
    assert state.cave.feature and not state.cave.feature & state.cave.flesh
    play(state, 4 * numbers.REGROWTH_INTERVAL)
    assert state.cave.flesh.bit_count() > eaten.bit_count() + 15
    assert not state.cave.flesh & state.body.tiles
    state.cave.flesh, state.cave.exit = eaten, Bits(1 << 64 + 30)
    play(state, numbers.REGROWTH_INTERVAL)
    before = state.cave.flesh
    play(state, 3 * numbers.REGROWTH_INTERVAL)
    assert state.cave.flesh == before


@pytest.mark.parametrize(("size", "score"), [(3, 0), (4, 12)])
def test_only_a_large_body_bites_bone_which_is_worth_three_times_flesh(size, score):
    state = room(9, size, size, fill="B")
    events = play(state, "right", 8)
    assert (state.journey.score, cues(events).count("BitBone")) == (score, not score)


def test_a_pulse_freezes_the_body_and_ends_its_feast_and_dazes_a_defender():
    state = room(40, 1, 1, at=(9, 0), things=[("#", 14, 0), ("o", 18, 0)], organ="nerves")
    state.cave.feature, state.body.feast, state.body.fed_at = state.cave.inside, 50, 99
    while "Jolted" not in cues(play(state, 1)):
        pass
    play(state, "left", numbers.JOLT - 1)
    assert (where(state.body), state.body.multiple) == ((9, 0), 1)
    assert "Jolted" not in cues(play(state, 10))
    assert (where(state.body)[0] < 9, state.cave.defenders[0].doing) == (True, "dazed")


def calm_heart():
    state = infection_run(organ=HEART).state
    state.cave.next_wave = state.cave.next_volley = NEVER
    return state


def test_the_heart_falls_in_three_phases_of_breeders_and_then_core():
    state = calm_heart()
    cave, state.body.blink = state.cave, NEVER
    for phase, nodes in enumerate(numbers.NODES):
        play(state, 10)
        assert (cave.heart_phase, count_of(cave, "breeder")) == (phase, nodes)
        assert not heart.core(phase) & cave.inside
        cave.defenders.clear()
        assert "CoreBared" in cues(play(state, 5))
        assert "CoreBroken" not in cues(play(state, 10))
        cave.flesh = Bits(cave.flesh & ~cave.feature)
        assert "CoreBroken" in cues(play(state, 5))
    assert state.phase == "ending"
    play(state, numbers.ENDING)
    assert (state.phase, cave.exit) == ("won", 0)


@pytest.mark.parametrize("phase", range(heart.PHASES))
def test_each_beat_marks_lines_through_the_body_and_then_shocks_them(phase):
    state = calm_heart()
    state.cave.heart_phase, state.cave.defenders[1:] = phase, []
    state.cave.defenders[0].due = NEVER
    assert cues(play(state, numbers.BEAT_INTERVALS[phase])) == ["ShockComing"]
    assert play(state, numbers.SHOCK_WARNINGS[phase] - 1) == []
    assert play(state, 1)[0].cause == "shock"
