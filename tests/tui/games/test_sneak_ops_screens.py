import pytest

from games.sneak_ops.numbers import NUMBERS
from games.sneak_ops.state import Doing
from tests.support.missions import (
    Trial,
    actions,
    chunk_text,
    daily_run,
    in_chunk,
    step_on_checkpoint,
)
from tests.support.playing import Played, new_arcade, new_run, resumed, run_headless
from tests.support.terminal import GLYPHCADE, Terminal
from tui.games.sneak_ops import people
from tui.games.sneak_ops.fixtures import pilot_is_lit
from tui.games.sneak_ops.summary import next_grade_words
from tui.kit.terminal.internals import settle
from tui.screens.match import LocalMatch

pytestmark = pytest.mark.slow

CALENDAR = "choose Calendar"


def test_each_state_that_can_be_seen_has_its_own_look():
    guard, looks = Trial("a ######### @", '[[guard]]; route = "a"').guard, set()
    for guard.doing in set(Doing) - {Doing.FULL_RESET}:
        guard.timer = 10
        looks.add(people.sign_over(guard, 0, still=False))
    assert len(looks) == 12


def test_stun_sparks_slow_down_and_a_pilot_light_speeds_up():
    guard = Trial("a ######### @", '[[guard]]; route = "a"').guard
    guard.doing = Doing.STUNNED
    sparks = [people.sign_over(guard, 0, False).text for guard.timer in range(180, 0, -1)]
    lights = [pilot_is_lit(clock, 60 - clock, False) for clock in range(60)]

    def changes(values):
        return sum(map(lambda a, b: a != b, values, values[1:]))

    assert changes(sparks[:60]) > 2 * changes(sparks[-60:])
    assert changes(lights[-20:]) > 2 * changes(lights[:20])


@pytest.mark.parametrize(
    ("keys", "logged"),
    [
        ("y u", ["step nw", "step ne"]),
        ("1 3", ["step sw", "step se"]),
        ("shift+up space", ["run n", "stop"]),
        ("g u .", ["run ne", "wait"]),
    ],
)
def test_keys_become_actions(keys, logged):
    assert actions(in_chunk(f"press {keys}")) == logged


def test_a_held_key_walks_at_full_speed_and_leaves_nothing_over():
    held = "press up; wait 0.0333\n" * 36 + "wait 0.0333\n"
    at_release, later = (
        in_chunk(held + rest, ". " * 12).run.state.player.at for rest in ("", "wait 2")
    )
    start = in_chunk("", ". " * 12).run.state.player.at
    assert (start[1] - at_release[1], later) == (7, at_release)


def test_tab_cycles_through_targets_and_enter_goes():
    played = in_chunk("press tab tab tab shift+tab enter; wait 3", ". . . . ..$")
    assert (len(actions(played)), played.run.state.disks) == (1, 1)


def test_hovering_previews_the_path_and_a_click_walks_it():
    assert "∙" not in in_chunk("").text
    hovered = in_chunk("hover 30 11")
    assert (hovered.text.count("∙") > 3, actions(hovered)) == (True, [])
    assert "›" in in_chunk("click 30 11; wait 0.4").lines[11]
    assert in_chunk("click 30 11; wait 3").lines != hovered.lines


def test_at_the_turn_pace_time_moves_only_while_the_player_acts():
    scripts = "wait 5", "press up . up; wait 5", "press shift+left; wait 5"
    assert [in_chunk(script, pace="turns").run.tick for script in scripts] == [0, 18, 19]


def test_tooltips_wait_for_their_actions_in_order():
    tutorial = new_run("sneak-ops", level="tutorial").setup
    script = "wait 9; expect Move:; press up; wait 9; expect Open a door; press shift+up; wait 3"
    assert "Open a door" not in Played(script, tutorial).text


def test_a_checkpoint_asks_again_after_a_suspension_and_refuses_too_few_disks(profile):
    run = daily_run()
    step_on_checkpoint(run, 12)
    played = resumed(
        "wait 9; expect Save here?; choose Pay 20 disks; expect only 0 disks", run, profile
    )
    assert played.run.tick == run.tick


@pytest.mark.parametrize("tips", [True, False])
def test_a_tip_names_what_killed_and_any_key_closes_it(profile, tips):
    trial = Trial("~~~###### +######## @")
    trial.put((1, 1))
    trial.state.ticks = 9999
    assert ("five seconds of air" in resumed("wait 6", trial.run, profile, tips=tips).text) == tips
    assert "Tip" not in resumed("wait 6; press x", trial.run, profile, tips=tips).text


def test_the_rate_sign_shows_after_a_save_until_the_agent_leaves_and_its_stars_are_kept(profile):
    run = daily_run(free_checkpoints=True)
    step_on_checkpoint(run, 5)
    save = "wait 0.1; choose Save; expect RATE"
    assert "RATE" not in resumed(f"{save}; press shift+up; wait 1.9", run, profile).text
    resumed(f"{save}; click 60 20; choose ★★★★·", run, profile)
    assert "★★★★·" in Played(f"{CALENDAR}; press enter", "sneak-ops", profile).text


def test_a_chunk_reloads_when_its_file_changes_and_a_bad_edit_is_only_reported(write):
    path = write("room.toml", chunk_text(". . ."))
    with Terminal([*GLYPHCADE, "play", "sneak-ops", "--option", f"chunk={path}"]) as terminal:
        terminal.expect("0/0")
        path.write_text(chunk_text(". ? ."))
        terminal.expect("Not reloaded")
        path.write_text(chunk_text(". $$ ."))
        terminal.expect("0/2")


@pytest.mark.parametrize(("deaths", "alerts"), [(99, 9), (12, 15), (120, 99)])
def test_the_smallest_panel_has_every_digit_of_its_tallies(profile, deaths, alerts):
    run = new_run("sneak-ops")
    run.state.deaths, run.state.alerts = deaths, alerts
    arcade = new_arcade(profile=profile)

    async def show(_):
        arcade.play_match(LocalMatch(profile.suspended.begin(run)))
        await settle(arcade)

    assert f" {deaths} Seen {alerts}" in "\n".join(run_headless(arcade, show, (80, 24)).lines)


@pytest.mark.parametrize(
    ("won", "on_offer", "words"),
    [(1, 2, "1 more mark for Ghost"), (8, 18, "4 more marks for Agent")],
)
def test_the_next_grade_is_the_one_that_those_marks_earn(won, on_offer, words):
    assert next_grade_words(won, on_offer) == words


def test_at_the_turn_pace_a_death_is_seen_before_the_agent_is_back():
    guard = '[[guard]]; route = "a"; wait = "a"'
    played = in_chunk("press" + " up" * 6 + " ." * 6, "....a . . .", guard, pace="turns")
    assert (played.run.state.deaths, "CAUGHT" in played.text) == (1, True)


def test_going_back_asks_first_and_says_how_far():
    ask = "press p; choose Back to the start; expect Back to the start?"
    assert actions(in_chunk(f"{ask}; expect ▸ Cancel; choose Cancel")) == []
    assert actions(in_chunk(f"{ask}; choose Go back")) == ["retry"]


def test_the_key_that_walked_onto_a_checkpoint_does_not_choose_for_the_player(profile):
    step_on_checkpoint(run := daily_run(), 12)
    assert "▸ Pay 20 disks" in resumed("wait 0.1; press up up", run, profile).text


def test_the_first_checkpoint_can_be_paid_for():
    start, *first_rooms = daily_run().view().level.chunks[:3]
    assert sum(chunk.disk_count for chunk in (start, *first_rooms)) >= NUMBERS[1].checkpoint_price
