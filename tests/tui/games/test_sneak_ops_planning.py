"""Previews, stopping when spotted, the turn pace's aids, and the death replay."""

import pytest

from games.sneak_ops import orders
from tests.support.missions import Trial, actions, chunk_text, daily_run, step_on_checkpoint
from tests.support.playing import Played, new_run, resumed
from tui.games.sneak_ops import play

pytestmark = pytest.mark.slow

SENTRY = '[[guard]]; route = "a"; wait = "a"'
LASER = "[laser.1]; on = 20; off = 5"
ACROSS_A_BEAM = "....$ . . . 1---------< . ....@"


@pytest.fixture
def today(monkeypatch):
    """Play as a person does, not as a key script with 0.1.0's options."""
    monkeypatch.setattr(play, "has_first_release_options", lambda setup: False)


def test_a_preview_marks_where_it_crosses_a_beam_or_noisy_floor(profile):
    trial = Trial("....$ . . #####:##### 1---------< . ....@", LASER)
    lines = resumed("wait 0.1; press tab tab", trial.run, profile).text
    assert all(marks in lines for marks in ("╳╳", "()", " beam, noisy "))


@pytest.mark.parametrize("pace", ["real", "turns"])
@pytest.mark.parametrize("order", ["shift+up", "tab tab enter"])
def test_a_walk_stops_when_the_agent_is_spotted(today, profile, pace, order):
    trial = Trial(ACROSS_A_BEAM, LASER, pace=pace)
    again = f"; expect Stopped; press {order}; wait 1" if pace == "turns" else ""
    played = resumed(f"press {order}; wait 1.3{again}", trial.run, profile)
    assert (played.run.state.player.at, actions(played)[-1]) == (
        trial.level.place(1, (5, 5)),
        "stop",
    )


def test_at_the_turn_pace_it_first_stops_short_of_a_tile_that_is_about_to_be_watched(
    today, profile
):
    trial = Trial(ACROSS_A_BEAM, LASER, pace="turns")
    state = resumed("press shift+up; wait 2", trial.run, profile).run.state
    assert (state.player.at, state.alerts) == (trial.level.place(1, (5, 6)), 0)


def test_giving_up_says_when_it_ends_a_first_try(profile):
    script = "press p; choose Give up"
    assert "ends your" in Played(script, daily_run().setup, profile).text
    assert "ends your" not in Played(script, new_run("sneak-ops").setup, profile).text


def test_a_checkpoint_starts_on_the_briefing_for_one_who_cannot_pay(today, profile):
    step_on_checkpoint(run := daily_run(), 12)
    assert "▸ Briefing" in resumed("wait 0.1", run, profile).text


def test_the_help_explains_grades_from_the_title_too():
    assert "Ghost takes every mark" in Played("choose How to play; press right", "sneak-ops").text


def test_a_setting_lets_the_walk_go_on(today, profile):
    trial = Trial(ACROSS_A_BEAM, LASER)
    played = resumed("press shift+up; wait 1.3", trial.run, profile, stop_when_spotted=False)
    assert (played.run.state.disks, actions(played)) == (1, ["run n"])


def test_a_key_script_with_the_first_releases_options_walks_on(profile):
    played = resumed("press shift+up; wait 1.3", Trial(ACROSS_A_BEAM, LASER).run, profile)
    assert (played.run.state.disks, actions(played)) == (1, ["run n"])


def test_tab_skips_a_door_that_will_not_open_except_for_such_a_script(profile, request):
    def first_target():
        trial = Trial("....$ . #L###.##### .@")
        return actions(resumed("press tab enter", trial.run, profile))[0].split()[1]

    assert first_target() == "1"
    request.getfixturevalue("today")
    assert first_target() == "5"


def test_a_switch_shows_its_time_left_there_and_at_its_door(profile):
    switch = '[switch.S]; opens = "P"; seconds = 4'
    trial = Trial(". #####P##### . . . .S .@", switch)
    assert resumed("press up right; wait 1.2", trial.run, profile).text.count("3.0s") == 2


def test_the_turn_pace_marks_what_will_be_watched_and_real_time_does_not(profile):
    def crosses(pace):
        trial = Trial("....a . . . . . ....@", SENTRY, pace=pace)
        return sum(line[20:42].count("×") for line in resumed("", trial.run, profile).lines)

    assert (crosses("real"), crosses("turns")) == (0, 14)


def test_between_turns_a_guard_in_mid_stride_stands_on_a_whole_tile(profile):
    trial = Trial("a.......b ######### @", '[[guard]]; route = "ab"', pace="turns")
    trial.until(lambda: trial.guard.stride and trial.guard.stride - trial.guard.rest == 3)
    line = next(line for line in resumed("", trial.run, profile).lines if "G▶" in line[20:42])
    assert line.index("G▶", 20) == 20 + 2 * trial.guard.at[0]


@pytest.mark.parametrize("close", ["press enter", "click 40 10"])
def test_at_the_turn_pace_a_briefing_closes_at_once_and_still_counts(today, profile, close):
    step_on_checkpoint(run := daily_run(pace="turns"), 12)
    state = resumed(f"wait 0.1; choose Briefing; {close}", run, profile).run.state
    assert (state.ticks - run.state.ticks, state.save.checkpoint) == (450, 12)


@pytest.mark.parametrize(("pace", "is_first_release"), [("real", False), ("turns", True)])
def test_otherwise_a_briefing_runs_its_course(profile, request, pace, is_first_release):
    if not is_first_release:
        request.getfixturevalue("today")
    step_on_checkpoint(run := daily_run(pace=pace), 12)
    assert resumed("wait 0.1; choose Briefing; press enter", run, profile).run.state.briefing


@pytest.mark.parametrize("ask", ["press x", "click 60 20"])
def test_a_death_can_be_seen_again_with_its_cause_marked_and_costs_no_time(profile, ask):
    def played(script):
        trial = Trial("....a . . . . . ....@", SENTRY)
        return resumed(f"press up up; wait 3; expect What happened?; {script}", trial.run, profile)

    script = f"{ask}; expect SAW YOU; wait 7; expect SHOT YOU; expect he fired; press escape"
    assert played(script).run.state == played("").run.state


def test_the_last_death_can_be_seen_after_a_resume_though_a_retry_came_later(profile):
    run = new_run("sneak-ops", chunk=chunk_text("....a . . . . .", SENTRY))
    run.act(orders.run("n"))
    while not run.state.deaths or run.state.dying:
        run.advance()
    run.act("retry")
    run.advance_to(run.tick + 200)
    script = "press x; wait 0.1; expect SAW YOU; wait 7; expect SHOT YOU; expect he fired"
    assert resumed(script, run, profile).run.state.deaths == 2


def test_going_back_to_a_save_is_no_death_to_show(profile):
    (run := daily_run()).act("retry")
    run.advance_to(60)
    assert "no death to show" in resumed("press x; wait 0.1", run, profile).text


def test_the_replay_of_a_death_in_gas_says_so(profile):
    trial = Trial("~~~###### +######## @")
    trial.put((1, 1))
    assert "ran out" in resumed("wait 6; press x", trial.run, profile).text


def test_the_death_that_ends_a_gauntlet_can_be_seen_again(profile):
    run = new_run("sneak-ops", level="gauntlet")
    while not run.state.alert:
        guards = dict(run.view().standing_guards())
        x, y = max(guards.values(), key=lambda at: at[1])
        run.act(orders.go_to((x, y + 1)))
        run.advance_to(run.tick + 6)
    script = "wait 30; choose What happened?; wait 7; expect SHOT YOU; press escape"
    assert "Play again" in resumed(script, run, profile).text
