from datetime import timedelta

import pytest

from games.engine.log import Move
from games.sneak_ops.career import SKINS, Badge
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.solver import solve
from saves.scores import Leaderboard
from tests.support.missions import daily_run
from tests.support.playing import TODAY, Played, resumed

pytestmark = pytest.mark.slow

CALENDAR = "choose Calendar"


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
    script = "press [; expect February; scroll 50 8 up; expect January; expect 1v1"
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
    run = solve(daily_run())
    last = [entry for entry in run.log if isinstance(entry, Move)][-1]
    nearly = daily_run()
    for entry in run.log[: run.log.index(last) + 1]:
        nearly.follow(entry)
    played = resumed(
        "wait 2; expect Level Clear!; expect 100%; choose Copy summary; expect has been asked; "
        "choose Save it as a file; press escape escape; choose Save picture",
        nearly,
        profile,
    )
    assert played.arcade.clipboard.startswith("Sneak Ops 2026-03-14: disks 100%")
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
