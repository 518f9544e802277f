import pytest

from saves.profile import open_local_profile
from tests.support.dailies import rival
from tests.support.workshop import TO_THE_HELICOPTER, corridor, fill_workshop, keep, publish

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (140, 45)
OPEN = "choose Sneak Ops; choose More; choose Workshop"
SCREENS = {
    "new": (OPEN, SMALL),
    "hardest_large": (f"{OPEN}; press tab tab", LARGE),
    "second_page": (f"{OPEN}; press tab right", SMALL),
    "room": (f"{OPEN}; press enter", SMALL),
    "room_large": (f"{OPEN}; press enter right", LARGE),
    "report": (f"{OPEN}; press enter; choose Block or report", SMALL),
    "publishing": (f"{OPEN}; choose Publish a room; choose Corridor", SMALL),
}
ALWAYS = "new", "room"


@pytest.fixture(scope="module")
def marta():
    profile = open_local_profile(None)
    profile.rename("Marta")
    fill_workshop(profile)
    keep(profile, corridor())
    return profile


@pytest.mark.parametrize(
    "name",
    [it if it in ALWAYS else pytest.param(it, marks=pytest.mark.exhaustive) for it in SCREENS],
)
def test_workshop(name, compare, marta):
    assert compare(*SCREENS[name], marta, {"online": True})


@pytest.mark.exhaustive
def test_an_empty_workshop(compare, profile):
    assert compare(OPEN, SMALL, profile, {"online": True})


@pytest.mark.exhaustive
def test_a_workshop_record(compare, profile):
    publish(rival(profile, "kit"), corridor())
    script = f"{OPEN}; press enter enter; {TO_THE_HELICOPTER}; choose Like"
    assert compare(script, SMALL, profile, {"online": True})
