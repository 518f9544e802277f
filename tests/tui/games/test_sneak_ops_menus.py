import re
from datetime import timedelta

import pytest
from rich.cells import cell_len

from games.sneak_ops.achievements import ACHIEVEMENTS
from games.sneak_ops.career import SKINS, Badge, Save
from games.sneak_ops.extras import FRAME_NAMES, TRAIL_NAMES
from games.sneak_ops.marks import Grade
from games.sneak_ops.progress import CareerStore
from saves.scores import Leaderboard
from tests.support.careers import fill_career, nearly_finished, solved_day
from tests.support.missions import daily_run
from tests.support.playing import TODAY, Played, resumed
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.frames import FRAMES
from tui.games.sneak_ops.trails import TRAILS
from tui.kit.look.glyphs import to_ascii
from tui.screens.context import PlayerContext

pytestmark = pytest.mark.slow

CALENDAR = "choose Calendar"
GIVE_UP = "press p; choose Give up; choose Give up"


def test_a_missed_day_needs_a_whole_briefing_and_a_future_one_is_closed(profile):
    yesterday = TODAY - timedelta(1)
    unlock = f"{CALENDAR}; press left enter; expect has gone by; choose Unlock with a briefing"
    Played(f"{unlock}; wait 14; press escape; expect has gone by", "sneak-ops", profile)
    assert CareerStore(profile).day(yesterday) is None
    played = Played(
        f"{unlock}; wait 15; choose Play; expect Unranked: past date", "sneak-ops", profile
    )
    assert played.run.setup.date == yesterday
    Played(f"{CALENDAR}; press right enter; expect 2026-03-15 has not come yet", "sneak-ops")


def test_months_turn_by_keys_clicks_and_the_wheel():
    script = "press [; expect February; scroll 50 8 up; expect January; expect 1+"
    Played(
        f"{CALENDAR}; {script}; click 70 2; expect February; click 31 6; expect Monday 2 February",
        "sneak-ops",
    )


def test_the_bar_fills_badge_by_badge_into_a_prize_which_may_be_a_duplicate(profile):
    with CareerStore(profile).changing_career() as career:
        career.points, career.unshown = 6, ["bronze", "star"]
        career.skins = list(SKINS)
    script = "expect 6/8; wait 0.6; expect Bronze badge +1; wait 1.2; choose Open the box"
    Played(
        f"{CALENDAR}; {script}; expect DUPLICATE; press escape; expect 1/8", "sneak-ops", profile
    )
    assert CareerStore(profile).career().duplicates == 1


def test_skin_pages_loop_and_a_locked_skin_is_bought_with_duplicates(profile):
    skins = (
        f"{CALENDAR}; choose Skins; press left; expect Parcel  12/12; expect Locked; "
        "choose Trade 3 duplicates"
    )
    Played(f"{skins}; expect takes 3 duplicates", "sneak-ops", profile)
    with CareerStore(profile).changing_career() as career:
        career.duplicates = 3
    Played(f"{skins}; choose Wear", "sneak-ops", profile)
    assert "@#" in Played("press up; wait 0.1", daily_run().setup, profile).text


def test_a_finished_day_is_ranked_and_shared(profile, home):
    run = solved_day()
    played = resumed(
        "wait 2; expect Level Clear!; expect 100%; choose Copy summary; expect has been asked; "
        "choose Save it as a file; press escape escape; choose Save picture",
        nearly_finished(run),
        profile,
    )
    assert played.arcade.clipboard.startswith("Glyphcade Sneak Ops: 2026-03-14\nDisks 100%")
    _, _, grade, *grid, streak = played.arcade.clipboard.split("\n")
    assert (grade, grid) == ("Grade Ghost, 75/75 marks", ["🟩" * 5] * 5)
    assert streak == "Streak: 1 day"
    summary = home / "summaries" / "sneak-ops-2026-03-14.txt"
    assert summary.read_text("utf-8") == f"{played.arcade.clipboard}\n"
    assert "Level&#160;Clear!" in (home / "pictures" / "sneak-ops-2026-03-14.svg").read_text(
        "utf-8"
    )
    (row,) = profile.scores.ranking(Leaderboard("sneak-ops", "2026-03-14 real"))
    assert (row.result.score, row.result.tiebreak) == (run.status.score, run.tick)
    assert CareerStore(profile).day(TODAY).badge is Badge.STAR


def test_an_abandoned_mission_scores_nothing(profile):
    Played("press p; choose Give up; choose Give up; expect Missions", daily_run().setup, profile)
    assert (profile.scores.history("sneak-ops"), profile.suspended.all()) == ([], [])


def test_the_results_list_every_achievement_in_the_smallest_window(profile, monkeypatch):
    for key, each in ACHIEVEMENTS.items():
        monkeypatch.setitem(ACHIEVEMENTS, key, each._replace(is_earned=lambda _: True))
    played = resumed("wait 2; expect Grade Ghost", nearly_finished(solved_day()), profile)
    assert [it.name for it in ACHIEVEMENTS.values() if f"★ {it.name}" not in played.text] == []


def test_every_achievement_is_on_one_of_the_two_pages():
    opening = f"{CALENDAR}; choose Achievements"
    shown = "".join(Played(it, "sneak-ops").text for it in (opening, f"{opening}; press enter"))
    assert [it.name for it in ACHIEVEMENTS.values() if it.how not in shown] == []


def test_the_summary_is_in_digits_where_only_ascii_can_be_shown(profile):
    script = "wait 2; choose Copy summary"
    played = resumed(script, nearly_finished(solved_day()), profile, ascii=True)
    assert played.arcade.clipboard.endswith("\n33333" * 5 + "\nStreak: 1 day")


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 45)])
def test_the_calendar_shows_each_days_grade_whole(profile, size):
    grades = [report.grade for report in fill_career(profile).reports().values()][-12:]
    text = Played(CALENDAR, "sneak-ops", profile, size).text
    assert [text.count(grade.word) for grade in Grade] == [grades.count(it) for it in Grade]


def test_a_frame_is_bought_with_duplicates_once_every_skin_is_won(profile):
    frames = f"{CALENDAR}; choose Trails and frames; choose Frames; press right"
    buy = f"{frames}; expect Blueprint; choose Trade 4 duplicates"
    Played(f"{buy}; expect Win every skin first", "sneak-ops", profile)
    store = fill_career(profile)
    Played(f"{buy}; expect in use; press escape; expect ┼─ Missions", "sneak-ops", profile)
    assert (store.career().frame, store.career().duplicates) == ("blueprint", 5)
    dearer = "press right; choose Trade 6 duplicates; expect takes 6 duplicates"
    Played(f"{frames}; {dearer}", "sneak-ops", profile)


def test_every_trail_and_frame_has_a_look_that_survives_ascii():
    assert (tuple(TRAILS), tuple(FRAMES)) == (TRAIL_NAMES, FRAME_NAMES)
    glyphs = "".join(it.glyphs for it in TRAILS.values())
    glyphs += "".join(it.corners + it.across + it.down for it in FRAMES.values())
    assert "?" not in to_ascii(glyphs)
    assert cell_len(glyphs) == len(glyphs)


def test_the_statistics_add_up_a_career_and_open_on_an_empty_one(profile):
    Played(f"{CALENDAR}; choose Statistics; expect 0/200", "sneak-ops", profile)
    fill_career(profile)
    text = Played(f"{CALENDAR}; choose Statistics", "sneak-ops", profile).text
    for row in ("Finished +28", "Streak +8 days", "Longest streak +10 days", "Disks taken +4,310"):
        assert re.search(row, text)


def test_a_key_script_gets_the_first_tutorial_and_a_player_the_mended_one(profile):
    assert Played("choose Start", "sneak-ops").run.setup.options["level"] == "tutorial"
    assert starting.tutorial(PlayerContext(profile, {})).options["level"] == "training"


def test_with_no_room_to_practise_the_way_to_meet_some_is_offered():
    played = Played("choose More; choose Practice rooms; press enter", "sneak-ops")
    assert played.run.setup.options["level"] == "gauntlet"


def test_a_gauntlet_ends_on_its_own_leaderboard_and_the_next_is_dealt_afresh(profile):
    script = f"choose More; choose Gauntlet; {GIVE_UP}; expect Gauntlet is over"
    again = Played(f"{script}; choose Play again", "sneak-ops", profile).run.setup
    (row,) = profile.scores.ranking(Leaderboard("sneak-ops", "gauntlet real"))
    first = profile.replays.recording_of(row.result.uid).setup
    assert (again.options, again.seed != first.seed) == (first.options, True)


@pytest.mark.parametrize(
    ("opening", "shown"),
    [
        (CALENDAR, "Shade"),
        (f"{CALENDAR}; choose Statistics", "Longest streak"),
        ("choose More; choose Practice rooms", "Very easy"),
        ("choose Continue; press p; wait 2", "75/75"),
    ],
)
def test_a_careers_pages_outlast_a_tiny_window(profile, opening, shown):
    fill_career(profile)
    profile.suspended.begin(nearly_finished(solved_day())).save()
    sizes = "resize 40 10; resize 10 4; resize 200 24; resize 80 24"
    assert shown in Played(f"{opening}; {sizes}", "sneak-ops", profile).text


def test_a_gauntlet_is_named_and_its_pause_menu_offers_no_way_back():
    text = Played("choose More; choose Gauntlet; press p; expect Give up", "sneak-ops").text
    assert "The Gauntlet" in text and "Back to" not in text


@pytest.mark.parametrize("page", ["My rooms", "Practice rooms"])
@pytest.mark.parametrize("over_it", ["wait 0.1", "press ?"])
def test_a_page_is_never_laid_out_as_wide_in_a_window_that_has_shrunk(profile, page, over_it):
    fill_career(profile)
    script = f"resize 140 45; choose More; choose {page}; {over_it}; resize 80 24; expect {page}"
    assert Played(script, "sneak-ops", profile).arcade.failure is None


def test_a_newcomer_is_in_the_tutorial_in_one_key_and_in_the_daily_in_two():
    tutorial = Played("press enter", "sneak-ops", by_hand=True).run
    daily = Played("press down enter", "sneak-ops", by_hand=True).run
    assert (tutorial.setup.options["level"], daily.setup.daily) == ("training", True)


def test_a_mission_given_up_has_a_result_and_the_title_says_so(profile):
    script = f"choose Daily mission; {GIVE_UP}; expect 0 disks, 0 rooms; expect Copy summary"
    script += "; choose Watch the replay; expect Oxygen; press escape"
    text = Played(f"{script}; choose Title screen", "sneak-ops", profile, by_hand=True).text
    assert re.search("Daily mission +played", text)


@pytest.mark.parametrize(("choice", "checkpoint"), [("Continue", 12), ("Play again", None)])
def test_after_giving_up_a_mission_goes_on_from_its_save_or_starts_afresh(
    profile, choice, checkpoint
):
    with CareerStore(profile).changing_day(TODAY) as day:
        day.save = Save(12, [], 0)
    continued = starting.from_checkpoint(PlayerContext(profile, {}), day)
    run = Played(f"{GIVE_UP}; choose {choice}", continued, profile, by_hand=True).run
    assert (run.over, run.state.save and run.state.save.checkpoint) == (False, checkpoint)
