from pathlib import Path

import pytest

from saves.profile import open_local_profile
from tests.support.playing import new_run

SMALL, LARGE = (80, 24), (140, 45)
MIDDLE_GAME = (Path(__file__).parent / "middle_game.toml").read_text()
TITLE, PLAY = "press down down down enter", "press enter p"
QUEEN = f"{PLAY} tab tab tab tab"

SCREENS = {
    "title": (TITLE, SMALL, {}),
    "story": (f"{TITLE} down enter enter", SMALL, {}),
    "guide": (f"{TITLE} down enter escape tab enter", SMALL, {}),
    "new_match": (f"{TITLE} down down enter", SMALL, {}),
    "moves_256": (QUEEN, SMALL, {"colors": "256"}),
    "fire_large": (f"{PLAY} t", LARGE, {}),
    "overview": (f"{QUEEN} minus", SMALL, {}),
    "close_turned": (f"{QUEEN} plus r", SMALL, {}),
    "closest_large": (f"{QUEEN} plus plus", LARGE, {}),
    "sixteen": (QUEEN, SMALL, {"colors": "16"}),
    "ascii": (QUEEN, SMALL, {"ascii": True, "colors": "none"}),
    "instructions": (f"{PLAY} ?", SMALL, {}),
    "lost": ("press enter up up enter down enter", SMALL, {}),
    "scores": (f"{TITLE} up up up enter", SMALL, {}),
}


@pytest.mark.parametrize("name", SCREENS)
def test_once_a_pawn(name, compare):
    script, size, settings = SCREENS[name]
    profile = open_local_profile(None)
    profile.suspended.begin(new_run("once-a-pawn", board=MIDDLE_GAME)).save()
    assert compare(script, size, profile, settings)
