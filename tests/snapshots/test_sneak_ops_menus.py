from datetime import timedelta

import pytest

from games.sneak_ops.career import Badge, Save
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.rooms import wake_rooms
from saves.profile import open_local_profile
from tests.support.missions import daily_run
from tests.support.playing import TODAY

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
    with CareerStore(profile).changing_career() as career:
        career.tutorial_done, career.points, career.achievements = (
            True,
            5,
            ["rookie", "foothold", "habit"],
        )
    for back, badge in {1: 2, 2: 4, 3: 3, 5: 1, 8: 0, 9: 3}.items():
        with CareerStore(profile).changing_day(TODAY - timedelta(back)) as day:
            day.badge, day.on_the_day, day.save = Badge(badge), True, Save(5, [], 0)
    profile.suspended.begin(start()).save()
    assert compare(script, size, profile, settings)
