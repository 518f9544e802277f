"""Each row of the guards' table, and the alert."""

import pytest

from games.sneak_ops import events, guards
from games.sneak_ops import numbers as n
from games.sneak_ops.state import Doing, Priority, Signal
from games.sneak_ops.tiles import points_of
from tests.support.missions import Trial

NORTH, EAST, SOUTH, WEST = 0, 4, 8, 12
HIDDEN = " ######### @........"
STARING = '[[guard]]; route = "a"; wait = "a"; facing = "{}"'.format
PACING = '[[guard]]; route = "a b"'


def kinds(happened):
    return [type(event) for event in happened]


def quarter_facings(trial, ticks):
    return [facing for facing in trial.watch(lambda: trial.guard.facing, ticks) if facing % 4 == 0]


def test_patrol_walks_its_waypoints_in_a_loop():
    trial = Trial("a.b ... ..c" + HIDDEN, '[[guard]]; route = "a b c"')
    lap = [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (2, 2)]
    assert trial.watch(lambda: trial.guard.at, 900)[:12] == lap * 2


def test_check_sides_turns_right_then_about_left_then_to_the_next_waypoint():
    trial = Trial("a.b" + HIDDEN, PACING)
    trial.until(lambda: trial.guard.doing is Doing.CHECK_SIDES)
    assert quarter_facings(trial, 90) == [EAST, SOUTH, EAST, NORTH, WEST]


def test_at_a_wait_waypoint_it_looks_ahead_and_waits_instead():
    trial = Trial("a.b" + HIDDEN, PACING + '; wait = "b"')
    trial.until(lambda: trial.guard.at == (3, 1) and trial.guard.facing == WEST)
    assert (
        trial.until(lambda: trial.guard.at != (3, 1))
        == n.NUMBERS[1].wait_waypoint_time + n.GUARD_TURN
    )


def test_a_cone_is_cut_by_angle_distance_and_walls_but_not_by_holes():
    def seen(picture):
        trial = Trial(picture + HIDDEN, STARING("right"))
        return set(points_of(guards.cone_of(trial.guard, trial.level.stage(1)))) - {(1, 3)}

    wedge = {(2, 3)} | {(3, y) for y in (2, 3, 4)} | {(x, y) for x in (4, 5) for y in range(1, 6)}
    assert seen(". . a . .") == seen(". . aO . .") == wedge
    assert not seen(". . a% . .") & {(x, 3) for x in range(2, 6)}
    assert (4, 3) not in seen(". ..# a.+ ..# .")


def test_noise_brings_react_go_to_signal_confused_reset_patrol_and_patrol():
    trial = Trial("a.# .## ..: ..@" + " ######### .", STARING("up"))
    assert events.Noise in kinds(trial.play("step n", 1))
    trial.put((1, 6))
    visited = []
    states = trial.watch(lambda: visited.append(trial.guard.at) or trial.guard.doing, 500)
    assert states == [
        Doing.REACT_TO_SIGNAL,
        Doing.GO_TO_SIGNAL,
        Doing.CONFUSED,
        Doing.RESET_PATROL,
        Doing.PATROL,
    ]
    assert ((3, 3) in visited, visited[-1]) == (True, (1, 1))


def test_react_to_signal_stands_for_react_time():
    trial = Trial("a.." + HIDDEN, STARING("up"))
    guards.receive(trial.guard, Signal((9, 1), Priority.SOUND))
    assert trial.until(lambda: trial.guard.doing is Doing.GO_TO_SIGNAL) == n.REACT_TIME


def test_a_guard_who_can_see_where_a_noise_came_from_turns_instead_of_walking():
    trial = Trial("a...." + HIDDEN, STARING("up"))
    guards.receive(trial.guard, Signal((4, 1), Priority.SOUND))
    trial.until(lambda: trial.guard.doing is Doing.CONFUSED)
    assert (trial.guard.at, trial.guard.facing) == ((1, 1), EAST)


def test_confused_looks_right_left_and_ahead_again():
    trial = Trial("a" + HIDDEN, STARING("up"))
    guards.begin(trial.guard, Doing.CONFUSED)
    assert quarter_facings(trial, 66) == [NORTH, EAST, NORTH, WEST, NORTH]


def test_with_no_way_to_a_signal_it_is_just_confused():
    trial = Trial("a" + HIDDEN, STARING("up"))
    guards.receive(trial.guard, Signal((1, 3), Priority.SOUND))
    assert trial.watch(lambda: trial.guard.doing, 30) == [Doing.REACT_TO_SIGNAL, Doing.CONFUSED]


NEAR, FAR = (3 + n.NEW_SOUND_DISTANCE, 1), (4 + n.NEW_SOUND_DISTANCE, 1)
PERCEPTIONS = {  # a sound near the last, a sound far from it, a sighting near it, the player
    (Doing.PATROL, Doing.RESET_PATROL, Doing.CHECK_SIDES, Doing.CONFUSED): (True, True, True, True),
    (Doing.GO_TO_SIGNAL, Doing.REACT_TO_SIGNAL): (False, True, True, True),
    (Doing.ASLEEP,): (True, True, True, False),
    (Doing.CHASE, Doing.AIM): (False, False, False, True),
    (Doing.FULL_RESET, Doing.FLINCH, Doing.STUNNED, Doing.GET_UP, Doing.IMMOBILIZED): (False,) * 4,
}


@pytest.mark.parametrize("doing", Doing)
def test_each_state_has_its_perceptions(doing):
    trial = Trial("a" + HIDDEN, STARING("right"))

    def heeds(signal):
        trial.guard.doing, trial.guard.signal = doing, Signal((3, 1), Priority.SOUND)
        sees = bool(guards.cone_of(trial.guard, trial.level.stage(1)))
        guards.receive(trial.guard, signal)
        return trial.guard.signal is signal, sees

    signals = (
        Signal(NEAR, Priority.SOUND),
        Signal(FAR, Priority.SOUND),
        Signal(NEAR, Priority.SIGHT),
    )
    heeded, sees = zip(*map(heeds, signals), strict=True)
    assert (*heeded, sees[0]) == next(row for states, row in PERCEPTIONS.items() if doing in states)


def test_sight_outranks_sound():
    trial = Trial("a" + HIDDEN, STARING("up"))
    guards.receive(trial.guard, Signal((3, 1), Priority.SIGHT))
    guards.receive(trial.guard, Signal((9, 1), Priority.SOUND))
    assert trial.guard.signal.at == (3, 1)


def test_a_punch_brings_immobilized_flinch_stunned_get_up_confused_and_reset_patrol():
    trial = Trial("a @" + " ######### .", STARING("up"))
    trial.play("step n", 1)
    trial.put((1, 4))
    times = {}
    while (doing := trial.guard.doing) is not Doing.RESET_PATROL:
        times[doing] = trial.until(lambda: trial.guard.doing is not doing)
    assert list(times) == [
        Doing.IMMOBILIZED,
        Doing.FLINCH,
        Doing.STUNNED,
        Doing.GET_UP,
        Doing.CONFUSED,
    ]
    expected = [n.ATTACK_DURATION - 1, n.ENEMY_FLINCH_DURATION, n.ENEMY_STUNNED_DURATION]
    assert list(times.values())[:3] == expected


def test_an_immune_guard_turns_round_and_shows_it():
    trial = Trial("a @", STARING("up") + "; immune = true")
    happened = trial.play("step n", 1)
    assert events.Spotted("immune") in happened
    assert (trial.guard.facing, trial.guard.doing, trial.guard.immune_sign > 0) == (
        SOUTH,
        Doing.AIM,
        True,
    )


def test_aim_shoots_after_surrender_time():
    trial = Trial("a..@", STARING("right"))
    assert trial.play(1) == [events.Spotted("guard")]
    assert trial.until(lambda: trial.state.deaths) == n.SURRENDER_TIME
    assert trial.guard.at == (1, 1)


def test_breaking_sight_empties_the_bar_and_chase_is_faster_than_patrol():
    trial = Trial("a...@ ####. . . . . . . . .", STARING("right"))
    trial.play(n.SURRENDER_TIME - 2, "run s", 2)
    assert trial.guard.doing is Doing.CHASE
    trial.play(2 * n.NUMBERS[1].guard_chase_step)
    assert (trial.guard.at, trial.state.deaths) == ((4, 1), 0)


def test_all_guards_chase_then_search_where_the_player_was_when_the_alert_ended():
    trial = Trial(
        "a.......b c.@ ####L#### .",
        STARING("up") + '; [[guard]]; route = "b"; [[camera]]; at = "c"; facing = "right"',
    )
    trial.play(1)
    assert [guard.doing for guard in trial.room.guards] == [Doing.CHASE] * 2
    trial.put((5, 5))
    assert trial.until(lambda: not trial.state.alert) == n.NUMBERS[1].alert_mode_time
    assert [(guard.doing, guard.signal) for guard in trial.room.guards] == [
        (Doing.REACT_TO_SIGNAL, Signal((5, 5), Priority.SIGHT))
    ] * 2
    assert max(guard.at[1] for guard in trial.room.guards) == 4, "they stay within their chunk"


def test_full_reset_puts_a_guard_back_at_its_spawn():
    trial = Trial("a.b" + HIDDEN, PACING)
    trial.play(30)
    guards.begin(trial.guard, Doing.FULL_RESET)
    trial.play(1)
    assert trial.guard == guards.new_guard(trial.level.stage(1), 0)


def test_a_guard_who_was_led_astray_gets_back_on_the_timetable():
    undisturbed, disturbed = (Trial("a...b" + HIDDEN, PACING) for _ in range(2))
    disturbed.play(31)
    guards.receive(disturbed.guard, Signal((9, 1), Priority.SOUND))
    disturbed.play(1000)
    undisturbed.play(1031)
    poses = [
        trial.watch(lambda trial=trial: (trial.guard.at, trial.guard.facing), 300)
        for trial in (undisturbed, disturbed)
    ]
    assert poses[0] == poses[1]
