import pytest

from games.engine.game import IllegalAction
from games.sneak_ops import events
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.routes import hugs_wall
from games.sneak_ops.state import Doing
from tests.support.missions import Trial


def test_rule_a_a_free_tile_is_walked_to_in_eight_directions_a_tile_a_beat():
    trial = Trial("@ . .")
    trial.play((4, 3))
    assert trial.until(lambda: not trial.state.player.is_busy) == 3 * BEAT
    assert trial.at == (4, 3)


def test_paths_and_steps_do_not_cut_corners():
    trial = Trial("@% ..")
    trial.play("step se", BEAT, (2, 2))
    assert trial.watch(lambda: trial.at, 30) == [(1, 1), (1, 2), (2, 2)]


def test_rule_b_an_occupied_tile_leads_to_the_neighbour_with_the_shortest_path():
    trial = Trial("...%...@ . .")
    trial.play((4, 1), 60)
    assert (trial.at[0], trial.state.player.is_busy) == (5, False)


def test_rule_c_with_no_way_to_it_or_beside_it_two_rows_below_will_do():
    trial = Trial(". ######### . @")
    trial.play((7, 1), 60)
    assert trial.at == (7, 3)


def test_rule_d_otherwise_the_sign_shows_and_the_agent_stays():
    trial = Trial(". . ######### @")
    trial.play((9, 4))
    assert trial.play((7, 1), 60) == [events.Forbidden(trial.level.place(1, (7, 1)))]
    assert trial.at == (1, 4)


def test_running_goes_on_until_a_wall_or_a_stop():
    trial = Trial("@ .")
    trial.play("run e", 2 * BEAT, "stop", 60)
    assert trial.at == (3, 1)
    trial.play("run e", 90)
    assert (trial.at, trial.state.player.is_busy) == ((9, 1), False)


def test_quick_steps_count_in_order_but_do_not_pile_up():
    trial = Trial("@ .")
    trial.play("step e", "step e")
    with pytest.raises(IllegalAction):
        trial.play("step e")
    trial.play("step s")
    assert trial.watch(lambda: trial.at, 60) == [(1, 1), (2, 1), (3, 1), (3, 2)]


def test_idle_beside_a_wall_is_a_wall_hug():
    assert hugs_wall(Trial(". @ .").mission) == (-1, 0)
    assert hugs_wall(Trial(". .@ .").mission) is None


def test_a_click_on_a_guard_chases_and_punches_it():
    trial = Trial("@.a.....b", '[[guard]]; route = "a b"')
    trial.play((3, 1))
    trial.until(lambda: trial.guard.doing is Doing.IMMOBILIZED, most=60)
    assert (trial.state.alerts, trial.guard.at[0] - trial.at[0]) == (0, 1)


def test_a_standing_guard_blocks_a_run_and_a_stunned_one_does_not():
    trial = Trial("@.a", '[[guard]]; route = "a"; wait = "a"; facing = "right"')
    trial.play("run e", 30)
    assert (trial.at, trial.guard.doing) == ((2, 1), Doing.PATROL)
    trial.play("step e", 30, "run e", 60)
    assert trial.at == (9, 1)
