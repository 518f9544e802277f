import pytest

from games.sneak_ops.rooms import wake_rooms
from games.sneak_ops.solver import solve, solve_chunk
from saves.profile import open_local_profile
from tests.support.careers import begin_career, fill_career, nearly_finished, room_run, solved_day
from tests.support.missions import daily_run
from tests.support.playing import new_run

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (140, 45)
PLAY = "choose Continue; press p"
CALENDAR = "choose Sneak Ops; choose Calendar"


def nearly_out():
    run = daily_run()
    run.state.player.at, run.state.ticks = (5, 4), 20000
    wake_rooms(run.view())
    return run


SCREENS = {
    "title": (daily_run, "choose Sneak Ops; wait 0.2", SMALL, {}),
    "copy": (nearly_out, f"{PLAY}; press up; wait 3.8; choose Copy summary", SMALL, {}),
    "results": (nearly_out, f"{PLAY}; press up; wait 3.8", SMALL, {}),
    "scores": (
        nearly_out,
        f"{PLAY}; press up; wait 2; choose Continue; choose Scores",
        SMALL,
        {},
    ),
    "prize": (
        nearly_out,
        f"{PLAY}; press up; wait 2; choose Continue; wait 3; choose Open the box",
        SMALL,
        {},
    ),
    "calendar": (daily_run, CALENDAR, SMALL, {}),
    "calendar_large": (daily_run, CALENDAR, LARGE, {}),
    "day": (daily_run, f"{CALENDAR}; press left enter", SMALL, {}),
    "rate": (daily_run, f"{CALENDAR}; press left enter; choose Rate", SMALL, {}),
    "skins": (daily_run, f"{CALENDAR}; choose Skins", SMALL, {}),
    "skin_locked": (daily_run, f"{CALENDAR}; choose Skins; press right", SMALL, {}),
    "achievements": (daily_run, f"{CALENDAR}; choose Achievements", SMALL, {}),
}


@pytest.mark.parametrize("name", SCREENS)
def test_sneak_ops_menus(name, compare):
    start, script, size, settings = SCREENS[name]
    profile = open_local_profile(None)
    begin_career(profile)
    profile.suspended.begin(start()).save()
    assert compare(script, size, profile, settings)


def nearly_across():
    return nearly_finished(solve(room_run("airlock")))


def a_fair_day():
    run = nearly_finished(solved_day())
    for index, crossing in run.state.crossings.items():
        crossing.is_clean, crossing.disks_left = index % 4 != 1, int(index % 11 == 2)
        crossing.ticks += 3000 * (index % 7 == 5)
    return run


def gauntlet():
    run = new_run("sneak-ops", level="gauntlet")
    for _ in range(3):
        solve_chunk(run)
    return run


ROOMS = "choose Sneak Ops; choose More; choose Practice rooms"
EXTRAS = f"{CALENDAR}; choose Trails and frames"
GIVE_UP = "choose Continue; choose Give up; choose Give up"
SEASONED = {
    "results": (a_fair_day, f"{PLAY}; wait 3.8", SMALL, {}),
    "results_large": (a_fair_day, f"{PLAY}; wait 3.8", LARGE, {}),
    "summary": (a_fair_day, f"{PLAY}; wait 2; choose Copy summary", SMALL, {"ascii": True}),
    "calendar": (daily_run, f"{CALENDAR}; press [", SMALL, {}),
    "calendar_large": (daily_run, f"{CALENDAR}; press [", LARGE, {}),
    "race": (a_fair_day, f"{PLAY}; wait 2; choose Race a ghost", SMALL, {}),
    "rooms": (daily_run, f"{ROOMS}; press down down enter", SMALL, {}),
    "rooms_large": (daily_run, f"{ROOMS}; press down down", LARGE, {}),
    "room_crossed": (nearly_across, f"{PLAY}; wait 2", SMALL, {}),
    "gauntlet_over": (gauntlet, GIVE_UP, SMALL, {}),
    "statistics": (daily_run, f"{CALENDAR}; choose Statistics", SMALL, {}),
    "statistics_large": (daily_run, f"{CALENDAR}; choose Statistics", LARGE, {}),
    "trail": (daily_run, f"{EXTRAS}; press left", SMALL, {}),
    "frame": (daily_run, f"{EXTRAS}; choose Frames; press left", SMALL, {}),
}


@pytest.mark.parametrize("name", SEASONED)
def test_sneak_ops_career(name, compare):
    start, script, size, settings = SEASONED[name]
    profile = open_local_profile(None)
    with fill_career(profile).changing_career() as career:
        career.extras, career.frame = ["circuit"], "circuit"
    profile.suspended.begin(start()).save()
    assert compare(script, size, profile, settings)
