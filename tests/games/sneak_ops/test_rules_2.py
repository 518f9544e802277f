"""Knocking, lockers, keycards, dozers, marksmen and twists."""

from typing import get_args

import pytest

from chunks.chunk import Twist
from games.engine.game import IllegalAction
from games.sneak_ops import events
from games.sneak_ops import numbers as n
from games.sneak_ops.alert import who_would_come
from games.sneak_ops.guards import cone_of, is_stirring
from games.sneak_ops.marks import Marks, marks_in_reach
from games.sneak_ops.mission import Mission
from games.sneak_ops.solver import solve
from games.sneak_ops.state import Doing
from games.sneak_ops.tiles import points_of
from tests.support.missions import Trial, second_rules, twisted
from tests.support.observing import observed
from tests.support.playing import new_run


def stare(facing, more=""):
    return f'[[guard]]; route = "a"; wait = "a"; facing = "{facing}"; {more}'


DOZER = stare("left", 'kind = "dozer"; asleep = 3; awake = 2')
SECOND = 5 * n.BEAT


def seen_by(trial):
    return points_of(cone_of(trial.guard, Mission.of(trial.state).level.stage(1)))


def only(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def death_in(trial):
    trial.until(lambda: trial.state.dying)
    return trial.state.cause


def test_a_knock_draws_a_guard_to_the_place_and_then_he_goes_home():
    trial = second_rules("@#.a .# . . . . . . .", stare("right"))
    (knocked,) = only(events.Knocked, trial.play("knock", 1))
    assert (knocked.at, trial.guard.doing) == (trial.state.player.at, Doing.REACT_TO_SIGNAL)
    trial.put((9, 9))
    places = trial.watch(lambda: trial.guard.at, 20 * SECOND)
    assert ((1, 1) in places, places[-1], trial.state.alerts) == (True, (4, 1), 0)


@pytest.mark.parametrize(("row", "is_heard"), [("@#...a", True), ("@#....a", False)])
def test_a_knock_carries_five_tiles_through_walls_as_was_foretold(row, is_heard):
    trial = second_rules(f"{row} .", stare("right"))
    assert who_would_come(trial.mission) == [trial.guard] * is_heard
    trial.play("knock", 1)
    assert (trial.guard.doing is Doing.REACT_TO_SIGNAL) == is_heard


def test_a_guard_who_is_out_cold_is_not_foretold_to_come():
    trial = second_rules("@a .", stare("right"))
    trial.play("step e", 4 * n.BEAT)
    assert (trial.guard.doing, who_would_come(trial.mission)) == (Doing.STUNNED, [])


@pytest.mark.parametrize(
    ("picture", "at", "why"),
    [
        (". ....@ .", (5, 2), "no wall beside you"),
        (". ...O@O .", (5, 2), "no wall beside you"),
        ("%%% %B% ...@", (2, 2), "cannot knock from here"),
        ("@ . ####+#### .", (5, 3), "cannot knock from here"),
        ("@ .", (5, 3), "cannot knock from here"),
    ],
)
def test_a_knock_needs_open_floor_beside_a_wall(picture, at, why):
    trial = second_rules(picture)
    trial.put(at)
    assert "knock" not in trial.run.legal_actions()
    with pytest.raises(IllegalAction, match=why):
        trial.play("knock")


def test_a_knock_takes_a_step_and_cannot_be_repeated_for_two_seconds():
    trial = second_rules("@ .")
    assert len(only(events.Knocked, trial.play("knock", "knock", 2 * n.BEAT))) == 1
    assert not observed(trial.run)["agent"]["busy"]
    with pytest.raises(IllegalAction, match="still ringing"):
        trial.play("knock")
    waited = trial.until(lambda: "knock" in trial.run.legal_actions())
    assert waited + 2 * n.BEAT == n.KNOCK_COOLDOWN + 1


def test_rules_1_refuse_a_knock():
    trial = Trial("@ .")
    assert "knock" not in trial.run.legal_actions()
    with pytest.raises(IllegalAction, match="no knocking"):
        trial.play("knock")


def test_a_guard_who_finds_the_knocker_is_blamed_on_the_knock():
    trial = second_rules("@..a .", stare("right"))
    trial.play("knock")
    assert death_in(trial) == "knock"


def test_a_locker_hides_the_agent_from_a_guard_who_walks_past_and_looks_round():
    trial = second_rules("#B####### b@......a", '[[guard]]; route = "a b"')
    assert only(events.Hid, trial.play("step n", 1)) == [events.Hid(was_seen=False)]
    assert (2, 2) in trial.watch(lambda: trial.guard.at, 20 * SECOND)
    assert (trial.state.alerts, observed(trial.run)["agent"]["hidden"]) == (0, True)


def test_a_locker_is_no_help_to_one_who_was_seen_going_in():
    trial = second_rules("#B####### .@..a", stare("left"))
    assert only(events.Hid, trial.play(1, "step n", 1)) == [events.Hid(was_seen=True)]
    assert not observed(trial.run)["agent"]["hidden"]
    assert death_in(trial) == "locker"


def test_a_locker_sits_out_an_alert_if_no_guard_saw_the_agent_go_in():
    camera = '[[camera]]; at = "c"; facing = "left"'
    trial = second_rules("#B####### .@..c ########. a", f"{stare('down')}; {camera}")
    trial.play(1, "step n", 1)
    assert trial.state.alert
    trial.play(30 * SECOND)
    assert (trial.state.alert, trial.state.alerts, trial.state.deaths) == (0, 1, 0)


def test_a_guard_at_the_door_of_a_locker_can_be_punched_from_inside():
    trial = second_rules("#B####### .a @", stare("up"))
    trial.put((2, 1))
    assert only(events.Punched, trial.play("step s", 4 * n.BEAT, "step s", 1))
    assert (trial.at, trial.state.alerts) == ((2, 2), 0)


def test_a_card_on_the_floor_opens_every_card_door_of_its_room():
    trial = second_rules(". D###D#### @K")
    (denied,) = only(events.Denied, trial.play("step n", n.BEAT))
    assert (denied.why, trial.at) == ("CARD ONLY", (1, 3))
    assert len(only(events.CardTaken, trial.play("step e", "step w", "step e", SECOND))) == 1
    trial.play((1, 1), SECOND)
    assert trial.at == (1, 1)
    assert {door["sign"] for door in trial.run.observe()["doors"]} == {None}


def test_a_guard_gives_up_his_card_to_a_punch_which_costs_no_mark():
    trial = second_rules(". D######## @a", stare("right", "card = true"))
    assert only(events.CardTaken, trial.play("step e", 2 * n.BEAT))
    trial.play("step n", n.BEAT)
    assert trial.at == (1, 2)
    assert marks_in_reach(trial.mission) & Marks.CLEAN


def test_a_punch_costs_the_mark_in_a_room_that_needs_none():
    trial = second_rules("@a", stare("right"))
    trial.play("step e", 2 * n.BEAT)
    assert not marks_in_reach(trial.mission) & Marks.CLEAN


def test_a_death_puts_the_card_back():
    trial = second_rules(". D######## @K")
    trial.play("step e", n.BEAT, "retry", SECOND)
    assert (trial.room.has_card, len(trial.run.observe()["cards"])) == (False, 1)


def test_an_alert_locks_a_card_door_despite_the_card():
    trial = second_rules(". D######## @K..c", '[[camera]]; at = "c"; facing = "left"')
    happened = trial.play("step e", "step w", "step n", SECOND)
    assert [denied.why for denied in only(events.Denied, happened)] == ["LOCKDOWN"]


def test_a_dozer_starts_asleep_and_stirs_before_each_waking():
    trial, states = second_rules("....a . . ........@", DOZER), []
    for _ in range(10 * SECOND):
        trial.play(1)
        stirring = is_stirring(trial.guard, trial.level.stage(1), trial.room)
        states.append("stirs" if stirring else "sees" if seen_by(trial) else "sleeps")
    asleep = ["sleeps"] * (3 * SECOND - n.STIRRING_TIME) + ["stirs"] * n.STIRRING_TIME
    assert states == 2 * (asleep + ["sees"] * 2 * SECOND)


@pytest.mark.parametrize(("rows", "times"), [(2, 2), (6, 0)])
def test_a_dozer_is_heard_to_stir_only_within_earshot(rows, times):
    trial = second_rules("a" + " ." * rows + " @", DOZER)
    assert len(only(events.Stirred, trial.play(10 * SECOND))) == times


def test_a_dozer_sees_nothing_until_he_wakes():
    trial = second_rules("@.a", DOZER)
    assert trial.until(lambda: trial.state.alert) == 3 * SECOND + 1
    assert death_in(trial) == "dozer"


@pytest.mark.parametrize("noise", ["knock", "step s"])
def test_any_noise_wakes_a_dozer_who_later_gets_back_into_step(noise):
    picture = "@#.a :# . . . . . . ."
    trial, undisturbed = second_rules(picture, DOZER), second_rules(picture, DOZER)
    trial.play(noise, 1)
    assert trial.guard.doing is Doing.REACT_TO_SIGNAL
    trial.put((9, 9))
    trial.play(30 * SECOND - 1)
    undisturbed.play(30 * SECOND)
    for _ in range(5 * SECOND):
        assert (trial.guard.at, trial.guard.doing) == ((4, 1), undisturbed.guard.doing)
        trial.play(1)
        undisturbed.play(1)


def test_a_marksman_sees_twice_as_far_in_a_narrow_line():
    hall = "....a" + " ." * 10 + " @"
    plain, marksman = (
        seen_by(second_rules(hall, stare("down", kind))) for kind in ("", 'kind = "marksman"')
    )
    assert (max(y for _, y in plain), max(y for _, y in marksman)) == (1 + 4, 1 + 8)
    assert ({x for x, _ in plain}, {x for x, _ in marksman}) == ({3, 4, 5, 6, 7}, {4, 5, 6})


def test_a_marksman_shoots_from_the_end_of_his_cone():
    trial = second_rules("@.......a", stare("left", 'kind = "marksman"'))
    assert only(events.Targeted, trial.play(1))
    assert (death_in(trial), trial.guard.at) == ("marksman", (9, 1))


def measures_under(twist):
    trial = second_rules("....a" + " ." * 6 + " ....b @", '[[guard]]; route = "a b"')
    twisted(trial.run, twist)
    cone, seen = seen_by(trial), trial.run.observe()
    assert seen["twist"] == twist
    return {
        "reach": max(y for _, y in cone),
        "width": len([x for x, y in cone if y in (2, 3)]),
        "earshot": seen["earshot"],
        "speed": -trial.until(lambda: trial.guard.at == (5, 5)),
    }


@pytest.mark.parametrize("twist", get_args(Twist))
def test_each_twist_changes_what_it_says_and_nothing_else(twist):
    expected = {
        "blackout": {"reach": "less"},
        "rain": {"earshot": "less"},
        "hush": {"earshot": "more"},
        "floodlights": {"width": "more"},
        "goggles": {"reach": "more", "width": "less"},
        "inspection": {"speed": "more"},
    }
    usual, now = measures_under(None), measures_under(twist)
    changed = [name for name in usual if usual[name] != now[name]]
    assert {it: "more" if now[it] > usual[it] else "less" for it in changed} == expected[twist]


def test_the_observation_shows_lockers_cards_and_kinds_of_guard():
    tables = f'{DOZER}; card = true; [[guard]]; route = "m"; wait = "m"; kind = "marksman"'
    trial = second_rules("###.m #B##D#### .@K.....a", tables)

    def place(*at):
        return list(trial.level.place(1, at))

    for is_taken in (False, True):
        seen = observed(trial.run)
        assert seen["lockers"] == [{"at": place(2, 2), "mouth": place(2, 3)}]
        assert (seen["cards"], seen["agent"]["card"]) == ([place(3, 3)] * (not is_taken), is_taken)
        assert ("K" in "".join(seen["map"])) != is_taken
        assert [(it["kind"], it["card"], it["doing"]) for it in seen["guards"]] == [
            ("dozer", not is_taken, "asleep"),
            ("marksman", False, "patrolling"),
        ]
        trial.play("step e", 1)


@pytest.mark.slow
def test_the_second_tutorial_can_be_won_with_every_mark():
    run = solve(new_run("sneak-ops", level="training-2"))
    assert (run.state.alerts, run.status.merit_words) == (0, "Ghost")
