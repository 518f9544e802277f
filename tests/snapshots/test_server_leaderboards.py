import pytest

from saves.profile import open_local_profile
from tests.support.crowd import fill_crowd

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (160, 48)
TO_PARASITES = "choose Scores; press right"
SCREENS = {
    "today": (TO_PARASITES, SMALL),
    "month_of_totals": ("choose Scores; press tab down enter down", SMALL),
    "all_time_large": (f"{TO_PARASITES} shift+tab down", LARGE),
    "row": (f"{TO_PARASITES} enter enter", SMALL),
    "arcade": ("choose Scores; choose The whole arcade", SMALL),
    "page": ("choose Scores; choose Your page", SMALL),
    "page_large": ("choose Scores; choose Your page", LARGE),
    "page_replays": ("choose Scores; choose The whole arcade; press enter enter tab", SMALL),
    "moving": ("choose Settings; choose Account; choose Export or import", SMALL),
    "sending_a_set": (
        "choose Nichimoto Sorcerer's Cat; choose More; choose Your sets; choose Send a file",
        SMALL,
    ),
}
ALWAYS = "today", "page"


@pytest.fixture(scope="module")
def marta():
    profile = open_local_profile(None)
    profile.rename("Marta")
    fill_crowd(profile)
    return profile


@pytest.mark.parametrize(
    "name",
    [it if it in ALWAYS else pytest.param(it, marks=pytest.mark.exhaustive) for it in SCREENS],
)
def test_server_leaderboards(name, compare, marta, monkeypatch):
    monkeypatch.setattr("tui.online.leaderboards.minutes_until_tomorrow", lambda: 312)
    assert compare(*SCREENS[name], marta, {"online": True})
