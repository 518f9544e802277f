"""Each mutation, and some of the ways in which they combine."""

import pytest
from numpy.random import RandomState

from games.engine.game import IllegalAction
from games.parasites.infection import numbers
from games.parasites.infection.feeding import wound
from games.parasites.infection.mutations import MUTATIONS, is_active, mutate, mutations_on_offer
from games.parasites.infection.state import Patch
from tests.support.caves import play
from tests.support.infections import arena, cues, room, ticks_of, where


def feasting(state, multiple):
    state.body.feast, state.body.fed_at = numbers.BITES_PER_MULTIPLE * (multiple - 1), 999
    state.body.growth = -999
    return state


def test_three_new_ones_are_offered_with_an_active_one_until_there_is_one():
    assert len(MUTATIONS) >= 18
    for seed in range(40):
        bare = mutations_on_offer(room(1, 1, 1).body, RandomState(seed))
        assert (len(set(bare)), sum(map(is_active, bare))) == (3, 1)
        assert not any(MUTATIONS[it].needs_active for it in bare)
        armed = mutations_on_offer(room(1, 1, 1, "dash", "shell").body, RandomState(seed))
        assert len(set(armed) - {"dash", "shell"}) == 3 and sum(map(is_active, armed)) <= 1


def test_a_new_active_one_replaces_the_last():
    body = room(1, 1, 1, "dash", "shell").body
    mutate(body, "spit")
    assert (body.mutations, body.active) == (["shell", "spit"], "spit")


@pytest.mark.parametrize("name", filter(is_active, MUTATIONS))
def test_an_active_one_must_recover(name):
    with pytest.raises(IllegalAction, match="no active"):
        play(room(9, 9, 2), "use")
    state = room(9, 9, 2, name)
    play(state, "use", MUTATIONS[name].recovery - 1)
    with pytest.raises(IllegalAction, match="not ready"):
        play(state, "use")
    assert cues(play(state, 1, "use")) == ["Used"]


def test_a_dash_eats_seven_tiles_ahead_and_passes_a_defender_unhurt():
    state = arena("@##o#######", "dash")
    assert "Wounded" not in cues(play(state, "use", 7))
    assert (where(state.body), state.cave.eaten) == ((7, 0), 6)


def test_defenders_hunt_a_decoy_and_are_dazed_by_it():
    state = room(12, 12, 1, "decoy", at=(5, 0), things=[("o", 11, 0)])
    play(state, "use", "down", ticks_of("antibody", 7))
    assert (where(state.cave.defenders[0]), state.cave.defenders[0].doing) == ((5, 0), "dazed")


def test_spores_daze_those_in_reach_for_three_seconds():
    state = arena("@#....o.o", "spores")
    play(state, "use", numbers.DAZE)
    assert [it.doing for it in state.cave.defenders] == ["dazed", "hunting"]
    play(state, 1)
    assert state.cave.defenders[0].doing == "hunting"


def test_a_gulp_takes_the_flesh_and_antibodies_in_reach():
    state = arena("####@#o##", "gulp")
    play(state, "use")
    assert (state.cave.eaten, state.cave.defenders) == (5, [])


def test_spit_eats_and_dissolves_along_a_line_as_far_as_bone():
    state = arena("#@##o#B##", "spit")
    assert "Dissolved" in cues(play(state, "use", 1))
    assert state.cave.eaten == 3


def test_a_shell_takes_one_wound():
    state, events = room(5, 5, 4, "shell"), []
    wound(state, "pill", events)
    wound(state, "pill", events)
    assert (cues(events), state.body.size) == (["ShellBroke", "Wounded"], 2)


@pytest.mark.parametrize(("multiple", "left"), [(3, 1), (4, 0)])
def test_a_trail_dissolves_a_pursuer_during_a_great_feast(multiple, left):
    state = feasting(arena("o.@##########", "trail"), multiple)
    play(state, "right", 30)
    assert len(state.cave.defenders) == left


def test_a_reflex_dazes_the_others_when_one_strikes_even_a_shell():
    state = arena("@o..o", "reflex", "shell")
    play(state, ticks_of("antibody", 1) + 1)
    assert [it.doing for it in state.cave.defenders] == ["dazed"]


@pytest.mark.parametrize(("extra", "score"), [((), 0), (("scavenger",), 10)])
def test_a_scavenger_feeds_double_on_what_acid_dissolves(extra, score):
    state = arena("@...o", "spit", *extra)
    play(state, "use", 1)
    assert state.journey.score == score


def test_wide_jaws_take_a_tile_more_on_each_side():
    state = room(9, 9, 2, "jaws", at=(0, 3), fill="#")
    play(state, "right", 1)
    before = state.cave.eaten
    play(state, 6)
    assert state.cave.eaten - before == 4


def test_a_flagellum_sprints_on_open_ground():
    state = room(20, 1, 1, "flagellum")
    play(state, "right", 32)
    assert where(state.body) == (11, 0)


@pytest.mark.parametrize(("multiple", "steps"), [(4, 4), (5, 6)])
def test_a_frenzy_quickens_bites_at_the_greatest_feast(multiple, steps):
    state = feasting(room(20, 2, 2, "frenzy", fill="#"), multiple)
    play(state, "right", 24)
    assert where(state.body) == (steps, 0)


def test_fangs_swallow_antibodies_and_bite_bone_at_size_three():
    state = arena("@@@oB @@@.B @@@.B", "fangs")
    assert "Swallowed" in cues(play(state, "right", 12))
    assert state.cave.bone == 0


def test_contagion_dazes_the_neighbours_of_whatever_is_destroyed():
    state = arena("@..o... ....... ...M... ....... .......", "spit", "contagion")
    play(state, "use", 2)
    assert [(it.kind, it.doing) for it in state.cave.defenders] == [("macrophage", "dazed")]


def test_a_bud_eats_for_a_body_that_stands_still_and_keeps_its_feast():
    state = arena("@######", "bud")
    state.body.bud = state.body.at
    play(state, 5 * numbers.BUD_STEP)
    assert (state.cave.eaten, state.body.feast) == (5, 5)


def test_a_moult_leaves_a_decoy_on_growing():
    state = room(9, 9, 2, "moult", fill="#")
    state.body.growth = numbers.TILES_TO_GROW[2]
    play(state, 1)
    assert [it.kind for it in state.cave.secretions] == ["decoy"]


@pytest.mark.parametrize(("multiple", "cue"), [(1, "Wounded"), (2, "Swallowed")])
def test_resistance_makes_food_of_pills_during_a_feast(multiple, cue):
    state = feasting(room(5, 5, 2, "resistance"), multiple)
    state.cave.threats.append(Patch("pill", state.body.tiles, 0, 0, 99))
    assert cues(play(state, 1)) == [cue]


@pytest.mark.parametrize("organ", ["throat", "lungs", "veins", "nerves"])
def test_hooks_hold_against_every_hazard_that_hinders(organ):
    def is_hindered(*mutations):
        state = room(60, 2, 1, *mutations, organ=organ)
        state.cave.feature = state.cave.inside
        return bool({"Hindered", "Jolted"} & set(cues(play(state, "right", 20, "stop", 160))))

    assert (is_hindered(), is_hindered("hooks")) == (True, False)


def test_adrenaline_halves_the_wait_for_each_defender_destroyed():
    state = arena("@..oo", "spit", "adrenaline")
    play(state, "use", 1)
    assert state.body.ready_at == pytest.approx(MUTATIONS["spit"].recovery / 4, abs=1)


def test_a_bile_sac_makes_a_trap_of_a_decoy():
    state = room(12, 12, 1, "decoy", "sac", at=(5, 0), things=[("o", 11, 0)])
    assert "Dissolved" in cues(play(state, "use", "down", ticks_of("antibody", 5)))


def test_a_dash_lays_a_trail_without_a_feast():
    state = room(12, 1, 1, "dash", "trail")
    play(state, "use", 7)
    assert [it.kind for it in state.cave.secretions] == ["bile"] * 7
