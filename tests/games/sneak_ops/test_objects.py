import pytest

from games.sneak_ops import events
from games.sneak_ops import numbers as n
from games.sneak_ops.devices import camera_poses, laser_state
from games.sneak_ops.state import Doing
from tests.support.missions import Trial

CAMERA = '[[camera]]; at = "c"; facing = "{}"'.format


def signs(happened):
    return [event.why for event in happened if isinstance(event, events.Denied)]


@pytest.mark.parametrize("mark", "#%&*O")
def test_obstacles_and_holes_block_feet(mark):
    trial = Trial(f"@{mark}")
    trial.play("step e", n.BEAT)
    assert trial.at == (1, 1)


def test_a_disk_is_taken_once():
    trial = Trial("@$")
    trial.play("run e", 20, "run w", 30)
    assert (trial.state.disks, len(trial.state.taken)) == (1, 1)


def test_a_noisy_tile_cools_down():
    trial = Trial("@:")

    def noises(wait):
        return sum(
            isinstance(each, events.Noise)
            for each in trial.play("step e", "step w", 2 * n.BEAT + wait)
        )

    assert [noises(0), noises(n.NUMBERS[1].noisy_floor_cooldown), noises(0)] == [1, 0, 1]


@pytest.mark.parametrize(("picture", "heard"), [("@:###.a", True), ("@:###..a", False)])
def test_noise_carries_sound_distance_through_walls(picture, heard):
    trial = Trial(picture, '[[guard]]; route = "a"; wait = "a"')
    trial.play("step e", 1)
    assert (trial.guard.doing is Doing.REACT_TO_SIGNAL) == heard


@pytest.mark.parametrize(
    ("door", "going_up", "going_down"),
    [
        ("+", [], []),
        ("L", ["STAFF ONLY"], ["STAFF ONLY"]),
        ("A", [], ["ONE WAY"]),
        ("V", ["ONE WAY"], []),
    ],
)
def test_doors_open_or_show_their_sign(door, going_up, going_down):
    for picture, way, sign, beyond in (
        (". {} @", "n", going_up, 1),
        ("@ {} .", "s", going_down, 3),
    ):
        trial = Trial(picture.format(door + "########"))
        assert signs(trial.play(f"run {way}", 30)) == sign
        assert (trial.at[1] == beyond) == (not sign)


def test_guards_pass_locked_doors_and_fences():
    trial = Trial(
        "a L######## 1---------< b ######### @",
        '[[guard]]; route = "a b"; [laser.1]; on = 1; off = 0',
    )
    assert (1, 4) in trial.watch(lambda: trial.guard.at, 60)


def test_in_an_alert_inner_doors_lock_and_the_door_to_a_safe_chunk_does_not():
    trial = Trial(". c.@ ##+###### .", CAMERA("right"))
    assert signs(trial.play(1, "step s", n.BEAT)) == ["LOCKDOWN"]
    trial.play((5, -2), 60)
    assert (trial.state.alert > 0, trial.level.chunks[trial.mission.here].kind) == (
        True,
        "extraction",
    )


@pytest.mark.parametrize(
    ("picture", "seen"), [("c@", False), ("c.@", True), ("c...@", True), ("c....@", False)]
)
def test_a_camera_sees_as_a_guard_does_but_for_its_blind_spot(picture, seen):
    assert Trial(picture, CAMERA("right")).play(1) == [events.Spotted("camera")] * seen


@pytest.mark.parametrize(
    ("rotation", "sweep"), [(0, [8]), (1, [8, 12, 8, 4, 8]), (-1, [8, 4, 8, 12, 8])]
)
def test_a_camera_sweeps_a_quarter_turn_each_way(rotation, sweep):
    trial = Trial("....c ######### @", CAMERA("down") + f"; rotation = {rotation}")
    stage = trial.level.stage(1)
    facings = trial.watch(lambda: camera_poses(stage, trial.room)[0][1], stage.period)
    assert [facing for facing in facings if facing % 4 == 0] == sweep


def test_a_camera_on_a_rail_goes_there_and_back():
    trial = Trial("c.d ######### @", CAMERA("down") + '; rail_to = "d"')
    stage = trial.level.stage(1)
    assert trial.watch(lambda: camera_poses(stage, trial.room)[0][0][0], stage.period) == [
        1,
        2,
        3,
        2,
        1,
    ]


def test_cameras_stop_in_an_alert_and_then_get_back_on_the_timetable():
    trial = Trial("....c . ....@ ######### .", CAMERA("down") + "; rotation = 1")
    stage = trial.level.stage(1)
    trial.play(1)
    trial.put((1, 5))
    assert (
        len(
            trial.watch(
                lambda: camera_poses(stage, trial.room)[0], n.NUMBERS[1].alert_mode_time - 1
            )
        )
        == 1
    )
    trial.play(stage.period)
    assert trial.room.camera_lag == 0


def test_a_red_laser_keeps_its_times_and_raises_or_renews_the_alert_while_on():
    trial = Trial("1---------< @", "[laser.1]; on = 1; off = 2; delay = 0.4")
    stage = trial.level.stage(1)

    def is_on():
        return laser_state(stage, trial.room, stage.chunk.lasers[0])[0]

    assert trial.play("step n", 12) == [events.Stepped(trial.level.place(1, (1, 2)))]
    assert trial.play(1) == [events.Spotted("laser")]
    assert [trial.until(lambda: not is_on()), trial.until(is_on)] == [30, 60]
    assert (trial.state.alert, trial.state.alerts) == (n.NUMBERS[1].alert_mode_time, 1)


def test_a_laser_that_is_always_on_is_a_wall_to_the_player():
    trial = Trial(". 1---------< @", "[laser.1]; on = 1; off = 0")
    assert (signs(trial.play("run n", 30)), trial.at, trial.state.alerts) == (
        ["STAFF ONLY"],
        (1, 3),
        0,
    )


@pytest.mark.parametrize(("dawdle", "in_time"), [(0, True), (60, False)])
def test_a_switch_opens_a_power_door_and_cuts_a_pink_laser_for_its_time(dawdle, in_time):
    trial = Trial(". P######## 1=========< . S @", '[switch.S]; seconds = 2; opens = "P 1"')
    happened = trial.play("step n", "step n", 2 * n.BEAT + dawdle, "run n", 30)
    assert (trial.at == (1, 1), events.Spotted("laser") not in happened) == (in_time, in_time)
    assert signs(happened) == ["POWER LOCK"] * (not in_time)


@pytest.mark.parametrize("how", ["run w", (0, 3)])
def test_a_vent_leads_to_its_pair(how):
    trial = Trial("#.........W ######### W..@......#")
    trial.play(how, 80)
    assert trial.at == (9, 1)


def test_stopping_in_a_vent_stays_hidden():
    trial = Trial(
        "#......a..W ######### W@........#", '[[guard]]; route = "a"; wait = "a"; facing = "right"'
    )
    trial.play("step w", 1, "stop", 90)
    assert (trial.at, trial.state.alerts) == ((10, 1), 0)


def test_gas_drains_oxygen_fresh_air_restores_it_and_none_left_kills():
    trial = Trial("~~~###### +######## @")
    trial.put((1, 1))
    trial.play(30)
    assert (
        trial.state.player.oxygen
        == n.PLAYER_O2_MAX_CHARGE - 30 * n.NUMBERS[1].player_o2_discharge_rate
    )
    trial.put((1, 3))
    trial.play(30 // n.NUMBERS[1].player_o2_recharge_rate)
    trial.put((1, 1))
    assert trial.until(lambda: trial.state.deaths) == n.PLAYER_O2_MAX_CHARGE
    assert trial.state.cause == "gas"
