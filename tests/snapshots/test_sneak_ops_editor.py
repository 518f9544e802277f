import pytest

from games.sneak_ops.editor.starters import examples
from games.sneak_ops.progress import CareerStore
from saves.profile import open_local_profile
from tests.support.making import MY_ROOMS, NEW_ROOM

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (140, 45)
GAP, LURE = (
    f"{MY_ROOMS}; choose {it}; choose Edit a copy" for it in ("Mind the Gap", "Nobody Home")
)
A_DOOR = "press ] ] ] ] ] ] ] ] ] ] up up enter up up"
SCREENS = {
    "my_rooms": (f"{MY_ROOMS}; choose Roundabout", SMALL, {}),
    "fault": (f"{NEW_ROOM}; {A_DOOR}", SMALL, {}),
    "settings": (f"{GAP}; wait 0.3; press tab", SMALL, {}),
    "overlays_large": (f"{GAP}; wait 0.3; press n g t; wait 2", LARGE, {}),
    "earshot_plain": (f"{LURE}; press e", SMALL, {"ascii": True, "colors": "none"}),
    "trial": (f"{LURE}; press ! up; wait 1", SMALL, {}),
    "beat_it": (f"{LURE}; press escape; choose Forget my run; press escape @", SMALL, {}),
    "menu": (f"{LURE}; press escape", SMALL, {}),
    "help": (f"{NEW_ROOM}; press ?", SMALL, {}),
    "help_marks": (f"{NEW_ROOM}; press ? right", SMALL, {}),
    "overlays": (f"{GAP}; wait 0.3; press n e", SMALL, {}),
    "mission": (f"{MY_ROOMS}; choose New mission; choose Nobody Home", SMALL, {}),
    "code": (f"{LURE}; press @", SMALL, {}),
    "code_large": (f"{LURE}; press @", LARGE, {}),
}
USUAL = {"my_rooms", "fault"}


@pytest.mark.parametrize(
    "name",
    [it if it in USUAL else pytest.param(it, marks=pytest.mark.exhaustive) for it in SCREENS],
)
def test_sneak_ops_editor(name, compare):
    script, size, settings = SCREENS[name]
    profile = open_local_profile(None)
    CareerStore(profile).my_rooms.add("Roundabout", examples()[1].text, is_proved=True)
    assert compare(script, size, profile, settings)
